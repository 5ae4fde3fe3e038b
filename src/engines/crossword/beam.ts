import type { Size, Work } from '../common';
import { Lookahead } from './lookahead';
import { WorkingGrid, MIDDLE } from './workingGrid';
import { OpeningFinder, type PartialCrossword } from './openings';
import { MAX_SIDE } from './limits';
import { axisOf, crossingsOf, hashOf, lineOf, packPlace, startOf, wordOf, type PackedPlace } from './packedPlace';

// Worth and cost are counted in crossings. A change to any of these changes the crossword of every seed.
const COST_OF_SQUARE = 0.025;
/** Until it has so many squares for each letter of the list, a grid grows for free. */
const FREE_SQUARES = 1.7;
const LOOKAHEAD_WEIGHT = 0.45;
/** The most random noise that is added to a place's merit, so that each seed gives a different crossword. */
const NOISE = 0.3;
/** In a shorter list the search would find the same best grid for most seeds, so the noise grows. */
const LONG_LIST = 20;
/** How many of its openings a partial crossword tries. */
const MAX_CHILDREN = 10;
/** Divided by the number of letters in the list, this limits the beam's width. */
const BEAM_BUDGET = 28_000;
const MIN_BEAM_WIDTH = 4;

/** Beam search: many partial crosswords grow a word at a time, and after each word only the best are kept. */
export class Beam {
  private readonly finder: OpeningFinder;
  private readonly lookahead: Lookahead;
  private readonly freeSide: number;
  private readonly beamWidth: number;
  private readonly noise: number;

  /** `worth` is by word: the higher it is, the sooner that word is laid. No grid gets larger than `room`. */
  constructor(
    private readonly words: readonly (readonly number[])[],
    private readonly worth: readonly number[],
    private readonly salt: number,
    private readonly room?: Size,
  ) {
    const grid = new WorkingGrid(words);
    const letters = words.reduce((sum, { length }) => sum + length, 0);
    this.finder = new OpeningFinder(words, grid);
    this.lookahead = new Lookahead(words, grid);
    this.freeSide = Math.sqrt(letters * FREE_SQUARES);
    this.beamWidth = Math.max(MIN_BEAM_WIDTH, Math.round(Math.min(words.length ** 2 / 2, BEAM_BUDGET / letters)));
    this.noise = NOISE * Math.max(1, LONG_LIST / words.length);
  }

  /** The best of the partial crosswords with the most words. */
  *search(firstWords: readonly number[]): Work<PartialCrossword> {
    let partials = firstWords.map((word) => this.extend(undefined, packPlace(word, 0, MIDDLE, MIDDLE, 0), 0));
    for (;;) {
      const children: PartialCrossword[] = [];
      for (const partial of partials) {
        this.finder.findOpenings(partial);
        for (const at of this.bestOpenings(partial)) children.push(this.extend(partial, at, this.lookahead.score(at)));
        yield partial.count / this.words.length;
      }
      if (children.length === 0) return partials.reduce((best, next) => (next.score > best.score ? next : best));
      for (const { parent } of partials) if (parent) parent.openings = [];
      partials = this.select(children);
    }
  }

  /** Keeps the order, in which siblings are adjacent, so that the finder has few words to undo between them. */
  private select(children: readonly PartialCrossword[]): PartialCrossword[] {
    const seen = new Set<number>();
    const distinct = children.filter(({ hash }) => !seen.has(hash) && seen.add(hash));
    const scores = new Float64Array(distinct.map(({ score }) => score)).sort();
    const least = scores[Math.max(0, scores.length - this.beamWidth)];
    return distinct.filter(({ score }) => score >= least).slice(0, this.beamWidth);
  }

  private bestOpenings(partial: PartialCrossword): PackedPlace[] {
    const [width, height] = [partial.right - partial.left + 1, partial.bottom - partial.top + 1];
    const leastCost = this.cost(width, height);
    const best: PackedPlace[] = [];
    const gains: number[] = [];
    let toBeat = -Infinity;
    for (const at of partial.openings) {
      const merit = this.merit(at);
      if (merit - leastCost <= toBeat) continue;
      const start = startOf(at);
      const last = this.lastOf(at);
      const gain =
        axisOf(at) === 0
          ? merit - this.cost(Math.max(partial.right, last) - Math.min(partial.left, start) + 1, height)
          : merit - this.cost(width, Math.max(partial.bottom, last) - Math.min(partial.top, start) + 1);
      if (gain <= toBeat) continue;
      let rank = Math.min(best.length, MAX_CHILDREN - 1);
      for (; rank > 0 && gains[rank - 1] < gain; rank--) {
        best[rank] = best[rank - 1];
        gains[rank] = gains[rank - 1];
      }
      best[rank] = at;
      gains[rank] = gain;
      if (best.length === MAX_CHILDREN) toBeat = gains[MAX_CHILDREN - 1];
    }
    return best;
  }

  private extend(parent: PartialCrossword | undefined, at: PackedPlace, lookahead: number): PartialCrossword {
    const isAcross = axisOf(at) === 0;
    const top = Math.min(parent?.top ?? MIDDLE, isAcross ? lineOf(at) : startOf(at));
    const bottom = Math.max(parent?.bottom ?? MIDDLE, isAcross ? lineOf(at) : this.lastOf(at));
    const left = Math.min(parent?.left ?? MIDDLE, isAcross ? startOf(at) : lineOf(at));
    const right = Math.max(parent?.right ?? MIDDLE, isAcross ? this.lastOf(at) : lineOf(at));
    const merit = (parent?.merit ?? 0) + this.merit(at);
    const score = merit - this.cost(right - left + 1, bottom - top + 1) + LOOKAHEAD_WEIGHT * lookahead;
    const hash = (parent?.hash ?? 0) ^ hashOf(at, this.salt);
    return { parent, at, count: (parent?.count ?? 0) + 1, merit, score, hash, top, bottom, left, right, openings: [] };
  }

  private lastOf(at: PackedPlace): number {
    return startOf(at) + this.words[wordOf(at)].length - 1;
  }

  private merit(at: PackedPlace): number {
    return crossingsOf(at) + this.worth[wordOf(at)] + (hashOf(at, this.salt) & 1023) * (this.noise / 1024);
  }

  /**
   * A side shorter than `freeSide` costs as much as `freeSide`, which keeps a grid nearly square. A room is used for
   * free, whatever its shape.
   */
  private cost(width: number, height: number): number {
    if (width > MAX_SIDE || height > MAX_SIDE) return Infinity;
    if (this.room) return width > this.room.width || height > this.room.height ? Infinity : 0;
    return COST_OF_SQUARE * Math.max(width, this.freeSide) * Math.max(height, this.freeSide);
  }
}
