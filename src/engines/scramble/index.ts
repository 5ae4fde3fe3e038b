// The puzzles that have no grid: mixed-up letters, and words to match with mixed-up clues.
export type { MatchedWord, MatchingSheet, ScrambledWord, ScrambleSheet } from './types';
