import {
  ENDS_WORD,
  firstTile,
  graphHas,
  NEXT_SHIFT,
  TILE_MASK,
  type Graph,
  type GraphIndex,
  graphIndexOf,
} from '../../lexicon';
import type { RackStates } from './rackStates';
import { EMPTY, type BoardLines } from './lines';
import { EDGE, LENGTHS, NEXT_TILES, PREFIX_SIZE, Prefixes, PARENT, STATE } from './prefixes';
import { Shortlist, type FoundPlay } from './shortlist';
import { findWordStarts, weightOf, type LengthBound, type WordStart } from './wordStarts';

export interface SearchOptions {
  /** At least 1. */
  limit: number;
  /** The value of each leave, indexed by rack state. */
  leaveValues: Float64Array;
  /** Called only for plays that are good enough for the list. */
  accepts?: (play: FoundPlay) => boolean;
}

/**
 * The plays of the highest value, best first. Word starts are searched in order of their upper bounds, and only for the
 * word lengths that could still get on the list, so for a short list most of the board is never searched.
 */
export function searchPlays(
  lines: BoardLines,
  rack: RackStates,
  graphs: readonly Graph[],
  options: SearchOptions,
): FoundPlay[] {
  const bestLeaves = Array<number>(rack.size + 1).fill(-Infinity);
  options.leaveValues.forEach((value, state) => {
    bestLeaves[rack.sizes[state]] = Math.max(bestLeaves[rack.sizes[state]], value);
  });
  const shortlist = new Shortlist(options.limit);
  const searches = graphs.map(
    (graph, i) => new GraphSearch(lines, rack, graph, graphs.slice(0, i), options, shortlist),
  );
  for (const wordStart of findWordStarts(lines, rack, bestLeaves)) {
    if (wordStart.upperBound < shortlist.floor) break;
    for (const search of searches) search.searchFrom(wordStart);
  }
  return shortlist.best();
}

/** Finds each word of one graph once, with real tiles where the rack has them, and then tries the blanks in it. */
class GraphSearch {
  private readonly graphIndex: GraphIndex;
  private readonly prefixes: Prefixes;
  /** The word so far. The tiles of its prefix are filled in only when the word is complete. */
  private readonly word = new Uint8Array(16);
  private readonly bounds: LengthBound[] = [];
  private start = 0;
  private prefixLength = 0;
  private prefixOffset = 0;
  /** The word lengths that are worth finding, as bits. */
  private lengths = 0;
  /** The complete word, made when its first play gets on the list. */
  private codes: number[] | undefined;

  constructor(
    private readonly lines: BoardLines,
    private readonly rack: RackStates,
    graph: Graph,
    /** Words that one of these graphs has are skipped, so that none is found twice. */
    private readonly earlier: readonly Graph[],
    private readonly options: SearchOptions,
    private readonly shortlist: Shortlist,
  ) {
    this.graphIndex = graphIndexOf(graph);
    this.prefixes = new Prefixes(this.graphIndex, rack);
  }

  searchFrom({ start, prefixLength, bounds }: WordStart): void {
    this.start = start;
    this.prefixLength = prefixLength;
    this.lengths = 0;
    for (const bound of bounds) {
      this.bounds[bound.length] = bound;
      if (bound.upperBound >= this.shortlist.floor) this.lengths |= 1 << bound.length;
    }
    const contact = this.lines.codes[start + prefixLength];
    const nextTiles = contact === EMPTY ? this.lines.allowed[start + prefixLength] : 1 << contact;
    const lengths = this.lengths >>> prefixLength;
    const prefixes = this.prefixes.ofLength(prefixLength);
    for (let at = 0; at < prefixes.length; at += PREFIX_SIZE) {
      if ((prefixes[at + NEXT_TILES] & nextTiles) === 0 || (prefixes[at + LENGTHS] & lengths) === 0) continue;
      this.prefixOffset = at;
      this.walk(prefixLength, prefixes[at + EDGE], prefixes[at + STATE]);
    }
  }

  /** Extends a word of `length` tiles that ends in `edge`: through the board's tiles, then with the rack's. */
  private walk(length: number, edge: number, state: number): void {
    const { lines, rack, graphIndex, word, start } = this;
    for (let code = lines.codes[start + length]; code !== EMPTY; code = lines.codes[start + length]) {
      edge = graphIndex.follow(edge, code);
      if (edge === 0) return;
      word[length++] = code;
    }
    const lengths = this.lengths >>> length;
    if (edge & ENDS_WORD && lengths & 1) this.score(length);
    const node = edge >>> NEXT_SHIFT;
    if ((graphIndex.lengths[node] & lengths) === 0) return;
    let tiles = graphIndex.tiles[node] & lines.allowed[start + length] & rack.playable[state];
    for (; tiles !== 0; tiles &= tiles - 1) {
      const code = (word[length] = firstTile(tiles));
      this.walk(length + 1, graphIndex.follow(edge, code), rack.after(state, code));
    }
  }

  private score(length: number): void {
    const { lines, rack, word, start } = this;
    for (let i = this.prefixLength, at = this.prefixOffset; i > 0; i--) {
      const prefixes = this.prefixes.ofLength(i);
      word[i - 1] = prefixes[at + EDGE] & TILE_MASK;
      at = prefixes[at + PARENT];
    }
    const bound = this.bounds[length];
    let points = bound.fixedPoints;
    for (let i = 0; i < length; i++) {
      if (lines.codes[start + i] === EMPTY)
        points += rack.points[word[i]] * weightOf(lines, start + i, bound.wordFactor);
    }
    if (points + bound.bestLeave < this.shortlist.floor) return;
    for (const graph of this.earlier) if (graphHas(graph, word, length)) return;
    this.codes = undefined;
    this.placeBlanks(bound, 0, rack.full, points, 0);
  }

  /** Tries each tile from `index` on as a real tile and as a blank. `points` counts it as real if the rack has it. */
  private placeBlanks(bound: LengthBound, index: number, state: number, points: number, blanks: number): void {
    const { lines, rack, word, start } = this;
    for (; index < bound.length; index++) {
      if (lines.codes[start + index] !== EMPTY) continue;
      const code = word[index];
      if (state >= rack.blankStep) {
        const rest = points - rack.points[code] * weightOf(lines, start + index, bound.wordFactor);
        if (rest + bound.bestLeave >= this.shortlist.floor) {
          this.placeBlanks(bound, index + 1, state - rack.blankStep, rest, blanks | (1 << index));
        }
      }
      if (((rack.real[state] >>> code) & 1) === 0) return;
      state -= rack.steps[code];
    }
    const value = points + this.options.leaveValues[state];
    if (value < this.shortlist.floor) return;
    const play = { start, codes: (this.codes ??= copy(word, bound.length)), blanks, points, left: state, value };
    if (this.options.accepts?.(play) ?? true) this.shortlist.add(play);
  }
}

function copy(word: Uint8Array, length: number): number[] {
  const codes: number[] = [];
  for (let i = 0; i < length; i++) codes.push(word[i]);
  return codes;
}
