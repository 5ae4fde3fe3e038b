import { MAX_SIDE } from './limits';
import { axisOf, lineOf, startOf, wordOf, type PackedPlace } from './packedPlace';

/** The first word starts here, which leaves room for the largest grid on every side of it. */
export const MIDDLE = MAX_SIDE + 2;
const SIDE = 2 * MIDDLE + 1;

// The states of a square, for a word on one axis. From `LETTER` on, it holds a letter that the word may cross.
const FREE = 0;
/** Empty, but beside a word or at its end. */
const BLOCKED = 1;
const TAKEN = 2;
const LETTER = 3;

/** The squares of a crossword while words are laid, and undone in reverse order. Letters are codes. */
export class WorkingGrid {
  /** By word: 1 where it has been laid. */
  readonly isLaid: Uint8Array;
  /** Each square twice: row by row for across words, then column by column for down words. */
  private readonly squares = new Uint16Array(2 * SIDE * SIDE);
  /** Pairs of a square and what it was before. */
  private readonly undoLog: Int32Array;
  private written = 0;
  private readonly undoMarks: number[] = [];

  constructor(private readonly words: readonly (readonly number[])[]) {
    this.isLaid = new Uint8Array(words.length);
    this.undoLog = new Int32Array(words.reduce((sum, { length }) => sum + 8 * (length + 1), 0));
  }

  /** How many words this one would cross here, or 0 where it would clash with one or touch it. */
  crossings(word: number, axis: number, line: number, start: number): number {
    const { squares } = this;
    const codes = this.words[word];
    if (start < 1 || start + codes.length >= SIDE || line < 1 || line >= SIDE - 1) return 0;
    const first = indexOf(axis, line, start);
    if (squares[first - 1] >= TAKEN || squares[first + codes.length] >= TAKEN) return 0;
    let count = 0;
    for (let i = 0; i < codes.length; i++) {
      const square = squares[first + i];
      if (square === FREE) continue;
      if (square !== LETTER + codes[i]) return 0;
      count++;
    }
    return count;
  }

  /** The letter here, if a word on this axis could cross it. Otherwise it is negative. */
  openLetter(axis: number, line: number, place: number): number {
    return this.squares[indexOf(axis, line, place)] - LETTER;
  }

  /** How far it is along a line to the first square that is not free, counting up to `most`. */
  gap(axis: number, line: number, place: number, step: number, most: number): number {
    const from = indexOf(axis, line, place);
    let distance = 0;
    while (distance < most && this.squares[from + step * distance] === FREE) distance++;
    return distance;
  }

  lay(at: PackedPlace): void {
    const { squares } = this;
    const codes = this.words[wordOf(at)];
    const along = indexOf(axisOf(at), lineOf(at), startOf(at));
    const across = indexOf(1 - axisOf(at), startOf(at), lineOf(at));
    this.undoMarks.push(this.written);
    this.isLaid[wordOf(at)] = 1;
    for (let i = 0; i < codes.length; i++) {
      if (squares[along + i] === FREE) this.write(across + i * SIDE, LETTER + codes[i]);
      this.write(along + i, TAKEN);
      this.block(along + i - SIDE);
      this.block(along + i + SIDE);
    }
    this.block(along - 1);
    this.block(along + codes.length);
    this.block(across - SIDE);
    this.block(across + codes.length * SIDE);
  }

  /** Takes back the word that was laid last. */
  undo(at: PackedPlace): void {
    const { squares, undoLog } = this;
    const mark = this.undoMarks.pop() ?? 0;
    for (let i = this.written - 2; i >= mark; i -= 2) squares[undoLog[i]] = undoLog[i + 1];
    this.written = mark;
    this.isLaid[wordOf(at)] = 0;
  }

  private block(index: number): void {
    if (this.squares[index] === FREE) this.write(index, BLOCKED);
  }

  private write(index: number, value: number): void {
    this.undoLog[this.written++] = index;
    this.undoLog[this.written++] = this.squares[index];
    this.squares[index] = value;
  }
}

function indexOf(axis: number, line: number, place: number): number {
  return (axis * SIDE + line) * SIDE + place;
}
