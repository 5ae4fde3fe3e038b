// Joins words into a crossword.
export type { CrosswordEntry, CrosswordSheet } from './types';
