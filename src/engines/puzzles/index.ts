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
export { kindOf, makeSheet, showOf, takesOption, type KindName, type Sheet, type SheetResult } from './kinds';
export { optionsNamed, PUZZLE_OPTIONS, type PuzzleOptions } from './options';
export { pinOptions } from './pinOptions';
export { paperSize, readPaper } from './paperSize';
export { PRINT_OPTIONS, printOptionNames, type PrintOptions } from './printOptions';
export { legacySeed } from './legacySeed';
