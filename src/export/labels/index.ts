// The words that stand around a puzzle, on paper and on screen. The play views use them, so no font is imported here.
export { labelsFor } from './languages';
export type { Labels } from './types';
export * from './wording';
