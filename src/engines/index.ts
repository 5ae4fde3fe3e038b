// The public API. docs/api.md describes it, and test/unit/api.test.ts pins its names.
export { parseGames, scoreRolls, type BowlingOptions, type Frame, type Game, type GameScore } from './bowling';
export type { Direction, Placement, Problem, Puzzle, PuzzleControl, ScoredWord } from './common';
export { readLexicon, type Lexicon } from './lexicon';
export { parseBook, parseWordList, type Book, type PuzzleOptions, type WordList } from './puzzles';
export { duel, scoreWord, type Duel, type Score, type ScoreOptions, type Tile } from './scrabble';
export type { Word } from './wordList';
export { generatePuzzle, type PuzzleProblem, type PuzzleResult } from './wordSearch';
