import type { Alphabet } from '../../common';
import { Matcher } from '../matcher';
import type { LetterGrid } from './letterGrid';
import { rudeCode, rudeWords } from './rudeWords';

/** A shorter word turns up by chance too often to be kept unique. */
const MIN_UNIQUE_LENGTH = 3;

/** What makes a placement a flaw: nothing, second copies of words, or rude words too. */
export const Strictness = { none: 0, copies: 1, rude: 2 } as const;
export type Strictness = (typeof Strictness)[keyof typeof Strictness];

/** Letters in a line that spell what they should not. */
export interface Flaw {
  /** The word that is copied, or nothing for a rude word. */
  word?: number;
  /** In reading order of the flaw. */
  cells: number[];
}

/** What the validator looks for. It depends on the words alone, so every size that is tried shares it. */
export class ForbiddenPatterns {
  /** Each of `uniqueWords` forwards, then backwards. */
  readonly copies: Matcher;
  readonly uniqueWords: number[] = [];
  private readonly rudeCodes: number[] = [];

  constructor(
    words: readonly (readonly number[])[],
    private readonly alphabet: Alphabet,
  ) {
    const patterns: (readonly number[])[] = [];
    words.forEach((codes, word) => {
      if (codes.length < MIN_UNIQUE_LENGTH) return;
      this.uniqueWords.push(word);
      patterns.push(codes, codes.slice().reverse());
    });
    this.copies = new Matcher(patterns);
  }

  rudeCode(code: number): number {
    return (this.rudeCodes[code] ??= rudeCode(this.alphabet.letters[code]));
  }
}

/** Finds flaws on a grid. Letters that lie within one placed word are never a flaw, since the list requires them. */
export class PlacementValidator {
  /** The steps along a row, a column and the two diagonals, each towards later cells. */
  readonly axes: Int32Array;
  private readonly rude = rudeWords();

  constructor(
    private readonly grid: LetterGrid,
    private readonly forbidden: ForbiddenPatterns,
  ) {
    this.axes = grid.step.slice(0, 4).map(Math.abs);
  }

  /** Places a word, unless it would lie within another word, contain one, or make a flaw. */
  tryPlace(word: number, start: number, direction: number, strictness: Strictness): boolean {
    const { grid } = this;
    grid.place(word, start, direction);
    if (this.isValid(word, strictness)) return true;
    grid.remove(word);
    return false;
  }

  /** Whether no flaw runs through a letter that belongs to no word. */
  isCleanAround(cell: number): boolean {
    return this.isCleanAcross(cell, 0, Strictness.rude);
  }

  /** Every flaw on the grid. */
  findFlaws(): Flaw[] {
    const { cells, inside } = this.grid;
    const flaws: Flaw[] = [];
    for (const step of this.axes) {
      for (const first of inside) {
        if (cells[first] < 0 || cells[first - step] >= 0) continue;
        let last = first;
        while (cells[last + step] >= 0) last += step;
        if (last - first < 2 * step) continue;
        this.scanLine(first, last, step, false, flaws);
        this.scanLine(first, last, step, true, flaws);
      }
    }
    return flaws;
  }

  /** Whether no flaw touches the cells from `first` to `last` along their line. */
  private isClean(first: number, last: number, step: number, strictness: Strictness): boolean {
    if (strictness === Strictness.none) return true;
    return (
      !this.scanLine(first, last, step, false) &&
      (strictness === Strictness.copies || !this.scanLine(first, last, step, true))
    );
  }

  /** Whether no flaw crosses a word at this cell. Most cells have too few neighbours in line to spell anything. */
  private isCleanAcross(cell: number, along: number, strictness: Strictness): boolean {
    const { cells } = this.grid;
    for (let axis = 0; axis < this.axes.length; axis++) {
      const step = this.axes[axis];
      const before = cells[cell - step] >= 0;
      const after = cells[cell + step] >= 0;
      const isInRun = before ? after || cells[cell - 2 * step] >= 0 : after && cells[cell + 2 * step] >= 0;
      if (isInRun && step !== along && !this.isClean(cell, cell, step, strictness)) return false;
    }
    return true;
  }

  private isValid(word: number, strictness: Strictness): boolean {
    const { grid } = this;
    const { firstLink, nextLink, wordOfLink, direction } = grid;
    const step = Math.abs(grid.step[direction[word]]);
    const [low, high] = grid.ends(word);
    for (let cell = low; cell <= high; cell += step) {
      // The word's own link is the first of its cell.
      let link = nextLink[firstLink[cell]];
      if (link < 0 && strictness !== Strictness.none && !this.isCleanAcross(cell, step, strictness)) return false;
      for (; link >= 0; link = nextLink[link]) {
        const other = wordOfLink[link];
        if ((direction[other] & 3) !== (direction[word] & 3)) continue;
        const [otherLow, otherHigh] = grid.ends(other);
        if ((low - otherLow) * (high - otherHigh) <= 0) return false;
      }
    }
    const standsAlone = grid.cells[low - step] < 0 && grid.cells[high + step] < 0;
    return standsAlone || this.isClean(low, high, step, strictness);
  }

  /**
   * Reads along a line for flaws that touch the cells from `first` to `last`. Collects them in `flaws` if that is
   * given, and otherwise stops at the first and returns true.
   */
  private scanLine(first: number, last: number, step: number, isRude: boolean, flaws?: Flaw[]): boolean {
    const { grid, forbidden } = this;
    const { cells } = grid;
    const matcher = isRude ? this.rude.matcher : forbidden.copies;
    const patternLimit = isRude ? this.rude.firstMild : Infinity;
    let cell = first;
    for (let back = 1; back < matcher.longest && cells[cell - step] >= 0; back++) cell -= step;
    for (let state = 0; cells[cell] >= 0; cell += step) {
      grid.effort++;
      state = matcher.step(state, isRude ? forbidden.rudeCode(cells[cell]) : cells[cell]);
      if (cell < first) continue;
      if (cell - (matcher.depth[state] - 1) * step > last) break;
      for (let pattern = matcher.match[state]; pattern >= 0; pattern = matcher.nextMatch[pattern]) {
        const { length } = matcher.patterns[pattern];
        const from = cell - (length - 1) * step;
        grid.effort++;
        if (from > last || pattern >= patternLimit) continue;
        // The patterns that follow are shorter and end here too, so they lie within the same word.
        if (this.isWithinOneWord(from, cell, step)) break;
        if (!flaws) return true;
        const along = Array.from({ length }, (_, i) => (pattern % 2 === 0 ? from + i * step : cell - i * step));
        flaws.push({ word: isRude ? undefined : forbidden.uniqueWords[pattern >> 1], cells: along });
        break;
      }
    }
    return false;
  }

  private isWithinOneWord(from: number, to: number, step: number): boolean {
    const { grid } = this;
    for (let link = grid.firstLink[from]; link >= 0; link = grid.nextLink[link]) {
      const word = grid.wordOfLink[link];
      if (Math.abs(grid.step[grid.direction[word]]) === step && grid.ends(word)[1] >= to) return true;
    }
    return false;
  }
}
