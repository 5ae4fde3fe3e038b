import type { Random, Work } from '../../common';
import { inCase } from '../../wordList';
import { plantBeginnings } from './decoys';
import type { Attempt, Job } from './job';
import { FREE } from './letterGrid';
import { Lookout } from './lookout';
import { rudeWords } from './rudeWords';

/** How many letters a cell draws from the bag before it goes through the alphabet. */
const DRAWS = 6;
const CELLS_BETWEEN_PAUSES = 256;
/** Filler of fewer different letters than this would be a pattern. */
const FEWEST_PLAIN_LETTERS = 6;

/** Fills the free cells with letters like the words' own, none of which completes a copy of a word or a rude one. */
export function* addFiller(job: Job, attempt: Attempt): Work<void> {
  if (job.difficulty.decoys === 'beginnings') yield* plantBeginnings(job, attempt);
  const filler = new Filler(job, attempt);
  for (let first = 0; first < attempt.grid.inside.length; first += CELLS_BETWEEN_PAUSES) {
    filler.fill(attempt.grid.inside.subarray(first, first + CELLS_BETWEEN_PAUSES));
    yield;
  }
}

class Filler {
  private readonly cells: Int32Array;
  /** The cells as the rude-word matcher knows them. Filler avoids even the mild words that are no flaw elsewhere. */
  private readonly rudeCells: Int32Array;
  private readonly rude: Lookout;
  private readonly copies: Lookout;
  private readonly random: Random;
  /** The words' letters, each once. */
  private readonly letters: number[];
  private readonly bag: number[];

  constructor(
    private readonly job: Job,
    { grid: { cells, inside }, referee, random }: Attempt,
  ) {
    this.cells = cells;
    this.random = random;
    this.rudeCells = cells.slice();
    let free = 0;
    for (let i = 0; i < inside.length; i++) {
      if (cells[inside[i]] === FREE) free++;
      else this.rudeCells[inside[i]] = job.watchlist.rudeCode(cells[inside[i]]);
    }
    this.rude = new Lookout(this.rudeCells, referee.axes, rudeWords().matcher);
    this.copies = new Lookout(cells, referee.axes, job.watchlist.copies);

    const own = ([] as number[]).concat(...job.words);
    this.letters = [...new Set(own)];
    const isPlain = job.difficulty.decoys === 'none';
    const source = isPlain ? withoutInitials(own, job.words) : own;
    this.bag = isPlain ? [] : rareLetters(this.letters, own, free, random);
    while (this.bag.length < free) this.bag.push(random.pick(source));
  }

  /** The cells follow those of the last call, in reading order. */
  fill(next: Int32Array): void {
    for (let i = 0; i < next.length; i++) {
      const cell = next[i];
      if (this.cells[cell] !== FREE) {
        this.rude.pass(cell);
        this.copies.pass(cell);
      } else if (!this.drawFromBag(cell) && !this.tryEach(cell, this.letters)) {
        this.tryEach(cell, relatives(this.job));
      }
    }
  }

  private drawFromBag(cell: number): boolean {
    for (let draws = 0; draws < DRAWS; draws++) {
      const code = this.random.take(this.bag);
      if (this.suits(cell, code)) return true;
      this.bag.push(code);
    }
    return false;
  }

  private tryEach(cell: number, codes: number[]): boolean {
    return this.random.shuffle(codes).some((code) => this.suits(cell, code));
  }

  private suits(cell: number, code: number): boolean {
    this.cells[cell] = code;
    this.rudeCells[cell] = this.job.watchlist.rudeCode(code);
    return this.rude.allows(cell) && this.copies.allows(cell);
  }
}

/** Every letter twice where there is room, the rarest first, so that a rare one is no signpost to its word. */
function rareLetters(letters: readonly number[], own: readonly number[], free: number, random: Random): number[] {
  const counts = letters.map(() => 0);
  for (let i = 0; i < own.length; i++) counts[own[i]]++;
  const decoys = random.shuffle([...letters]).sort((a, b) => counts[a] - counts[b]);
  return [...decoys, ...decoys].slice(0, Math.max(Math.min(letters.length, free), free >> 2));
}

/** Filler that starts no word leads no beginner astray. */
function withoutInitials(own: number[], words: Job['words']): number[] {
  const initials = new Set(words.map(([first]) => first));
  const others = own.filter((code) => !initials.has(code));
  return new Set(others).size >= FEWEST_PLAIN_LETTERS ? others : own;
}

/** Other letters of the same script and case, for lists with so few letters that each of them would spell a word. */
function relatives({ alphabet, options }: Job): number[] {
  const first = alphabet.letters[0].normalize('NFD').codePointAt(0) ?? 0;
  const near = Array.from({ length: 51 }, (_, index) => String.fromCodePoint(first + index - 25));
  return alphabet.encode(
    near.filter((letter) => /^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(letter) && inCase(letter, options) === letter),
  );
}
