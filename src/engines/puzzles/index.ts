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
export { newSeed } from '../common';
export { showOf } from './clues';
export { kindOf, type Sheet, type SheetResult } from './kinds';
export { KIND_NAMES, PUZZLE_OPTIONS, type KindName, type PuzzleOptions } from './options';
export { pinOptions } from './pinOptions';
export { paperSize, readPaper } from './paperSize';
export { PRINT_OPTIONS, type PrintOptions } from './printOptions';
export { legacySeed } from './legacySeed';
