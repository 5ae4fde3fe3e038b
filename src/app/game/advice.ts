import type { Work } from '../../engines/common';
import type { GraphLexicon } from '../../engines/lexicon';
import {
  analyzing,
  MoveFinder,
  placedBy,
  readRack,
  without,
  writeTiles,
  type AnalyzedMove,
  type AnyMove,
  type ScoredPosition,
} from '../../engines/scrabble';
import type { MoveAction } from './actions';

const DEFAULT_LIMIT = 20;

/** The words that advice is given with. */
export interface AdviceWords {
  lexicon: GraphLexicon;
  rudeWords?: boolean;
}

/** A move that the player could make. */
export interface Suggestion extends Partial<Omit<AnalyzedMove, 'move'>> {
  move: AnyMove;
  points: number;
  leave: string;
  /** From the ranking alone: the points, plus what the leave is worth. */
  value?: number;
  action: MoveAction;
}

export interface BestPlays {
  position: ScoredPosition;
  /** The best first. */
  suggestions: Suggestion[];
  /** What the order rests on. It is `points` where the tile set has no learned values for leaves. */
  basis: 'points' | 'leaves' | 'simulation' | 'endgame';
  /** What `lookingAhead` would do. Absent once it is done, and where it cannot be. */
  ahead?: 'simulation' | 'endgame';
  /** The player must hold more tiles than the rack has. */
  isPartial?: boolean;
}

/** The quick ranking. */
export function advise(
  position: ScoredPosition,
  { lexicon, rudeWords }: AdviceWords,
  limit = DEFAULT_LIMIT,
): BestPlays {
  const finder = MoveFinder.of(position, lexicon, rudeWords)?.withLeaves();
  if (!finder) return { position, suggestions: [], basis: 'points' };
  const suggest = (move: AnyMove, value: number): Suggestion & { value: number } => ({
    ...toSuggestion(move, position, lexicon.set.language),
    value,
  });
  const ranked = finder.plays(limit).map((play) => suggest(finder.toMove(play), play.value));
  const exchange = finder.bestExchange();
  if (exchange) ranked.push(suggest({ exchange: exchange.exchange }, exchange.value));
  return {
    position,
    suggestions: ranked.sort((a, b) => b.value - a.value).slice(0, limit),
    basis: finder.isByPoints ? 'points' : 'leaves',
    ahead: finder.isEndgame ? 'endgame' : finder.canLookAhead ? 'simulation' : undefined,
    isPartial: finder.isRackPartial,
  };
}

/** Solves the endgame, or simulates the best plays. Where neither can be done, this is the quick ranking. */
export function* lookingAhead(position: ScoredPosition, words: AdviceWords): Work<BestPlays> {
  const finder = MoveFinder.of(position, words.lexicon, words.rudeWords);
  if (!finder?.canLookAhead) return advise(position, words);
  const analyzed = yield* analyzing(finder, position.totals[0] - position.totals[1]);
  const suggestions = analyzed
    .slice(0, DEFAULT_LIMIT)
    .map((each) => ({ ...each, ...toSuggestion(each.move, position, words.lexicon.set.language) }));
  return { position, suggestions, basis: finder.isEndgame ? 'endgame' : 'simulation' };
}

export function toSuggestion(move: AnyMove, { board, rack }: ScoredPosition, language: string): Suggestion {
  if (!move) return { move, points: 0, leave: rack, action: { type: 'pass' } };
  if ('exchange' in move) {
    const { exchange } = move;
    const leave = writeTiles(without(readRack(rack), readRack(exchange)));
    return { move, points: 0, leave, action: { type: 'exchange', tiles: exchange } };
  }
  const action = { type: 'play', placed: placedBy(move, board, language) } as const;
  return { move, points: move.points, leave: move.leave, action };
}
