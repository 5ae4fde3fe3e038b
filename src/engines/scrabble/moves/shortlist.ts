/** A play in the search's internal form. */
export interface FoundPlay {
  /** The square of `BoardLines` where its word starts. */
  start: number;
  /** The whole word, as the codes of its tiles. */
  codes: readonly number[];
  /** Bit `i` is set where the word's tile `i` is a blank from the rack. */
  blanks: number;
  points: number;
  /** The leave, as a state of `RackStates`. */
  left: number;
  value: number;
}

/** Keeps the best plays of those that it is given. */
export class Shortlist {
  /** A play of a lower value cannot get on the list. It rises as the list fills. */
  floor = -Infinity;
  private readonly plays: FoundPlay[] = [];

  constructor(private readonly limit: number) {}

  add(play: FoundPlay): void {
    // Sorting now and then costs less than keeping the list in order.
    if (this.plays.push(play) >= 1.5 * this.limit) this.floor = this.best()[this.limit - 1].value;
  }

  best(): FoundPlay[] {
    this.plays.sort(bestFirst).splice(this.limit);
    return this.plays;
  }
}

/** No two plays tie, so a short list is always the top of a longer one. */
function bestFirst(a: FoundPlay, b: FoundPlay): number {
  const order = b.value - a.value || b.points - a.points || a.start - b.start || b.codes.length - a.codes.length;
  if (order !== 0) return order;
  for (let i = 0; i < a.codes.length; i++) if (a.codes[i] !== b.codes[i]) return a.codes[i] - b.codes[i];
  return a.blanks - b.blanks;
}
