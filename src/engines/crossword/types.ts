import type { Problem, Puzzle, SheetBase, SheetWord, Stroke } from '../common';

export interface CrosswordResult {
  /** Absent where a problem is an error. Across is E, or W in a script that runs from the right, and down is S. */
  puzzle?: Puzzle;
  problems: Problem[];
}

/** `from` is the square of its first letter, which bears its number. */
export interface CrosswordEntry extends SheetWord, Stroke {
  number: number;
  axis: 'across' | 'down';
}

/** Its words are the across ones by number, then the down ones. */
export interface CrosswordSheet extends SheetBase<CrosswordEntry>, Puzzle {
  kind: 'crossword';
}
