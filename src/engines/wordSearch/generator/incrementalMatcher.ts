import type { Matcher } from '../matcher';

const AXES = 4;

/**
 * Watches for one set of patterns while a grid is filled in reading order. Every earlier cell is final by then, so the
 * matcher's state is kept for each cell and axis, and a letter is judged without reading back.
 */
export class IncrementalMatcher {
  private readonly states: Int32Array;

  /** `letters` has the grid's cells in the matcher's codes, and is negative where they are empty. */
  constructor(
    private readonly letters: Int32Array,
    private readonly steps: Int32Array,
    private readonly matcher: Matcher,
  ) {
    this.states = new Int32Array(letters.length * AXES);
  }

  /** Feeds a cell's letter to the matcher, without checking it. */
  advance(cell: number): void {
    const { states, steps, matcher } = this;
    const letter = this.letters[cell];
    for (let axis = 0; axis < AXES; axis++)
      states[cell * AXES + axis] = matcher.step(states[(cell - steps[axis]) * AXES + axis], letter);
  }

  /** Advances, and returns false if a pattern runs through the cell, even one that ends in later cells. */
  allows(cell: number): boolean {
    const { letters, states, steps, matcher } = this;
    const { depth, match, patterns } = matcher;
    this.advance(cell);
    for (let axis = 0; axis < AXES; axis++) {
      let state = states[cell * AXES + axis];
      for (let behind = 0, next = cell + steps[axis]; depth[state] > behind; behind++, next += steps[axis]) {
        if (match[state] >= 0 && patterns[match[state]].length > behind) return false;
        if (letters[next] < 0) break;
        state = matcher.step(state, letters[next]);
      }
    }
    return true;
  }
}
