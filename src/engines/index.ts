// The public API. docs/api.md describes it, and test/unit/api.test.ts pins its names.
export type { Problem } from './common/problem';

export {
  duel,
  scoreWord,
  type Duel,
  type Score,
  type ScoredWord,
  type ScoreOptions,
  type Tile,
} from './scrabble/score';
export { readLexicon, type Lexicon } from './scrabble/lexicon/lexicon';

export { parseBook, parseWordList } from './wordSearch/list/parse';
export { generatePuzzle } from './wordSearch/generator/generate';
export type {
  Book,
  Direction,
  Placement,
  Puzzle,
  PuzzleControl,
  PuzzleOptions,
  PuzzleProblem,
  PuzzleResult,
  Word,
  WordList,
} from './wordSearch/types';

export { scoreRolls } from './bowling/score';
export { parseGames } from './bowling/log';
export type { BowlingOptions, Frame, Game, GameScore } from './bowling/types';
