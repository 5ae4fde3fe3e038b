import type { Work } from '../common';
import { Bridges } from './bridges';
import { Canvas, MIDDLE } from './canvas';
import { Desk, type PartialCrossword } from './draft';
import { MAX_SIDE } from './limits';
import { axisOf, crossingsOf, hashOf, lineOf, spot, startOf, wordOf, type PackedPlace } from './spot';

// Worth and cost are counted in crossings. A change to any of these changes the crossword of every seed.
const COST_OF_SQUARE = 0.025;
/** Until it has so many squares for each letter of the list, a grid grows for free. */
const FREE_SQUARES = 1.7;
const WORTH_OF_BRIDGE = 0.45;
/** The most that the seed adds to a spot, which makes each seed's crossword its own. */
const NOISE = 0.3;
/** In a shorter list the search would find the same best grid for most seeds, so the noise grows. */
const LONG_LIST = 20;
/** How many of its openings a draft tries. */
const CHILDREN = 10;
/** The drafts that are kept, times the list's letters. */
const EFFORT = 28_000;
const FEWEST_KEPT = 4;

/** Beam search: many drafts grow side by side, a word at a time, and after each word only the best are kept. */
export class Beam {
  private readonly desk: Desk;
  private readonly bridges: Bridges;
  private readonly freeSide: number;
  private readonly kept: number;
  private readonly noise: number;

  /** `worth` is by word: the higher it is, the sooner that word is laid. */
  constructor(
    private readonly words: readonly (readonly number[])[],
    private readonly worth: readonly number[],
    private readonly salt: number,
  ) {
    const canvas = new Canvas(words);
    const letters = words.reduce((sum, { length }) => sum + length, 0);
    this.desk = new Desk(words, canvas);
    this.bridges = new Bridges(words, canvas);
    this.freeSide = Math.sqrt(letters * FREE_SQUARES);
    this.kept = Math.max(FEWEST_KEPT, Math.round(Math.min(words.length ** 2 / 2, EFFORT / letters)));
    this.noise = NOISE * Math.max(1, LONG_LIST / words.length);
  }

  /** The best draft of those that took most words. */
  *search(firstWords: readonly number[]): Work<PartialCrossword> {
    let drafts = firstWords.map((word) => this.extend(undefined, spot(word, 0, MIDDLE, MIDDLE, 0), 0));
    for (;;) {
      const children: PartialCrossword[] = [];
      for (const draft of drafts) {
        this.desk.open(draft);
        for (const at of this.bestOpenings(draft)) children.push(this.extend(draft, at, this.bridges.from(at)));
        yield draft.count / this.words.length;
      }
      if (children.length === 0) return drafts.reduce((best, next) => (next.score > best.score ? next : best));
      for (const { parent } of drafts) if (parent) parent.openings = [];
      drafts = this.select(children);
    }
  }

  /** Keeps the order, in which relatives follow each other, so that the desk has little to take back. */
  private select(children: readonly PartialCrossword[]): PartialCrossword[] {
    const seen = new Set<number>();
    const distinct = children.filter(({ hash }) => !seen.has(hash) && seen.add(hash));
    const scores = new Float64Array(distinct.map(({ score }) => score)).sort();
    const least = scores[Math.max(0, scores.length - this.kept)];
    return distinct.filter(({ score }) => score >= least).slice(0, this.kept);
  }

  private bestOpenings(draft: PartialCrossword): PackedPlace[] {
    const [width, height] = [draft.right - draft.left + 1, draft.bottom - draft.top + 1];
    const leastCost = this.cost(width, height);
    const best: PackedPlace[] = [];
    const gains: number[] = [];
    let toBeat = -Infinity;
    for (const at of draft.openings) {
      const merit = this.merit(at);
      if (merit - leastCost <= toBeat) continue;
      const start = startOf(at);
      const last = this.lastOf(at);
      const gain =
        axisOf(at) === 0
          ? merit - this.cost(Math.max(draft.right, last) - Math.min(draft.left, start) + 1, height)
          : merit - this.cost(width, Math.max(draft.bottom, last) - Math.min(draft.top, start) + 1);
      if (gain <= toBeat) continue;
      let rank = Math.min(best.length, CHILDREN - 1);
      for (; rank > 0 && gains[rank - 1] < gain; rank--) {
        best[rank] = best[rank - 1];
        gains[rank] = gains[rank - 1];
      }
      best[rank] = at;
      gains[rank] = gain;
      if (best.length === CHILDREN) toBeat = gains[CHILDREN - 1];
    }
    return best;
  }

  private extend(parent: PartialCrossword | undefined, at: PackedPlace, bridges: number): PartialCrossword {
    const isAcross = axisOf(at) === 0;
    const top = Math.min(parent?.top ?? MIDDLE, isAcross ? lineOf(at) : startOf(at));
    const bottom = Math.max(parent?.bottom ?? MIDDLE, isAcross ? lineOf(at) : this.lastOf(at));
    const left = Math.min(parent?.left ?? MIDDLE, isAcross ? startOf(at) : lineOf(at));
    const right = Math.max(parent?.right ?? MIDDLE, isAcross ? this.lastOf(at) : lineOf(at));
    const merit = (parent?.merit ?? 0) + this.merit(at);
    const score = merit - this.cost(right - left + 1, bottom - top + 1) + WORTH_OF_BRIDGE * bridges;
    const hash = (parent?.hash ?? 0) ^ hashOf(at, this.salt);
    return { parent, at, count: (parent?.count ?? 0) + 1, merit, score, hash, top, bottom, left, right, openings: [] };
  }

  private lastOf(at: PackedPlace): number {
    return startOf(at) + this.words[wordOf(at)].length - 1;
  }

  private merit(at: PackedPlace): number {
    return crossingsOf(at) + this.worth[wordOf(at)] + (hashOf(at, this.salt) & 1023) * (this.noise / 1024);
  }

  /** A short side counts as the free one, which keeps a grid near to square. */
  private cost(width: number, height: number): number {
    if (width > MAX_SIDE || height > MAX_SIDE) return Infinity;
    return COST_OF_SQUARE * Math.max(width, this.freeSide) * Math.max(height, this.freeSide);
  }
}
