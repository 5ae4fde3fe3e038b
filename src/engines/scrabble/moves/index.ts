// Finding and ranking plays on a board.
export { findMoves } from './find';
export { MoveFinder } from './finder';
export { playValue } from './playValue';
export type * from './types';
export { learnedLeaves } from './leaves';
export { placedBy, withMove } from './withMove';
