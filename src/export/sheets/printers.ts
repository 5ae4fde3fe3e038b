import type { Sheet } from '../../engines/puzzles';
import { CROSSWORD } from './crossword';
import { MATCHING } from './matching';
import type { SheetPrinter } from './printer';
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
