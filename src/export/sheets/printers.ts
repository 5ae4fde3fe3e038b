import type { PrintOptions, Sheet } from '../../engines/puzzles';
import { paragraphsOf, type Labels } from '../labels';
import { CROSSWORD } from './crossword';
import { MATCHING } from './matching';
import type { SheetContent, SheetPrinter } from './printer';
import { SCRAMBLE } from './scramble';
import { WORD_SEARCH } from './wordSearch';

const PRINTERS: { [Kind in Sheet['kind']]: SheetPrinter<Extract<Sheet, { kind: Kind }>> } = {
  'word-search': WORD_SEARCH,
  crossword: CROSSWORD,
  scramble: SCRAMBLE,
  matching: MATCHING,
};

export function printerOf({ kind }: Sheet): SheetPrinter<Sheet> {
  return PRINTERS[kind];
}

/** What the kind prints of a puzzle, with the list's own note. */
export function puzzleContent(sheet: Sheet, labels: Labels, options: PrintOptions): SheetContent {
  return { ...printerOf(sheet).puzzle(sheet, labels, options), note: paragraphsOf(sheet.note) };
}
