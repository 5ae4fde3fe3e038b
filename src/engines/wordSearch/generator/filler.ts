import type { Random, Work } from '../../common';
import { inCase } from '../../wordList';
import { addDecoyPrefixes } from './decoys';
import type { Attempt, PuzzleSpec } from './puzzleSpec';
import { legacyBag, naturalBag } from './fillerBags';
import { FREE } from './letterGrid';
import { IncrementalMatcher } from './incrementalMatcher';
import { rudeWords } from './rudeWords';

/** How many letters a cell draws from the bag before it goes through the alphabet. */
const DRAWS = 6;
const CELLS_BETWEEN_PAUSES = 256;

/** Fills the free cells with letters, none of which completes a copy of a word or a rude one. */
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
  /** The letters to go through where the bag has none that will do, each once. */
  private readonly letters: number[];
  private readonly bag: number[];

  constructor(
    private readonly spec: PuzzleSpec,
    { grid: { cells, inside }, validator, random }: Attempt,
  ) {
    this.cells = cells;
    this.random = random;
    this.rudeCells = cells.slice();
    const placed: number[] = [];
    for (let i = 0; i < inside.length; i++) {
      if (cells[inside[i]] === FREE) continue;
      placed.push(cells[inside[i]]);
      this.rudeCells[inside[i]] = spec.forbidden.rudeCode(cells[inside[i]]);
    }
    this.rude = new IncrementalMatcher(this.rudeCells, validator.axes, rudeWords().matcher);
    this.copies = new IncrementalMatcher(cells, validator.axes, spec.forbidden.copies);

    const free = inside.length - placed.length;
    const { isLatest } = spec.generation;
    this.bag = isLatest ? naturalBag(spec, placed, free, random) : legacyBag(spec, free, random);
    this.letters = [...new Set(isLatest ? spec.alphabet.letters.keys() : spec.words.flat())];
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

/** Other letters of the same script and case, for lists with so few letters that each of them would spell a word. */
function nearbyLetters({ alphabet, options }: PuzzleSpec): number[] {
  const first = alphabet.letters[0].normalize('NFD').codePointAt(0) ?? 0;
  const near = Array.from({ length: 51 }, (_, index) => String.fromCodePoint(first + index - 25));
  return alphabet.encode(
    near.filter((letter) => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(letter) && inCase(letter, options) === letter),
  );
}
