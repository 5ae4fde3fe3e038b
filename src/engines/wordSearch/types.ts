import type { Direction, Problem, Puzzle } from '../common';
import type { ListOptions } from '../wordList';
import type { Level } from './levels';

export interface WordSearchOptions extends ListOptions {
  /** Presets the directions, the size, the crossings and the decoys. */
  level?: Level;
  /** A side that is absent is sized to fit. */
  width?: number;
  height?: number;
  /** E and S by default, unless the level has others. */
  directions?: Direction[];
  placement?: 'search' | 'classic';
  effort?: 'normal' | 'high';
  /** `rectangle` (the default), `circle`, `heart`, `star`, `diamond`, `triangle`, an emoji, a letter or a number. */
  shape?: string;
  message?: string;
}

export interface PuzzleResult {
  /** Absent where a problem is an error. */
  puzzle?: Puzzle;
  problems: Problem[];
}
