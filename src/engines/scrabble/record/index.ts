// A game on a board, and its record in GCG.
export * from '../board';
export * from '../rack';
