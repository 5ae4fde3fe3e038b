import { writeTiles } from '../rack';
import { MoveFinder } from './finder';
import { LeaveEvaluator } from './leaveEvaluator';
import { withMove } from './withMove';
import type { LeaveModel } from './leaves';
import { rankWith } from './rank';
import type { TurnPosition, RankedMove } from './types';

/** How many of the most promising plays are tried on this turn, the opponent's, and the next. */
const SEARCH_WIDTHS = [16, 3, 1];

/**
 * With the bag empty, the unseen tiles are the opponent's rack, as any player can count. So the last plays are chosen
 * by looking ahead: the value of each is the lead that it gains by the end of the game.
 */
export function bestEndgameMove(
  finder: MoveFinder,
  position: TurnPosition,
  model: LeaveModel,
  rudeWords: boolean,
  depth = 0,
): RankedMove | undefined {
  const { moves } = rankWith(finder, position, model, { limit: SEARCH_WIDTHS[depth], rudeWords });
  if (depth + 1 === SEARCH_WIDTHS.length) return moves.at(0);
  const evaluator = new LeaveEvaluator(position, finder.set, model);
  const rack = writeTiles(evaluator.othersTiles);
  let best: RankedMove | undefined;
  for (const move of moves) {
    let { value } = move;
    if (move.leave) {
      const next = { board: withMove(position.board, move, finder.set), rack };
      const opponentFinder = MoveFinder.of(next.board, rack, finder.lexicon);
      const reply = opponentFinder && bestEndgameMove(opponentFinder, next, model, rudeWords, depth + 1);
      value = move.points - (reply?.value ?? evaluator.leaveValue(evaluator.othersTiles));
    }
    if (!best || value > best.value) best = { ...move, value };
  }
  return best;
}
