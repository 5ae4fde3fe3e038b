/**
 * The shallowest states, which are visited most, have a dense row of transitions for the lowest letter codes. States
 * are numbered by depth, so with up to 28,000 patterns the targets of those transitions fit into 16 bits.
 */
const ROW_STATES = 8192;
const ROW_LETTERS = 32;

/**
 * Finds many patterns in one pass over a text (Aho-Corasick). Letters are numbers, and no pattern is empty. Transitions
 * outside the dense rows are in a hash table, so memory grows with the patterns' length and not with the alphabet.
 */
export class Matcher {
  /** The length of the longest pattern. */
  readonly longest: number = 0;
  /** For each state, how many of the last letters are still the start of a pattern. */
  readonly depth: Int32Array;
  /** For each state, the longest pattern that ends there, or -1. */
  readonly match: Int32Array;
  /** For each pattern, the next one that ends wherever it does (a duplicate, or its longest suffix), or -1. */
  readonly nextMatch: Int32Array;
  private readonly fallback: Int32Array;
  private readonly rows: Uint16Array;
  /** Triples of state, letter and next state. State 0 is the start, so a next state of 0 marks a free slot. */
  private table?: Int32Array;
  private readonly shift: number;
  private count = 1;

  constructor(readonly patterns: readonly (readonly number[])[]) {
    const states = patterns.reduce((sum, pattern) => sum + pattern.length, 1);
    this.shift = Math.clz32(states * 2);
    this.rows = new Uint16Array(Math.min(states, ROW_STATES) * ROW_LETTERS);
    this.depth = new Int32Array(states);
    this.fallback = new Int32Array(states);
    this.match = new Int32Array(states).fill(-1);
    this.nextMatch = new Int32Array(patterns.length);

    // All patterns grow by one letter at a time, so a state's fallback, which is shallower, is complete before it.
    const reached = new Int32Array(patterns.length);
    const growing = [...patterns.keys()];
    while (growing.length > 0) this.grow(growing, reached, this.longest++);
  }

  step(state: number, letter: number): number {
    return letter < ROW_LETTERS && state < ROW_STATES
      ? this.rows[state * ROW_LETTERS + letter]
      : this.lookUp(state, letter);
  }

  /** Adds each growing pattern's letter at this place, and drops the patterns that end with it. */
  private grow(growing: number[], reached: Int32Array, place: number): void {
    const { patterns, match, fallback, rows } = this;
    const firstNew = this.count;
    let kept = 0;
    for (let i = 0; i < growing.length; i++) {
      const index = growing[i];
      const state = (reached[index] = this.child(reached[index], patterns[index][place]));
      if (patterns[index].length > place + 1) {
        growing[kept++] = index;
      } else {
        this.nextMatch[index] = match[state];
        match[state] = index;
      }
    }
    growing.length = kept;
    // Until a state has children of its own, it steps as its fallback does.
    for (let state = firstNew; state < this.count && state < ROW_STATES; state++)
      rows.copyWithin(state * ROW_LETTERS, fallback[state] * ROW_LETTERS, (fallback[state] + 1) * ROW_LETTERS);
  }

  private child(from: number, letter: number): number {
    const known = this.step(from, letter);
    if (this.depth[known] > this.depth[from]) return known;
    const state = this.count++;
    this.depth[state] = this.depth[from] + 1;
    this.fallback[state] = known;
    this.match[state] = this.match[known];
    if (letter < ROW_LETTERS && from < ROW_STATES) {
      this.rows[from * ROW_LETTERS + letter] = state;
    } else {
      const table = (this.table ??= new Int32Array(3 << (32 - this.shift)));
      table.set([from, letter, state], this.slot(table, from, letter));
    }
    return state;
  }

  private lookUp(state: number, letter: number): number {
    const { table } = this;
    for (; letter >= ROW_LETTERS || state >= ROW_STATES; state = this.fallback[state]) {
      const next = table ? table[this.slot(table, state, letter) + 2] : 0;
      if (next !== 0 || state === 0) return next;
    }
    return this.rows[state * ROW_LETTERS + letter];
  }

  private slot(table: Int32Array, state: number, letter: number): number {
    let slot = 3 * (Math.imul(Math.imul(state, 0x2c1b3c6d) + letter, 0x9e3779b1) >>> this.shift);
    while (table[slot + 2] !== 0 && (table[slot] !== state || table[slot + 1] !== letter)) {
      slot = slot + 3 === table.length ? 0 : slot + 3;
    }
    return slot;
  }
}
