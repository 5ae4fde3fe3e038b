import { countBits, firstTile, NEXT_SHIFT, type GraphIndex } from '../../lexicon';
import type { RackStates } from './rackStates';

/** A prefix is `PREFIX_SIZE` numbers in a flat array. These are the offsets of its fields. */
export const EDGE = 0;
export const STATE = 1;
/** The tiles that can come next in a word, as bits. */
export const NEXT_TILES = 2;
/** After how many more tiles a word can end, as bits. */
export const LENGTHS = 3;
/** The offset of the prefix that is one tile shorter. */
export const PARENT = 4;
export const PREFIX_SIZE = 5;

/**
 * The word prefixes that a rack can lay. The board does not constrain a word until the word touches it, so the prefixes
 * are the same on every line and are computed once. This replaces a graph that can be read backwards (a GADDAG), which
 * is five times the size and slow to build.
 */
export class Prefixes {
  private readonly byLength: Int32Array[];

  constructor(
    private readonly graphIndex: GraphIndex,
    private readonly rack: RackStates,
  ) {
    const root = graphIndex.rootEdge >>> NEXT_SHIFT;
    this.byLength = [
      Int32Array.of(graphIndex.rootEdge, rack.full, graphIndex.tiles[root], graphIndex.lengths[root], 0),
    ];
  }

  /** All prefixes of this length, in one flat array. */
  ofLength(length: number): Int32Array {
    while (this.byLength.length <= length) this.byLength.push(this.extend(this.byLength[this.byLength.length - 1]));
    return this.byLength[length];
  }

  private extend(shorter: Int32Array): Int32Array {
    const { graphIndex, rack } = this;
    let count = 0;
    for (let at = 0; at < shorter.length; at += PREFIX_SIZE) {
      count += countBits(shorter[at + NEXT_TILES] & rack.playable[shorter[at + STATE]]);
    }
    const longer = new Int32Array(count * PREFIX_SIZE);
    let end = 0;
    for (let at = 0; at < shorter.length; at += PREFIX_SIZE) {
      const state = shorter[at + STATE];
      for (let tiles = shorter[at + NEXT_TILES] & rack.playable[state]; tiles !== 0; tiles &= tiles - 1) {
        const code = firstTile(tiles);
        const edge = graphIndex.follow(shorter[at + EDGE], code);
        const node = edge >>> NEXT_SHIFT;
        if (node === 0) continue;
        longer[end + EDGE] = edge;
        longer[end + STATE] = rack.after(state, code);
        longer[end + NEXT_TILES] = graphIndex.tiles[node];
        longer[end + LENGTHS] = graphIndex.lengths[node];
        longer[end + PARENT] = at;
        end += PREFIX_SIZE;
      }
    }
    return longer.subarray(0, end);
  }
}
