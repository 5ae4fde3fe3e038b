// The puzzles that have no grid: mixed-up letters, and words to match with mixed-up clues.
export { SCRAMBLE_CHECKS } from './checks';
export { toMatchingSheet } from './matching';
export { withScrambles } from './mix';
export { toScrambleSheet } from './sheet';
export type { MatchedWord, MatchingSheet, ScrambledWord, ScrambleSheet } from './types';
