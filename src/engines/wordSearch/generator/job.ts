import { allowedDirections, DIRECTIONS } from '../geometry';
import { Alphabet, spellMessage } from '../spelling';
import type { PuzzleOptions, Size } from '../types';
import { Board } from './board';
import { Random } from './random';
import { Referee, Watchlist, type Flaw } from './referee';

/** One try at one size. Each starts afresh from the seed, so a size that worked in a trial works when it is asked for. */
export interface Attempt {
  board: Board;
  referee: Referee;
  random: Random;
}

export interface Outcome extends Attempt {
  /** The words that found no room. */
  leftOver: number[];
  /** Whether every word is on the board and the message has its cells. */
  isComplete: boolean;
  flaws: Flaw[];
}

/** What is to be put into a grid, in letter codes. */
export class Job {
  readonly alphabet = new Alphabet();
  readonly words: number[][];
  readonly message: number[];
  /** Indexes into `DIRECTIONS`. */
  readonly directions: number[];
  readonly seed: string;
  readonly letters: number;
  readonly longest: number;
  private readonly watchlist: Watchlist;

  constructor(
    words: readonly (readonly string[])[],
    readonly options: PuzzleOptions,
  ) {
    this.words = words.map((letters) => this.alphabet.encode(letters));
    this.message = this.alphabet.encode(spellMessage(options));
    this.directions = allowedDirections(options).map((direction) => DIRECTIONS.indexOf(direction));
    this.seed = options.seed ?? seedFrom(words);
    this.letters = words.reduce((sum, { length }) => sum + length, 0);
    this.longest = words.reduce((most, { length }) => Math.max(most, length), 0);
    this.watchlist = new Watchlist(this.words, this.alphabet);
  }

  begin(size: Size): Attempt {
    const board = new Board(this.words, this.alphabet.letters.length, size, this.options.shape);
    return { board, referee: new Referee(board, this.watchlist), random: new Random(this.seed) };
  }
}

/** A short hash (FNV-1a) that does not depend on the letters' case. */
function seedFrom(words: readonly (readonly string[])[]): string {
  const text = words
    .map((letters) => letters.join(''))
    .join()
    .toUpperCase();
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
