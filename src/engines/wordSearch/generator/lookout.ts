import type { Matcher } from '../matcher';
import type { LetterGrid } from './letterGrid';

/**
 * Watches one axis for one set of patterns while a grid is filled in reading order. Every earlier cell is final by
 * then, so the matcher's state is kept for each, and a letter is judged without reading back.
 */
export class Lookout {
  private readonly states: Int32Array;

  /** `codes` turns the grid's letter codes into the matcher's. */
  constructor(
    private readonly cells: LetterGrid['cells'],
    private readonly step: number,
    private readonly matcher: Matcher,
    private readonly codes: (code: number) => number,
  ) {
    this.states = new Int32Array(cells.length);
  }

  /** Takes a cell's letter as it is. */
  pass(cell: number): void {
    this.states[cell] = this.matcher.step(this.states[cell - this.step], this.codes(this.cells[cell]));
  }

  /** Takes a cell's letter, and says whether no pattern runs through it, into the letters that follow either. */
  allows(cell: number): boolean {
    const { cells, step, matcher } = this;
    this.pass(cell);
    for (let state = this.states[cell], behind = 0; matcher.depth[state] > behind; behind++) {
      const longest = matcher.match[state];
      if (longest >= 0 && matcher.patterns[longest].length > behind) return false;
      if (cells[(cell += step)] < 0) break;
      state = matcher.step(state, this.codes(cells[cell]));
    }
    return true;
  }
}
