// Makes and solves word searches.
export { wordSearchChecks } from './checks';
export { enlargeFixes, resizeFix } from './fixes';
export { generatePuzzle } from './generator/generate';
export { allowedDirections } from './geometry';
export type { Level } from './levels';
export { WORD_SEARCH_OPTIONS, writeSize } from './options';
export { answerCells, toWordSearchSheet, type WordSearchSheet } from './sheet';
export type { PuzzleResult, WordSearchOptions } from './types';
export { solvePuzzle, type SolvedWord } from './solve';
