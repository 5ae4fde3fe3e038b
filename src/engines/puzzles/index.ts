// Where a word list meets the puzzle engines: all options, and the table of kinds.
export {
  bookFixes,
  parseBook,
  parseWordList,
  readBook,
  type Book,
  type PuzzleBook,
  type PuzzleList,
  type WordList,
} from './book';
export { kindOf, type Sheet, type SheetResult } from './kinds';
export { PUZZLE_OPTIONS, type PuzzleOptions } from './options';
export { pinOptions } from './pinOptions';
