import type { SheetBase, SheetWord, Stroke } from '../common';

/** `from` is the square of its first letter, which bears its number. */
export interface CrosswordEntry extends SheetWord, Stroke {
  number: number;
  axis: 'across' | 'down';
}

/** Its words are the across ones by number, then the down ones. */
export interface CrosswordSheet extends SheetBase<CrosswordEntry> {
  kind: 'crossword';
  /** `[row][column]`, with null for an empty square. */
  cells: (string | null)[][];
}
