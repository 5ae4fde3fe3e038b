// Letters in rows and columns, as word searches and crosswords both have them.
import { phrase } from './phrase';
import { problem, type Problem } from './problem';
import type { Span } from './span';
import { clip, normalizeText } from './text';

export type Direction = 'E' | 'S' | 'SE' | 'NE' | 'W' | 'N' | 'NW' | 'SW';

export interface Position {
  /** 0-based. */
  row: number;
  /** 0-based. */
  column: number;
}

/** A straight run of cells, both ends included. */
export interface Stroke {
  from: Position;
  to: Position;
}

export interface Placement extends Position {
  /** As it was given. */
  word: string;
  direction: Direction;
  /** In a crossword, the number in its first square. */
  number?: number;
}

export interface Puzzle {
  /** `[row][column]`; null lies outside the shape, or is a crossword's empty square. */
  cells: (string | null)[][];
  /** In the order of the words. */
  placements: Placement[];
  seed: string;
}

export interface Size {
  width: number;
  height: number;
}

export function fitsIn(size: Size, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

export function sizeOfGrid({ cells }: Pick<Puzzle, 'cells'>): Size {
  return { width: cells[0].length, height: cells.length };
}

/** Rows down and columns across for one letter. The first four are the axes, and each of the rest reverses one. */
export const STEPS: Readonly<Record<Direction, readonly [number, number]>> = {
  E: [0, 1],
  S: [1, 0],
  SE: [1, 1],
  NE: [-1, 1],
  W: [0, -1],
  N: [-1, 0],
  NW: [-1, -1],
  SW: [1, -1],
};
export const DIRECTIONS = Object.keys(STEPS) as readonly Direction[];

export function advance({ row, column }: Position, direction: Direction, steps: number): Position {
  const [down, across] = STEPS[direction];
  return { row: row + down * steps, column: column + across * steps };
}

export function cellsOf({ from, to }: Stroke): Position[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, i) => ({
    row: from.row + i * Math.sign(down),
    column: from.column + i * Math.sign(across),
  }));
}

/** A word as a message quotes it. */
export function clipWord({ text }: { text: string }): string {
  return clip(normalizeText(text));
}

/** The error for a word that is longer than the grid's longest line, if it is. */
export function tooLongFor(room: number, word: Span & { text: string; letters: string[] }): Problem | undefined {
  const { length } = word.letters;
  if (length <= room) return undefined;
  const text = phrase(
    '“{0}” has {1} letters, but the grid has room for only {2} in a line.',
    clipWord(word),
    length,
    room,
  );
  return problem('error', 'too-long', word, text);
}

export const MIRRORED: Readonly<Record<Direction, Direction>> = {
  E: 'W',
  S: 'S',
  SE: 'SW',
  NE: 'NW',
  W: 'E',
  N: 'N',
  NW: 'NE',
  SW: 'SE',
};

/** The puzzle with left and right exchanged. */
export function mirror({ cells, placements, seed }: Puzzle): Puzzle {
  return {
    cells: cells.map((row) => row.toReversed()),
    placements: placements.map((each) => ({
      ...each,
      column: cells[0].length - 1 - each.column,
      direction: MIRRORED[each.direction],
    })),
    seed,
  };
}

/** Numbers the letters as they are met, from 0. */
export class Alphabet {
  readonly letters: string[] = [];
  private readonly codes = new Map<string, number>();

  code(letter: string): number {
    let code = this.codes.get(letter);
    if (code === undefined) this.codes.set(letter, (code = this.letters.push(letter) - 1));
    return code;
  }

  encode(letters: readonly string[]): number[] {
    // `map` gives another kind of array once it is optimised, and every hot loop would then be compiled again.
    const codes: number[] = [];
    for (const letter of letters) codes.push(this.code(letter));
    return codes;
  }
}
