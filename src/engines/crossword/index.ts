// Joins words into a crossword.
export { CROSSWORD_CHECKS } from './checks';
export { generateCrossword, type CrosswordResult } from './generate';
export { toCrosswordSheet, type CrosswordEntry, type CrosswordSheet } from './sheet';
