import { countBits, firstTile, NEXT_SHIFT, type Outlook } from '../../lexicon';
import type { Hand } from './hand';

/** The fields of an opening, as offsets from its own. */
export const EDGE = 0;
export const STATE = 1;
/** The tiles that can come next in a word, as bits. */
export const NEXT_TILES = 2;
/** After how many more tiles a word can end, as bits. */
export const LENGTHS = 3;
/** The offset of the opening that is one tile shorter. */
export const PARENT = 4;
export const OPENING_SIZE = 5;

/**
 * The beginnings of words that a rack can lay. Until a word touches the board it is free of it, so these are the same
 * on every line, and are worked out once. That takes the place of a graph that can be read backwards (a GADDAG), which
 * is five times the size and slow to build.
 */
export class Openings {
  private readonly byLength: Int32Array[];

  constructor(
    private readonly outlook: Outlook,
    private readonly hand: Hand,
  ) {
    const root = outlook.entry >>> NEXT_SHIFT;
    this.byLength = [Int32Array.of(outlook.entry, hand.full, outlook.tiles[root], outlook.lengths[root], 0)];
  }

  /** The openings of so many tiles, one after the other. */
  ofLength(length: number): Int32Array {
    while (this.byLength.length <= length) this.byLength.push(this.extend(this.byLength[this.byLength.length - 1]));
    return this.byLength[length];
  }

  private extend(shorter: Int32Array): Int32Array {
    const { outlook, hand } = this;
    let count = 0;
    for (let at = 0; at < shorter.length; at += OPENING_SIZE) {
      count += countBits(shorter[at + NEXT_TILES] & hand.playable[shorter[at + STATE]]);
    }
    const longer = new Int32Array(count * OPENING_SIZE);
    let end = 0;
    for (let at = 0; at < shorter.length; at += OPENING_SIZE) {
      const state = shorter[at + STATE];
      for (let tiles = shorter[at + NEXT_TILES] & hand.playable[state]; tiles !== 0; tiles &= tiles - 1) {
        const code = firstTile(tiles);
        const edge = outlook.follow(shorter[at + EDGE], code);
        const node = edge >>> NEXT_SHIFT;
        if (node === 0) continue;
        longer[end + EDGE] = edge;
        longer[end + STATE] = hand.after(state, code);
        longer[end + NEXT_TILES] = outlook.tiles[node];
        longer[end + LENGTHS] = outlook.lengths[node];
        longer[end + PARENT] = at;
        end += OPENING_SIZE;
      }
    }
    return longer.subarray(0, end);
  }
}
