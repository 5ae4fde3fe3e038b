/** What a level decides about a word search, beside its directions. */
export interface Difficulty {
  /** Letters to cells in a grid that is fitted to its words. */
  density: number;
  /** The share of words that try to cross another. The others prefer empty cells. */
  crossingShare: number;
  /** What in the filler misleads: nothing, the words' rare letters, or their beginnings too. */
  decoys: 'none' | 'letters' | 'beginnings';
}

export const LEVELS = {
  easy: { density: 0.38, crossingShare: 0, decoys: 'none' },
  medium: { density: 0.52, crossingShare: 0.3, decoys: 'letters' },
  hard: { density: 0.52, crossingShare: 1, decoys: 'beginnings' },
} as const satisfies Record<string, Difficulty>;

export type Level = keyof typeof LEVELS;
