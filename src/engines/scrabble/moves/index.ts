// Finding, ranking and choosing plays on a board.
export { chooseMove, LEVELS, type Choice, type ChooseOptions, type Level } from './choose';
export { findMoves } from './find';
export { rankMoves, valueOf, type RankOptions } from './rank';
export type { Move, Position, RankedExchange, RankedMove, Ranking } from './types';
