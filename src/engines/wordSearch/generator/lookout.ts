import type { Matcher } from '../matcher';

const AXES = 4;

/**
 * Watches for one set of patterns while a grid is filled in reading order. Every earlier cell is final by then, so the
 * matcher's state is kept for each cell and axis, and a letter is judged without reading back.
 */
export class Lookout {
  private readonly states: Int32Array;

  /** `letters` has the grid's cells in the matcher's codes, and is negative where they are empty. */
  constructor(
    private readonly letters: Int32Array,
    private readonly steps: Int32Array,
    private readonly matcher: Matcher,
  ) {
    this.states = new Int32Array(letters.length * AXES);
  }

  /** Takes a cell's letter as it is. */
  pass(cell: number): void {
    const { states, steps, matcher } = this;
    const letter = this.letters[cell];
    for (let axis = 0; axis < AXES; axis++)
      states[cell * AXES + axis] = matcher.step(states[(cell - steps[axis]) * AXES + axis], letter);
  }

  /** Takes a cell's letter, and says whether no pattern runs through it, into the letters that follow either. */
  allows(cell: number): boolean {
    const { letters, states, steps, matcher } = this;
    const { depth, match, patterns } = matcher;
    this.pass(cell);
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
