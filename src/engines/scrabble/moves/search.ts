import { ENDS_WORD, firstTile, graphHas, NEXT_SHIFT, TILE, type Graph, type Outlook, outlookOf } from '../../lexicon';
import type { Hand } from './hand';
import { EMPTY, type BoardLines } from './lines';
import { EDGE, LENGTHS, NEXT_TILES, OPENING_SIZE, Openings, PARENT, STATE } from './openings';
import { Shortlist, type FoundPlay } from './shortlist';
import { findSlots, weightOf, type Reach, type WordStart } from './slots';

export interface Wanted {
  /** At least 1. */
  limit: number;
  /** By the state of the hand: what it is worth to keep. */
  leaveValues: Float64Array;
  /** Asked only about plays that are good enough for the list. */
  accepts?: (play: FoundPlay) => boolean;
}

/**
 * The plays of the highest value, best first. Slots are searched in the order of what they could score at most, and
 * only for the word lengths that could still get on the list, so most of a board is never searched for a short list.
 */
export function searchPlays(lines: BoardLines, hand: Hand, graphs: readonly Graph[], wanted: Wanted): FoundPlay[] {
  const bestLeaves = Array<number>(hand.size + 1).fill(-Infinity);
  wanted.leaveValues.forEach((value, state) => {
    bestLeaves[hand.sizes[state]] = Math.max(bestLeaves[hand.sizes[state]], value);
  });
  const shortlist = new Shortlist(wanted.limit);
  const searches = graphs.map((graph, i) => new GraphSearch(lines, hand, graph, graphs.slice(0, i), wanted, shortlist));
  for (const slot of findSlots(lines, hand, bestLeaves)) {
    if (slot.ceiling < shortlist.floor) break;
    for (const search of searches) search.fill(slot);
  }
  return shortlist.best();
}

/** Finds each word of one graph once, with real tiles where the rack has them, and then tries the blanks in it. */
class GraphSearch {
  private readonly outlook: Outlook;
  private readonly openings: Openings;
  /** The word so far. The tiles of its opening are filled in only when it is complete. */
  private readonly word = new Uint8Array(16);
  private readonly reaches: Reach[] = [];
  private start = 0;
  private lead = 0;
  private opening = 0;
  /** The word lengths that are worth finding, as bits. */
  private lengths = 0;
  /** The complete word, made when its first play gets on the list. */
  private codes: number[] | undefined;

  constructor(
    private readonly lines: BoardLines,
    private readonly hand: Hand,
    graph: Graph,
    /** A word that one of these has is theirs to find. */
    private readonly earlier: readonly Graph[],
    private readonly wanted: Wanted,
    private readonly shortlist: Shortlist,
  ) {
    this.outlook = outlookOf(graph);
    this.openings = new Openings(this.outlook, hand);
  }

  fill({ start, lead, reaches }: WordStart): void {
    this.start = start;
    this.lead = lead;
    this.lengths = 0;
    for (const reach of reaches) {
      this.reaches[reach.length] = reach;
      if (reach.ceiling >= this.shortlist.floor) this.lengths |= 1 << reach.length;
    }
    const contact = this.lines.codes[start + lead];
    const nextTiles = contact === EMPTY ? this.lines.allowed[start + lead] : 1 << contact;
    const lengths = this.lengths >>> lead;
    const openings = this.openings.ofLength(lead);
    for (let at = 0; at < openings.length; at += OPENING_SIZE) {
      if ((openings[at + NEXT_TILES] & nextTiles) === 0 || (openings[at + LENGTHS] & lengths) === 0) continue;
      this.opening = at;
      this.walk(lead, openings[at + EDGE], openings[at + STATE]);
    }
  }

  /** Goes on from a word of `length` tiles that ends in `edge`: through the board's tiles, then with the rack's. */
  private walk(length: number, edge: number, state: number): void {
    const { lines, hand, outlook, word, start } = this;
    for (let code = lines.codes[start + length]; code !== EMPTY; code = lines.codes[start + length]) {
      edge = outlook.follow(edge, code);
      if (edge === 0) return;
      word[length++] = code;
    }
    const lengths = this.lengths >>> length;
    if (edge & ENDS_WORD && lengths & 1) this.score(length);
    const node = edge >>> NEXT_SHIFT;
    if ((outlook.lengths[node] & lengths) === 0) return;
    let tiles = outlook.tiles[node] & lines.allowed[start + length] & hand.playable[state];
    for (; tiles !== 0; tiles &= tiles - 1) {
      const code = (word[length] = firstTile(tiles));
      this.walk(length + 1, outlook.follow(edge, code), hand.after(state, code));
    }
  }

  private score(length: number): void {
    const { lines, hand, word, start } = this;
    for (let i = this.lead, at = this.opening; i > 0; i--) {
      const openings = this.openings.ofLength(i);
      word[i - 1] = openings[at + EDGE] & TILE;
      at = openings[at + PARENT];
    }
    const reach = this.reaches[length];
    let points = reach.fixedPoints;
    for (let i = 0; i < length; i++) {
      if (lines.codes[start + i] === EMPTY)
        points += hand.points[word[i]] * weightOf(lines, start + i, reach.wordFactor);
    }
    if (points + reach.bestLeave < this.shortlist.floor) return;
    for (const graph of this.earlier) if (graphHas(graph, word, length)) return;
    this.codes = undefined;
    this.placeBlanks(reach, 0, hand.full, points, 0);
  }

  /** Tries each tile from `index` on as a real one and as a blank. `points` counts those that the rack has as real. */
  private placeBlanks(reach: Reach, index: number, state: number, points: number, blanks: number): void {
    const { lines, hand, word, start } = this;
    for (; index < reach.length; index++) {
      if (lines.codes[start + index] !== EMPTY) continue;
      const code = word[index];
      if (state >= hand.blankStep) {
        const rest = points - hand.points[code] * weightOf(lines, start + index, reach.wordFactor);
        if (rest + reach.bestLeave >= this.shortlist.floor) {
          this.placeBlanks(reach, index + 1, state - hand.blankStep, rest, blanks | (1 << index));
        }
      }
      if (((hand.real[state] >>> code) & 1) === 0) return;
      state -= hand.steps[code];
    }
    const value = points + this.wanted.leaveValues[state];
    if (value < this.shortlist.floor) return;
    const play = { start, codes: (this.codes ??= copy(word, reach.length)), blanks, points, left: state, value };
    if (this.wanted.accepts?.(play) ?? true) this.shortlist.add(play);
  }
}

function copy(word: Uint8Array, length: number): number[] {
  const codes: number[] = [];
  for (let i = 0; i < length; i++) codes.push(word[i]);
  return codes;
}
