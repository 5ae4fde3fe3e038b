import type { PrintOptions } from '../../engines/puzzles';
import type { Labels } from '../labels';
import type { Grid } from '../layout/figure';
import type { Listing } from '../layout/listing';
import type { Typesetting } from '../layout/style';

/** A cell of a grid, for a format that has tables of its own. */
export interface GridCell {
  letter?: string;
  number?: number;
  /** Part of an answer, or a first letter that is given away. */
  isMarked?: boolean;
  /** A gap that a crossword's words enclose. The look decides whether it is filled. */
  isBlack?: boolean;
}

/** Null is outside the grid's shape. */
export type GridTable = (GridCell | null)[][];

/** What is printed of a puzzle, or of its key, below the title. */
export interface SheetContent {
  /** In all its forms: drawn, as a table, and as plain text with a character or two in each cell. */
  grid?: { drawn(typesetting: Typesetting): Grid; asText(): (string | null)[][]; asTable(): GridTable };
  listings: Listing[];
  /** A line to write on, at the foot. */
  blank?: { label: string; letters: number };
  /** Paragraphs at the foot. */
  note?: readonly string[];
}

/** All that the formats need to know of one kind of puzzle. */
export interface SheetPrinter<Sheet> {
  puzzle(sheet: Sheet, labels: Labels, options: PrintOptions): SheetContent;
  /** A brief key gives answers by their numbers, and leaves the clues out. */
  key(sheet: Sheet, labels: Labels, options: PrintOptions & { isBrief: boolean }): SheetContent;
  /** For a book's page on how to play. */
  rules(sheet: Sheet, labels: Labels): string[];
  json(sheet: Sheet): object;
}
