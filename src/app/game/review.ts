import { run, type PuzzleControl, type Work } from '../../engines/common';
import type { Lexicon } from '../../engines/lexicon';
import {
  boardAfter,
  isMove,
  playValue,
  readRack,
  tilesUsed,
  withdrawnPlays,
  without,
  writeTiles,
  type GameRecord,
} from '../../engines/scrabble';
import { advise, type Suggestion } from './advice';

export interface ReviewedTurn {
  /** An index into the record's turns. */
  step: number;
  /** Absent where the rack had no move. */
  best?: Suggestion;
  /** How much more the best move was worth than the one made, leaves included. Never below 0. */
  givenUp: number;
}

export interface Review {
  turns: ReviewedTurn[];
  /** How many moves were left out, since not all of their rack or their tiles is known. */
  skipped: number;
  byPoints: boolean;
}

export function reviewGame(
  record: GameRecord,
  lexicon: Lexicon,
  rudeWords: boolean,
  control: PuzzleControl = {},
): Promise<Review> {
  return run(reviewing(record, lexicon, rudeWords), control);
}

function* reviewing(record: GameRecord, lexicon: Lexicon, rudeWords: boolean): Work<Review> {
  const review: Review = { turns: [], skipped: 0, byPoints: false };
  const withdrawn = withdrawnPlays(record);
  let isBoardSure = true;
  for (const [step, turn] of record.turns.entries()) {
    if (!isMove(turn)) continue;
    yield step / record.turns.length;
    isBoardSure &&= turn.kind !== 'play' || turn.play !== undefined;
    const rack = readRack(turn.rack);
    const used = tilesUsed(turn);
    if (rack.length !== turn.held || !used || !isBoardSure) {
      review.skipped++;
      continue;
    }
    const position = { board: boardAfter(record, step), rack: turn.rack, players: record.players.length };
    const { suggestions, byPoints } = advise(position, record.tiles, lexicon, { limit: 1, rudeWords });
    // A withdrawn play counts as a pass.
    const made =
      turn.play && withdrawn.has(turn.play)
        ? { points: 0, leave: turn.rack }
        : { points: turn.points, leave: writeTiles(without(rack, used)) };
    const best = suggestions.at(0);
    review.byPoints = byPoints;
    review.turns.push({ step, best, givenUp: best ? Math.max(0, best.value - playValue(position, made, lexicon)) : 0 });
  }
  return review;
}
