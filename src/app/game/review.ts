import { partOf, type Work } from '../../engines/common';
import {
  bagSize,
  boardAfter,
  finalChance,
  isMove,
  isOver,
  Outlook,
  playValue,
  readRack,
  rulesOf,
  tilesUsed,
  totalsAfter,
  withdrawnPlays,
  without,
  writeTiles,
  type AnyMove,
  type GameRecord,
  type Turn,
} from '../../engines/scrabble';
import type { AdviceWords } from './advice';
import { MoveJudge, type Verdict } from './moveJudge';
import { isAfterTheEnd, positionAt } from './positionAt';

interface ReviewedTurn extends Verdict {
  /** An index into the record's turns. */
  step: number;
  /** The play was challenged off, and is judged as a pass. */
  isWithdrawn?: boolean;
}

export interface Review {
  turns: ReviewedTurn[];
  /** How many moves were left out, since not all of their rack or their tiles is known. */
  skipped: number;
  /** What the turns before the endgame were judged by. */
  basis: 'points' | 'leaves' | 'simulation';
  /** The first player's chance of winning after each move. Empty unless two play. */
  chances: { step: number; chance: number }[];
}

/** Compares each move of a record with the best. With `think`, those before the endgame are simulated. */
export function* reviewing(record: GameRecord, words: AdviceWords, think = false): Work<Review> {
  const { turns, players } = record;
  const judge = new MoveJudge(words, think && players.length === 2);
  const review: Review = { turns: [], skipped: 0, basis: judge.basis, chances: [] };
  const withdrawn = withdrawnPlays(record);
  const leaves = players.map(() => 0);
  let isBoardSure = true;
  for (const [step, turn] of turns.entries()) {
    if (!isMove(turn)) continue;
    if (isAfterTheEnd(record, step)) break;
    yield step / turns.length;
    isBoardSure &&= turn.kind !== 'play' || turn.play !== undefined;
    const isWithdrawn = turn.play !== undefined && withdrawn.has(turn.play);
    const move = isWithdrawn ? null : moveOf(turn);
    let verdict: Verdict | undefined;
    leaves[turn.player] = 0;
    if (move === undefined || readRack(turn.rack).length !== turn.held || !isBoardSure) review.skipped++;
    else {
      const position = positionAt(record, step, turn.player, turn.rack);
      verdict = yield* partOf(judge.judging(position, move), step / turns.length, (step + 1) / turns.length);
      review.turns.push({ ...verdict, step, ...(isWithdrawn && { isWithdrawn }) });
      leaves[turn.player] = playValue(position, { points: 0, leave: leaveOf(turn, isWithdrawn) }, words.lexicon);
    }
    if (players.length !== 2 || !isBoardSure) continue;
    const chance = verdict?.winChance ?? chanceAfter(record, step, leaves);
    review.chances.push({ step, chance: turn.player === 0 ? chance : 1 - chance });
  }
  const last = review.chances.at(-1);
  if (last && isOver(record)) last.chance = finalChance(record.totals[0] - record.totals[1]);
  return review;
}

/** Undefined where the record does not name the tiles. */
function moveOf(turn: Turn): AnyMove | undefined {
  const { kind, at = '', play, points } = turn;
  const used = tilesUsed(turn);
  if (!used || without(used, readRack(turn.rack)).length > 0) return undefined;
  if (play) return { at, word: play.letters.join(''), points, leave: leaveOf(turn, false) };
  return kind === 'exchange' ? { exchange: writeTiles(used) } : null;
}

function leaveOf(turn: Turn, isWithdrawn: boolean): string {
  return writeTiles(without(readRack(turn.rack), isWithdrawn ? [] : (tilesUsed(turn) ?? [])));
}

/** The mover's chance by the learned table, once the move's challenge is settled. */
function chanceAfter(record: GameRecord, step: number, leaves: readonly number[]): number {
  const { turns, tiles } = record;
  const [own, other] = [turns[step].player, 1 - turns[step].player];
  const next = turns.findIndex((turn, index) => index > step && (isMove(turn) || turn.kind === 'end'));
  const count = next < 0 ? turns.length : next;
  const totals = totalsAfter(record, count);
  const rules = rulesOf(tiles);
  const inBag = bagSize(boardAfter(record, count), 2, rules.set);
  const lead = totals[other] - totals[own] + (inBag > 0 ? leaves[other] - leaves[own] : 0);
  return 1 - new Outlook(rules).winChance(lead, inBag);
}
