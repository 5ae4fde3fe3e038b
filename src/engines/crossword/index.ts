// Joins words into a crossword.
export { CROSSWORD_CHECKS } from './checks';
export { generateCrossword } from './generate';
export { toCrosswordSheet } from './sheet';
export type { CrosswordEntry, CrosswordResult, CrosswordSheet } from './types';
