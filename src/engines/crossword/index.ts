// Joins words into a crossword.
export { CROSSWORD_CHECKS } from './checks';
export { enclosedGaps, largestGap, MAX_NEAT_GAP } from './gaps';
export { generateCrossword, type CrosswordResult } from './generate';
export { toCrosswordSheet, type CrosswordEntry, type CrosswordSheet } from './sheet';
