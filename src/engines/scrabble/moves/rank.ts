import { isRude } from '../../common';
import { GraphLexicon, type Lexicon } from '../../lexicon';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import { MoveFinder } from './finder';
import { LeaveEvaluator } from './leaveEvaluator';
import { learnedLeaves, type LeaveModel } from './leaves';
import type { FoundPlay } from './shortlist';
import type { Move, TurnPosition, Ranking } from './types';

export interface RankOptions {
  /** How many plays to list; 20 by default. */
  limit?: number;
  /** Lets a play make a rude word, along its line or across it. Off by default. */
  rudeWords?: boolean;
}

/** The best plays by their points and by what they leave on the rack, and the best exchange. */
export function rankMoves(position: TurnPosition, lexicon: Lexicon, options: RankOptions = {}): Ranking {
  const finder = MoveFinder.of(position.board, position.rack, lexicon);
  return finder ? rankWith(finder, position, learnedLeaves(finder.set), options) : { moves: [], byPoints: true };
}

/** The value that `rankMoves` gives a play in this position. For an exchange or a pass, give 0 points. */
export function playValue(
  position: TurnPosition,
  { points, leave }: Pick<Move, 'points' | 'leave'>,
  lexicon: Lexicon,
): number {
  if (!(lexicon instanceof GraphLexicon)) return points;
  const evaluator = new LeaveEvaluator(position, lexicon.set, learnedLeaves(lexicon.set));
  return points + evaluator.leaveValue(readRack(leave).slice(0, RACK_SIZE));
}

export function rankWith(
  finder: MoveFinder,
  position: TurnPosition,
  model: LeaveModel | undefined,
  { limit = 20, rudeWords = false }: RankOptions,
): Ranking {
  const evaluator = new LeaveEvaluator(position, finder.set, model);
  const leaveValues = evaluator.leaveValues(finder.rack);
  const plays = finder.plays({
    limit,
    leaveValues,
    accepts: rudeWords ? undefined : (play) => hasNoRudeWord(finder, play),
  });
  const exchange = evaluator.bestExchange(finder.rack, leaveValues);
  return {
    moves: plays.map((play) => ({ ...finder.toMove(play), value: play.value })),
    ...(exchange && { exchange }),
    byPoints: !model,
  };
}

export function hasNoRudeWord(finder: MoveFinder, play: FoundPlay): boolean {
  return !finder.wordsOf(play).some((word) => isRude(word, finder.set.language));
}
