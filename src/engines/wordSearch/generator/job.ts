import { DIRECTIONS, Random, type Size } from '../../common';
import { Alphabet } from '../alphabet';
import { allowedDirections } from '../geometry';
import { spellMessage } from '../hiddenMessage';
import type { WordSearchOptions } from '../types';
import { LetterGrid } from './letterGrid';
import { Referee, Watchlist, type Flaw } from './referee';

/** One try at one size. Each starts afresh from the seed, so a size that worked in a trial works when it is asked for. */
export interface Attempt {
  grid: LetterGrid;
  referee: Referee;
  random: Random;
}

export interface Outcome extends Attempt {
  /** The words that found no room. */
  leftOver: number[];
  /** Whether every word is on the grid and the message has its cells. */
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
    readonly options: WordSearchOptions,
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
    const grid = new LetterGrid(this.words, this.alphabet.letters.length, size, this.options.shape);
    return { grid, referee: new Referee(grid, this.watchlist), random: new Random(this.seed) };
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
