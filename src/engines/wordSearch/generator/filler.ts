import type { Random, Work } from '../../common';
import { inCase } from '../../wordList';
import { addDecoyPrefixes } from './decoys';
import type { Attempt, PuzzleSpec } from './puzzleSpec';
import { FREE } from './letterGrid';
import { IncrementalMatcher } from './incrementalMatcher';
import { rudeWords } from './rudeWords';

/** How many letters a cell draws from the bag before it goes through the alphabet. */
const DRAWS = 6;
const CELLS_BETWEEN_PAUSES = 256;
/** With fewer different letters than this, filler would look repetitive. */
const MIN_DISTINCT_LETTERS = 6;

/** Fills the free cells with letters like the words' own, none of which completes a copy of a word or a rude one. */
export function* addFiller(spec: PuzzleSpec, attempt: Attempt): Work<void> {
  if (spec.difficulty.decoys === 'beginnings') yield* addDecoyPrefixes(spec, attempt);
  const filler = new Filler(spec, attempt);
  for (let first = 0; first < attempt.grid.inside.length; first += CELLS_BETWEEN_PAUSES) {
    filler.fill(attempt.grid.inside.subarray(first, first + CELLS_BETWEEN_PAUSES));
    yield;
  }
}

class Filler {
  private readonly cells: Int32Array;
  /** The cells in the rude-word matcher's codes. Filler avoids even the mild words, which are no flaw elsewhere. */
  private readonly rudeCells: Int32Array;
  private readonly rude: IncrementalMatcher;
  private readonly copies: IncrementalMatcher;
  private readonly random: Random;
  /** The words' letters, each once. */
  private readonly letters: number[];
  private readonly bag: number[];

  constructor(
    private readonly spec: PuzzleSpec,
    { grid: { cells, inside }, validator, random }: Attempt,
  ) {
    this.cells = cells;
    this.random = random;
    this.rudeCells = cells.slice();
    let free = 0;
    for (let i = 0; i < inside.length; i++) {
      if (cells[inside[i]] === FREE) free++;
      else this.rudeCells[inside[i]] = spec.forbidden.rudeCode(cells[inside[i]]);
    }
    this.rude = new IncrementalMatcher(this.rudeCells, validator.axes, rudeWords().matcher);
    this.copies = new IncrementalMatcher(cells, validator.axes, spec.forbidden.copies);

    const wordLetters = ([] as number[]).concat(...spec.words);
    this.letters = [...new Set(wordLetters)];
    const isPlain = spec.difficulty.decoys === 'none';
    const source = isPlain ? withoutInitials(wordLetters, spec.words) : wordLetters;
    this.bag = isPlain ? [] : rareLetters(this.letters, wordLetters, free, random);
    while (this.bag.length < free) this.bag.push(random.pick(source));
  }

  /** The cells follow those of the last call, in reading order. */
  fill(next: Int32Array): void {
    for (let i = 0; i < next.length; i++) {
      const cell = next[i];
      if (this.cells[cell] !== FREE) {
        this.rude.advance(cell);
        this.copies.advance(cell);
      } else if (!this.drawFromBag(cell) && !this.tryEach(cell, this.letters)) {
        this.tryEach(cell, nearbyLetters(this.spec));
      }
    }
  }

  private drawFromBag(cell: number): boolean {
    for (let draws = 0; draws < DRAWS; draws++) {
      const code = this.random.take(this.bag);
      if (this.tryLetter(cell, code)) return true;
      this.bag.push(code);
    }
    return false;
  }

  private tryEach(cell: number, codes: number[]): boolean {
    return this.random.shuffle(codes).some((code) => this.tryLetter(cell, code));
  }

  private tryLetter(cell: number, code: number): boolean {
    this.cells[cell] = code;
    this.rudeCells[cell] = this.spec.forbidden.rudeCode(code);
    return this.rude.allows(cell) && this.copies.allows(cell);
  }
}

/** Every letter twice where there is room, the rarest first, so that a rare letter does not give its word away. */
function rareLetters(
  letters: readonly number[],
  wordLetters: readonly number[],
  free: number,
  random: Random,
): number[] {
  const counts = letters.map(() => 0);
  for (let i = 0; i < wordLetters.length; i++) counts[wordLetters[i]]++;
  const decoys = random.shuffle([...letters]).sort((a, b) => counts[a] - counts[b]);
  return [...decoys, ...decoys].slice(0, Math.max(Math.min(letters.length, free), free >> 2));
}

/** Leaves out the letters that start a word, so that a beginner meets no false starts. */
function withoutInitials(wordLetters: number[], words: PuzzleSpec['words']): number[] {
  const initials = new Set(words.map(([first]) => first));
  const others = wordLetters.filter((code) => !initials.has(code));
  return new Set(others).size >= MIN_DISTINCT_LETTERS ? others : wordLetters;
}

/** Other letters of the same script and case, for lists with so few letters that each of them would spell a word. */
function nearbyLetters({ alphabet, options }: PuzzleSpec): number[] {
  const first = alphabet.letters[0].normalize('NFD').codePointAt(0) ?? 0;
  const near = Array.from({ length: 51 }, (_, index) => String.fromCodePoint(first + index - 25));
  return alphabet.encode(
    near.filter((letter) => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(letter) && inCase(letter, options) === letter),
  );
}
