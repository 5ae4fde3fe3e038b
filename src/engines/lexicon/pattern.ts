import { ANY_RUN, ANY_TILE } from './query';
import { BLANK_CODE } from './racks';

/**
 * Matches words against a pattern one tile at a time. A state has bit `i` set when the tiles so far can match the first
 * `i` symbols, so a pattern with many stars takes no longer than one with none.
 */
export class Pattern {
  readonly start: number;
  private readonly end: number;
  private readonly runs: number;
  private readonly accepting: Int32Array;
  /** The symbols before the first star and after the last have a fixed place in the word. */
  private readonly head: readonly number[];
  private readonly tail: readonly number[];
  private readonly middle: readonly (readonly number[])[];

  constructor(symbols: readonly number[], tileCount: number) {
    const bits = (test: (symbol: number) => boolean): number =>
      symbols.reduce((mask, symbol, index) => (test(symbol) ? mask | (1 << index) : mask), 0);
    this.runs = bits((symbol) => symbol === ANY_RUN);
    this.accepting = Int32Array.from({ length: tileCount }, (_, code) => bits((symbol) => matches(symbol, code)));
    this.end = 1 << symbols.length;
    this.start = this.skipRuns(1);

    const parts: number[][] = [[]];
    for (const symbol of symbols) {
      if (symbol === ANY_RUN) parts.push([]);
      else parts[parts.length - 1].push(symbol);
    }
    this.head = parts[0];
    this.tail = parts.length > 1 ? parts[parts.length - 1] : [];
    this.middle = parts.slice(1, -1);
  }

  /** The state after one more tile; 0 when no word can match any more. */
  step(state: number, code: number): number {
    return this.skipRuns(((state & this.accepting[code]) << 1) | (state & this.runs));
  }

  isComplete(state: number): boolean {
    return (state & this.end) !== 0;
  }

  /** Where the pattern's blanks lie in a word that matches it. */
  blanksIn(codes: ArrayLike<number>, length: number): number[] {
    const blanks: number[] = [];
    const note = (part: readonly number[], at: number): number => {
      part.forEach((symbol, index) => symbol === BLANK_CODE && blanks.push(at + index));
      return at + part.length;
    };
    let at = note(this.head, 0);
    for (const part of this.middle) {
      while (!part.every((symbol, index) => matches(symbol, codes[at + index]))) at++;
      at = note(part, at);
    }
    note(this.tail, length - this.tail.length);
    return blanks;
  }

  private skipRuns(state: number): number {
    return state | ((state & this.runs) << 1);
  }
}

function matches(symbol: number, code: number): boolean {
  return symbol === code || symbol === ANY_TILE || symbol === BLANK_CODE;
}
