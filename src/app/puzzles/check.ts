import { byPosition, withLazyFixes, type Problem, type TileLanguage } from '../../engines/common';
import { bookFixes, type PuzzleBook } from '../../engines/puzzles';
import { allProblems } from '../../engines/wordList';
import type { LexiconSource } from '../lexicons';
import { findMisspellings } from '../spelling/misspellings';
import { strayPrintOptions } from './printOptions';

/** A word list's problems with their fixes, and with `spelling` its hints too. It makes no puzzle, and so is quick. */
export async function checkList(
  book: PuzzleBook,
  spelling?: { lexicons: LexiconSource; tiles?: TileLanguage },
): Promise<Problem[]> {
  const read = readingProblems(book).map((found) => withLazyFixes(found, () => bookFixes(book, found)));
  const hints = spelling ? await findMisspellings(book, spelling.lexicons, spelling.tiles) : [];
  return [...read, ...hints].sort(byPosition);
}

/** What the text alone shows. */
export function readingProblems(book: PuzzleBook): Problem[] {
  return [...allProblems(book), ...strayPrintOptions(book)];
}
