import type { Lexicon } from '../../lexicon';
import { readRack } from '../rack';
import { MoveFinder } from './finder';
import { rackCodes } from './rackStates';
import type { Move, TurnPosition } from './types';

/** A play's points, plus what its leave of this position's rack is worth. For an exchange or a pass, give 0 points. */
export function playValue(
  position: TurnPosition,
  { points, leave }: Pick<Move, 'points' | 'leave'>,
  lexicon: Lexicon,
): number {
  const finder = MoveFinder.of(position, lexicon)?.withLeaves();
  return points + (finder?.leaveValue(finder.rack.stateOf(rackCodes(readRack(leave), finder.rules.set))) ?? 0);
}
