// The puzzles that have no grid: mixed-up letters, and words to match with mixed-up clues.
export { SCRAMBLE_CHECKS } from './checks';
export { toMatchingSheet, type MatchingSheet } from './matching';
export { withScrambles } from './mix';
export { toScrambleSheet, type ScrambledWord, type ScrambleSheet } from './sheet';
