/**
 * A `mark` is an item's number or letter. A `blank` is a line to write on, and its text is the start of the answer. A
 * `picture` is an emoji or nothing. It is printed large, at the start of the text that follows it.
 */
export type Field = 'mark' | 'text' | 'bold' | 'blank' | 'picture';

/** In multiples of the list's size of type. */
export const PICTURE_SIZE = 3.4;

/** Clues, scrambles, pairs or answers: rows with the same fields, which line up. */
export interface Items {
  kind: 'items';
  /** It spans the columns, where that of a group stands in one. */
  heading?: string;
  fields: readonly Field[];
  groups: readonly { heading?: string; rows: readonly (readonly string[])[] }[];
  /** The most letters that a blank has to take. */
  blankLetters?: number;
  /** The index of the first field of a hint, which goes under its row where it would crowd it. */
  hintAt?: number;
  /** The fewest rows that are worth a column. */
  minRows: number;
}
