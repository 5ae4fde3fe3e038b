import type { Lexicon } from '../../engines/lexicon';
import { placedBy, rankMoves, type Board, type TurnPosition } from '../../engines/scrabble';
import type { MoveAction } from './actions';

const DEFAULT_LIMIT = 20;

/** A move that the player could make. For an exchange, `at` is absent and `word` holds the tiles. */
export interface Suggestion {
  at?: string;
  word: string;
  points: number;
  leave: string;
  /** The points, plus what the leave is worth. */
  value: number;
  action: MoveAction;
}

export interface BestPlays {
  /** The board that the moves are made on. */
  board: Board;
  /** The best first. */
  suggestions: Suggestion[];
  /** The tile set has no learned values, so the order is by points. */
  byPoints: boolean;
}

export function advise(
  position: TurnPosition,
  language: string,
  lexicon: Lexicon,
  { limit = DEFAULT_LIMIT, rudeWords = false }: { limit?: number; rudeWords?: boolean },
): BestPlays {
  const { board } = position;
  const { moves, exchange, byPoints } = rankMoves(position, lexicon, { limit, rudeWords });
  const suggestions = moves.map((move): Suggestion => ({
    ...move,
    action: { type: 'play', placed: placedBy(move, board, language) },
  }));
  if (exchange) {
    const { exchange: tiles, leave, value } = exchange;
    suggestions.push({ word: tiles, points: 0, leave, value, action: { type: 'exchange', tiles } });
  }
  return { board, byPoints, suggestions: suggestions.sort((a, b) => b.value - a.value).slice(0, limit) };
}
