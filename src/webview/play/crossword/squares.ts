import { cellsOf } from '../../../engines/common';
import type { CrosswordEntry, CrosswordSheet } from '../../../engines/crossword';
import { clueOf } from '../../../export/labels';

/** What a solver has written. It is stored, so a change here needs a migration. */
export interface CrosswordMoves {
  /** By square. */
  letters: Partial<Record<number, string>>;
  /** The squares that Check found wrong, until they are changed. */
  wrong: number[];
  /** The entries that Check found right or that were revealed, until they are changed. 0.2.0 stored none. */
  right?: number[];
}

/** Where typing goes: a square, and the index of one of the entries that run through it. */
export interface Cursor {
  square: number;
  entry: number;
}

/** An empty letter clears the square. */
export type Change = readonly [square: number, letter: string];

/** How a crossword's squares hang together. A square is its row times the width, plus its column. */
export class Squares {
  readonly width: number;
  /** By entry: its squares, from its first letter on. */
  readonly paths: number[][];
  /** By square: the one or two entries through it, the across one first. */
  readonly entriesAt = new Map<number, number[]>();
  private readonly given: Set<number>;

  constructor(private readonly sheet: CrosswordSheet) {
    this.width = sheet.cells[0].length;
    this.paths = sheet.words.map((word) => cellsOf(word).map(({ row, column }) => row * this.width + column));
    this.paths.forEach((path, entry) => {
      for (const square of path) this.entriesAt.set(square, [...(this.entriesAt.get(square) ?? []), entry]);
    });
    this.given = new Set(sheet.marksFirstLetters ? this.paths.map(([first]) => first) : []);
  }

  answer(square: number): string {
    return this.sheet.cells[Math.floor(square / this.width)][square % this.width] ?? '';
  }

  isGiven(square: number): boolean {
    return this.given.has(square);
  }

  letter({ letters }: CrosswordMoves, square: number): string {
    // The list's `case` may have changed since the letter was written.
    const [own, answer] = [letters[square] ?? '', this.answer(square)];
    return this.isGiven(square) || own.toUpperCase() === answer.toUpperCase() ? answer : own;
  }

  /** What a key or a paste writes along the cursor's word, and where the cursor goes then. */
  type(
    before: CrosswordMoves,
    cursor: Cursor,
    text: string,
    read: (text: string) => string[],
  ): { changes: Change[]; next: Cursor } {
    const path = this.paths[cursor.entry];
    const place = path.indexOf(cursor.square);
    // A vowel sign or an accent that is typed after its letter joins that.
    const base = /^\p{M}/u.test(text)
      ? path.findLastIndex((square, i) => i <= place && this.letter(before, square))
      : -1;
    const letters = read(base < 0 ? text : this.letter(before, path[base]) + text);
    let from = base < 0 ? place : base;
    // A given letter may be typed again, or passed over.
    while (letters.length > 0 && this.isGiven(path[from]) && this.answer(path[from]) !== letters[0]) from++;
    const changes = letters.slice(0, path.length - from).map((letter, i): Change => [path[from + i], letter]);
    return { changes, next: this.along(cursor, from - place + changes.length) };
  }

  write(before: CrosswordMoves, changes: readonly Change[]): CrosswordMoves {
    const changed = new Map(changes.filter(([square]) => !this.isGiven(square)));
    const all: CrosswordMoves['letters'] = { ...before.letters, ...Object.fromEntries(changed) };
    const letters = Object.entries(all).filter(([, letter]) => letter);
    const after = {
      letters: Object.fromEntries(letters),
      wrong: before.wrong.filter((square) => !changed.has(square)),
    };
    const isKept = (square: number): boolean => this.letter(after, square) === this.letter(before, square);
    return { ...after, right: before.right?.filter((entry) => this.paths[entry].every(isKept)) };
  }

  check(moves: CrosswordMoves): CrosswordMoves {
    return { ...moves, wrong: this.mistakes(moves), right: [...this.solved(moves).keys()] };
  }

  reveal(before: CrosswordMoves, entry: number): CrosswordMoves {
    const after = this.write(
      before,
      this.paths[entry].map((square) => [square, this.answer(square)]),
    );
    return { ...after, right: [...new Set(after.right).add(entry)] };
  }

  /** The solved entries that the solver has been told of. Marking the others would give answers away as they are typed. */
  confirmed(moves: CrosswordMoves): Map<number, CrosswordEntry> {
    const solved = this.solved(moves);
    if (solved.size === this.paths.length) return solved;
    return new Map([...solved].filter(([entry]) => moves.right?.includes(entry)));
  }

  /** By entry, the word that solves it. Where nothing but a word bank tells entries apart, any of its words does, once. */
  solved(moves: CrosswordMoves): Map<number, CrosswordEntry> {
    const { words, show } = this.sheet;
    const written = this.paths.map((path) => path.map((square) => this.letter(moves, square)).join());
    const solved = new Map(
      words.flatMap((word, entry) => (written[entry] === word.letters.join() ? [[entry, word] as const] : [])),
    );
    const unclued = [...words.keys()].filter((entry) => !solved.has(entry) && !clueOf(words[entry], show));
    const spare = new Map(unclued.map((entry) => [words[entry].letters.join(), words[entry]]));
    for (const entry of unclued) {
      const word = spare.get(written[entry]);
      if (word && spare.delete(written[entry])) solved.set(entry, word);
    }
    return solved;
  }

  /** The written squares that belong to no solved entry, and differ from the key. */
  mistakes(moves: CrosswordMoves): number[] {
    const solved = this.solved(moves);
    return [...this.entriesAt].flatMap(([square, entries]) => {
      const isRight = ['', this.answer(square)].includes(this.letter(moves, square));
      return isRight || entries.some((entry) => solved.has(entry)) ? [] : square;
    });
  }

  /** The cursor on a square, running the same way as before if a word does. */
  at(square: number, axis: CrosswordEntry['axis']): Cursor {
    const entries = this.entriesAt.get(square) ?? [];
    return { square, entry: entries.find((entry) => this.sheet.words[entry].axis === axis) ?? entries[0] };
  }

  /** The same square, along the word that crosses there. */
  turned({ square, entry }: Cursor): Cursor {
    return { square, entry: this.entriesAt.get(square)?.find((other) => other !== entry) ?? entry };
  }

  /** The cursor moved by `steps` letters along its word, or back, and no further than the word's ends. */
  along({ square, entry }: Cursor, steps: number): Cursor {
    const path = this.paths[entry];
    return { square: path[Math.max(0, Math.min(path.indexOf(square) + steps, path.length - 1))], entry };
  }

  /** The next square in a direction, over any gap. */
  beyond(cursor: Cursor, [down, across]: readonly [number, number]): Cursor {
    let [row, column] = [Math.floor(cursor.square / this.width) + down, (cursor.square % this.width) + across];
    const { cells } = this.sheet;
    for (; row >= 0 && row < cells.length && column >= 0 && column < this.width; row += down, column += across) {
      if (cells[row][column] !== null) return this.at(row * this.width + column, down ? 'down' : 'across');
    }
    return cursor;
  }

  startOf(entry: number): Cursor {
    return { square: this.paths[entry][0], entry };
  }
}
