/** The steps of the shallowest states, where a text spends most of its time, are kept for the lowest letters. */
const QUICK_STATES = 4096;
const QUICK_LETTERS = 32;

/**
 * Finds many patterns in one pass over a text (Aho-Corasick). Letters are numbers. Transitions sit in one hash table,
 * so memory follows the patterns' length and not the size of the alphabet.
 */
export class Matcher {
  /** The length of the longest pattern. */
  readonly longest: number = 0;
  /** For each state, how many of the last letters are still the start of a pattern. */
  readonly depth: Int32Array;
  /** For each state, the longest pattern that ends there, or -1. */
  readonly match: Int32Array;
  /** For each pattern, the next one that ends wherever it does (its twin, or its longest ending), or -1. */
  readonly nextMatch: Int32Array;
  private readonly fallback: Int32Array;
  /** Triples of state, letter and next state. State 0 is the start, so a next state of 0 marks a free slot. */
  private readonly table: Int32Array;
  private readonly shift: number;
  /** By state and letter: the next state plus one, or 0 while that has not been looked up. */
  private readonly quick: Int32Array;

  constructor(readonly patterns: readonly (readonly number[])[]) {
    const states = patterns.reduce((sum, pattern) => sum + pattern.length, 1);
    this.shift = Math.clz32(states * 2);
    this.table = new Int32Array(3 << (32 - this.shift));
    this.quick = new Int32Array(Math.min((states >> 2) + 1, QUICK_STATES) * QUICK_LETTERS);
    this.depth = new Int32Array(states);
    this.fallback = new Int32Array(states);
    this.match = new Int32Array(states).fill(-1);
    this.nextMatch = new Int32Array(patterns.length);

    // All patterns grow by one letter at a time, so a state's fallback, which is shallower, is complete before it.
    const reached = new Int32Array(patterns.length);
    let growing = patterns.map((_, index) => index);
    for (let count = 1; (growing = growing.filter((index) => patterns[index].length > this.longest)).length > 0;) {
      for (const index of growing) {
        const [from, letter] = [reached[index], patterns[index][this.longest]];
        const slot = this.slot(from, letter);
        if (this.table[slot + 2] === 0) {
          this.fallback[count] = from === 0 ? 0 : this.lookUp(this.fallback[from], letter);
          this.match[count] = this.match[this.fallback[count]];
          this.depth[count] = this.longest + 1;
          this.table[slot] = from;
          this.table[slot + 1] = letter;
          this.table[slot + 2] = count++;
        }
        const state = (reached[index] = this.table[slot + 2]);
        if (patterns[index].length === this.longest + 1) {
          this.nextMatch[index] = this.match[state];
          this.match[state] = index;
        }
      }
      this.longest++;
    }
  }

  step(state: number, letter: number): number {
    const at = state * QUICK_LETTERS + letter;
    if (letter >= QUICK_LETTERS || at >= this.quick.length) return this.lookUp(state, letter);
    return (this.quick[at] ||= this.lookUp(state, letter) + 1) - 1;
  }

  private lookUp(state: number, letter: number): number {
    for (;;) {
      const next = this.table[this.slot(state, letter) + 2];
      if (next !== 0 || state === 0) return next;
      state = this.fallback[state];
    }
  }

  private slot(state: number, letter: number): number {
    const { table } = this;
    let slot = 3 * (Math.imul(Math.imul(state, 0x2c1b3c6d) + letter, 0x9e3779b1) >>> this.shift);
    while (table[slot + 2] !== 0 && (table[slot] !== state || table[slot + 1] !== letter)) {
      slot = slot + 3 === table.length ? 0 : slot + 3;
    }
    return slot;
  }
}
