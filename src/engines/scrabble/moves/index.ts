// Finding, ranking and choosing plays on a board.
export { chooseMove, COMPUTER_LEVELS, type ComputerMove, type ChooseOptions, type ComputerLevel } from './choose';
export { findMoves } from './find';
export { rankMoves, playValue, type RankOptions } from './rank';
export type { Move, TurnPosition, RankedExchange, RankedMove, Ranking } from './types';
export { placedBy } from './withMove';
