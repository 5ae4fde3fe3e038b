import type { Problem, Span } from '../common/problem';

export type Direction = 'E' | 'S' | 'SE' | 'NE' | 'W' | 'N' | 'NW' | 'SW';

export interface PuzzleOptions {
  title?: string;
  /** A side that is absent is sized to fit. */
  width?: number;
  height?: number;
  /** E and S by default. */
  directions?: Direction[];
  case?: 'upper' | 'lower';
  /** Derived from the words by default. */
  seed?: string;
  placement?: 'search' | 'classic';
  effort?: 'normal' | 'high';
  phrases?: boolean;
  accents?: 'keep' | 'strip' | 'expand';
  /** `rectangle` (the default), `circle`, `heart`, `star`, `diamond` or `triangle`. */
  shape?: string;
  message?: string;
  language?: string;
}

export interface Position {
  /** 0-based. */
  row: number;
  /** 0-based. */
  column: number;
}

export interface Placement extends Position {
  /** As it was given. */
  word: string;
  direction: Direction;
}

export interface Puzzle {
  /** `[row][column]`; null lies outside the shape. */
  cells: (string | null)[][];
  /** In the order of the words. */
  placements: Placement[];
  seed: string;
}

export interface Size {
  width: number;
  height: number;
}

export interface PuzzleProblem extends Problem {
  /** On `no-room`: a size that was tried with the same words and options, and worked. */
  size?: Size;
}

export interface PuzzleResult {
  /** Absent where a problem is an error. */
  puzzle?: Puzzle;
  problems: PuzzleProblem[];
}

export interface PuzzleControl {
  signal?: AbortSignal;
  /** Called now and then with a share from 0 to 1 that never falls. */
  onProgress?(done: number): void;
}

export interface Word extends Span {
  text: string;
}

export interface WordList {
  words: Word[];
  options: PuzzleOptions;
  problems: Problem[];
}

export interface Book {
  title?: string;
  lists: WordList[];
}
