import { DIRECTIONS, STEPS, type Position, type Random, type Size } from '../../common';
import { shapeMask } from '../geometry';

export const FREE = -1;
export const WALL = -2;
export const NOWHERE = -1;

/**
 * A grid while words are put on it and taken off again. Letters are codes, words and directions are indexes.
 *
 * The cells lie in one row, with a wall between grid rows and around the shape, so a direction is a fixed step and no
 * bounds need checking. Each letter has a bit plane of the cells that hold it, which lets `fits` test 32 starts at once.
 */
export class LetterGrid {
  readonly stride: number;
  /** The cells inside the shape, in reading order. */
  readonly inside: Int32Array;
  /** The first cells of the groups of 32 that cover the grid. */
  readonly chunks: Int32Array;
  /** For each of `DIRECTIONS`, the distance to the next cell. */
  readonly step: Int32Array;
  readonly cells: Int32Array;
  /** For each word, its first cell or `NOWHERE`. */
  readonly start: Int32Array;
  readonly direction: Int32Array;
  usedCells = 0;
  placedLetters = 0;
  /** A count of the work done so far, which stands in for time. */
  effort = 0;

  /** Every letter of every word is a link. `firstLink` and `nextLink` chain those that share a cell, and end at -1. */
  readonly firstLink: Int32Array;
  readonly nextLink: Int32Array;
  readonly wordOfLink: Int32Array;
  private readonly linkOfWord: Int32Array;
  private readonly origin: number;
  private readonly free: Int32Array;
  private readonly planes: Int32Array;

  constructor(
    readonly words: readonly (readonly number[])[],
    letterCount: number,
    readonly size: Size,
    shape: string | undefined,
    isMirrored: boolean,
  ) {
    const stride = (this.stride = size.width + 1);
    this.origin = (stride + 96) & ~31;
    this.step = new Int32Array(DIRECTIONS.map((name) => STEPS[name][0] * stride + STEPS[name][1]));
    this.cells = new Int32Array(2 * this.origin + size.height * stride).fill(WALL);
    this.free = new Int32Array((this.cells.length >> 5) + 2);
    this.planes = new Int32Array(this.free.length * letterCount);
    this.inside = this.open(shapeMask(shape, size, isMirrored));
    this.chunks = new Int32Array(Math.ceil((size.height * stride) / 32)).map((_, index) => this.origin + 32 * index);

    this.start = new Int32Array(words.length).fill(NOWHERE);
    this.direction = new Int32Array(words.length);
    this.linkOfWord = new Int32Array(words.length + 1);
    words.forEach(({ length }, word) => (this.linkOfWord[word + 1] = this.linkOfWord[word] + length));
    this.firstLink = new Int32Array(this.cells.length).fill(-1);
    this.nextLink = new Int32Array(this.linkOfWord[words.length]);
    this.wordOfLink = new Int32Array(this.nextLink.length);
    words.forEach((_, word) => this.wordOfLink.fill(word, this.linkOfWord[word], this.linkOfWord[word + 1]));
  }

  cellAt(row: number, column: number): number {
    return this.origin + row * this.stride + column;
  }

  position(cell: number): Position {
    return { row: Math.floor((cell - this.origin) / this.stride), column: (cell - this.origin) % this.stride };
  }

  /** Bit `i` is set where the word can start at cell `chunk + i`: each of its cells is free or holds its letter. */
  fits(codes: readonly number[], step: number, chunk: number): number {
    const { free, planes } = this;
    let starts = -1;
    for (let i = 0, cell = chunk; i < codes.length && starts !== 0; i++, cell += step) {
      const at = cell >> 5;
      const plane = codes[i] * free.length + at;
      // Shift counts wrap at 32, so the upper half is shifted in two steps, which gives 0 when the cell is aligned.
      starts &= ((free[at] | planes[plane]) >>> cell) | (((free[at + 1] | planes[plane + 1]) << 1) << ~cell);
    }
    return starts;
  }

  /** Like `fits`, for the starts where a word of this length would touch no other. */
  vacant(length: number, step: number, chunk: number): number {
    let starts = -1;
    for (let i = 0, cell = chunk; i < length && starts !== 0; i++, cell += step) {
      starts &= (this.free[cell >> 5] >>> cell) | ((this.free[(cell >> 5) + 1] << 1) << ~cell);
    }
    return starts;
  }

  /** How many of a word's cells would be shared with other words. */
  overlap(length: number, start: number, step: number): number {
    let shared = 0;
    for (let i = 0; i < length; i++) shared += ~this.cells[start + i * step] >>> 31;
    return shared;
  }

  place(word: number, start: number, direction: number): void {
    const codes = this.words[word];
    const step = this.step[direction];
    for (let i = 0, cell = start, link = this.linkOfWord[word]; i < codes.length; i++, cell += step, link++) {
      if (this.firstLink[cell] < 0) {
        this.cells[cell] = codes[i];
        this.flip(cell, codes[i]);
        this.usedCells++;
      }
      this.nextLink[link] = this.firstLink[cell];
      this.firstLink[cell] = link;
    }
    this.start[word] = start;
    this.direction[word] = direction;
    this.placedLetters += codes.length;
  }

  remove(word: number): void {
    const { firstLink, nextLink } = this;
    const codes = this.words[word];
    const step = this.step[this.direction[word]];
    for (
      let i = 0, cell = this.start[word], link = this.linkOfWord[word];
      i < codes.length;
      i++, cell += step, link++
    ) {
      let before = firstLink[cell];
      if (before === link) {
        firstLink[cell] = nextLink[link];
      } else {
        while (nextLink[before] !== link) before = nextLink[before];
        nextLink[before] = nextLink[link];
      }
      if (firstLink[cell] < 0) {
        this.cells[cell] = FREE;
        this.flip(cell, codes[i]);
        this.usedCells--;
      }
    }
    this.start[word] = NOWHERE;
    this.placedLetters -= codes.length;
  }

  /** The cells at a placed word's two ends, the lower first. */
  ends(word: number): [number, number] {
    const first = this.start[word];
    const last = first + (this.words[word].length - 1) * this.step[this.direction[word]];
    return first < last ? [first, last] : [last, first];
  }

  unplaced(): number[] {
    return this.words.map((_, word) => word).filter((word) => this.start[word] === NOWHERE);
  }

  /** Returns a function that puts every word back where it is now. */
  snapshot(): () => void {
    const [start, direction] = [this.start.slice(), this.direction.slice()];
    return () => {
      for (let word = 0; word < start.length; word++) if (this.start[word] !== NOWHERE) this.remove(word);
      for (let word = 0; word < start.length; word++)
        if (start[word] !== NOWHERE) this.place(word, start[word], direction[word]);
    };
  }

  /** Frees the cells of a shape, and lists them. */
  private open(mask: Uint8Array): Int32Array {
    const inside = new Int32Array(mask.length);
    let count = 0;
    for (let index = 0; index < mask.length; index++) {
      if (!mask[index]) continue;
      const cell = (inside[count++] = this.origin + index + Math.floor(index / this.size.width));
      this.cells[cell] = FREE;
      this.free[cell >> 5] |= 1 << cell;
    }
    return inside.subarray(0, count);
  }

  private flip(cell: number, code: number): void {
    this.free[cell >> 5] ^= 1 << cell;
    this.planes[code * this.free.length + (cell >> 5)] ^= 1 << cell;
  }
}

/** The index of the lowest set bit. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The index of one of the set bits, each as likely as the next. */
export function randomBit(bits: number, random: Random): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  for (let skip = random.below(count); skip > 0; skip--) bits &= bits - 1;
  return lowestBit(bits);
}
