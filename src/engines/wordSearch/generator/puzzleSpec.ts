import {
  Alphabet,
  DIRECTIONS,
  generationOf,
  randomFor,
  runsFromRight,
  seedFor,
  type Generation,
  type Random,
  type Size,
} from '../../common';
import { allowedDirections, beforeMirroring } from '../geometry';
import { spellMessage } from '../hiddenMessage';
import { LEVELS, type Difficulty } from '../levels';
import type { WordSearchOptions } from '../types';
import { LetterGrid } from './letterGrid';
import { PlacementValidator, ForbiddenPatterns, type Flaw } from './placementValidator';

/** One try at one size. Each starts afresh from the seed, so a size that worked in a trial works when it is asked for. */
export interface Attempt {
  grid: LetterGrid;
  validator: PlacementValidator;
  random: Random;
}

export interface AttemptResult extends Attempt {
  /** The words that found no room. */
  leftOver: number[];
  /** Whether every word is on the grid and the message has its cells. */
  isComplete: boolean;
  flaws: Flaw[];
}

/** What is to be put into a grid, in letter codes. */
export class PuzzleSpec {
  readonly alphabet = new Alphabet();
  readonly words: number[][];
  readonly message: number[];
  /** Indexes into `DIRECTIONS`. */
  readonly directions: number[];
  readonly seed: string;
  readonly generation: Generation;
  /** The grid is laid out from the left like any other, and mirrored at the end. */
  readonly isMirrored: boolean;
  readonly difficulty: Difficulty;
  readonly letters: number;
  readonly longest: number;
  readonly forbidden: ForbiddenPatterns;

  constructor(
    words: readonly (readonly string[])[],
    readonly options: WordSearchOptions,
  ) {
    this.words = words.map((letters) => this.alphabet.encode(letters));
    this.message = this.alphabet.encode(spellMessage(options));
    this.seed = seedFor(words, options.seed);
    this.generation = generationOf(this.seed, options.level !== undefined);
    this.isMirrored = this.generation.isEven && runsFromRight(words);
    this.difficulty = LEVELS[options.level ?? 'medium'];
    const allowed = allowedDirections(options);
    this.directions = (this.isMirrored ? beforeMirroring(allowed) : allowed).map((each) => DIRECTIONS.indexOf(each));
    this.letters = words.reduce((sum, { length }) => sum + length, 0);
    this.longest = words.reduce((most, { length }) => Math.max(most, length), 0);
    this.forbidden = new ForbiddenPatterns(this.words, this.alphabet);
  }

  startAttempt(size: Size, round = 0): Attempt {
    const grid = new LetterGrid(this.words, this.alphabet.letters.length, size, this.options.shape, this.isMirrored);
    return {
      grid,
      validator: new PlacementValidator(grid, this.forbidden),
      random: randomFor(round === 0 ? this.seed : `${this.seed} ${round}`),
    };
  }
}
