/**
 * Where a word lies, in one number, as there are many thousands of them: the word's index, its axis (0 across, 1 down),
 * its row or column, the place of its first letter in that line, and how many words it crosses.
 */
export type PackedPlace = number;

export const packPlace = (word: number, axis: number, line: number, start: number, crossings: number): PackedPlace =>
  word | (axis << 8) | (line << 9) | (start << 18) | (Math.min(crossings, 15) << 27);
export const wordOf = (at: PackedPlace): number => at & 255;
export const axisOf = (at: PackedPlace): number => (at >> 8) & 1;
export const lineOf = (at: PackedPlace): number => (at >> 9) & 511;
export const startOf = (at: PackedPlace): number => (at >> 18) & 511;
export const crossingsOf = (at: PackedPlace): number => at >> 27;

/** 30 bits that look random, and differ with the word and its place. */
export function hashOf(at: PackedPlace, salt: number): number {
  const mixed = Math.imul((at & 0x7ffffff) ^ salt, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}
