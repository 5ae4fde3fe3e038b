import { tileSet, type Phrase, type TileLanguage } from '../../engines/common';
import {
  bagSize,
  boardAfter,
  isMove,
  isOver,
  rackTiles,
  readRack,
  resultPhrase,
  totalsAfter,
  unseenTiles,
  without,
  writeTiles,
  type Board,
  type GameRecord,
  type Turn,
} from '../../engines/scrabble';
import type { GameContext } from './actions';
import { advise, type BestPlays } from './advice';
import { noLexicon } from './computer';
import { EXCHANGE_NOTE } from './deal';
import { nextTurnOf, type NextTurn } from './nextTurn';
import { isAfterTheEnd, positionAt } from './positionAt';

/** A cursor that is in no turn, and so shows the game as it stands. */
export const AT_THE_END = -1;

/** A game at one of its steps. A step is the index of a turn; one more than the last is the move still to be made. */
export interface GameSnapshot {
  title?: string;
  tiles: TileLanguage;
  /** Each rack is the last that the record gives for the player, at this step. */
  players: { name: string; total: number; rack: string[] }[];
  turns: Turn[];
  step: number;
  lastStep: number;
  /** After the step's turn. */
  board: Board;
  /** The tiles that the step's player cannot see: the bag and the other racks. */
  unseen: string[];
  inBag: number;
  result?: Phrase;
  /** Present where the board is the one that the next turn is made on. */
  nextTurn?: NextTurn;
  /** The best moves for the step's rack, or why there are none. */
  advice?: BestPlays | Phrase;
}

interface SnapshotOptions extends GameContext {
  /** In a game between people, a player who moves out of turn. */
  player?: number;
  /** Against the computer, the best moves are shown only on request. */
  wantsHint?: boolean;
}

/** A cursor in a note belongs to the turn above it. */
export function stepAt(record: GameRecord, cursor: number): number {
  const { turns } = record;
  const index = turns.findLastIndex(({ start }) => start <= cursor);
  const isPast = index < 0 || (index === turns.length - 1 && cursor > turns[index].end);
  return isPast ? lastStepOf(record) : index;
}

export function snapshotAt(record: GameRecord, step: number, options: SnapshotOptions): GameSnapshot {
  const { players, turns, tiles } = record;
  const set = tileSet(tiles);
  const turn = turns.at(step);
  const board = boardAfter(record, step + 1);
  const nextTurn = step >= turns.length - 1 ? nextTurnOf(record, options.lexicon, options.player) : undefined;
  const totals = totalsAfter(record, step + 1);
  const rackOf = (seat: number): string[] => {
    if (!turn && seat === nextTurn?.player) return nextTurn.rack;
    if (!turn) return nextTurn?.isAgainstComputer ? [] : readRack(record.racks[seat]);
    // Between two turns of a player, the rack is the one that the second is made from.
    const own = turns.slice(step).find((each) => each.player === seat && (each === turn || isMove(each)));
    return readRack(own?.rack ?? record.racks[seat]);
  };
  const played = turn?.kind === 'play' ? rackTiles(turn.play?.placed ?? []) : [];
  return {
    title: record.title,
    tiles,
    players: players.map(({ name }, seat) => ({ name, total: totals[seat], rack: rackOf(seat) })),
    turns: turns.map((each) => (EXCHANGE_NOTE.test(each.note ?? '') ? { ...each, note: undefined } : each)),
    step,
    lastStep: lastStepOf(record),
    board,
    unseen: unseenTiles(board, turn ? without(readRack(turn.rack), played) : (nextTurn?.rack ?? []), set),
    inBag: bagSize(board, players.length, set),
    result: nextTurn && resultPhrase(record),
    nextTurn,
    advice: adviceAt(record, step, nextTurn, options),
  };
}

/** Who makes the move of a step, and from which rack. */
export function moverAt(record: GameRecord, step: number, nextTurn?: NextTurn): { player: number; rack: string } {
  return record.turns.at(step) ?? { player: nextTurn?.player ?? 0, rack: writeTiles(nextTurn?.rack ?? []) };
}

function lastStepOf(record: GameRecord): number {
  return record.turns.length - Number(isOver(record));
}

function adviceAt(
  record: GameRecord,
  step: number,
  nextTurn: NextTurn | undefined,
  options: SnapshotOptions,
): GameSnapshot['advice'] {
  const turn = record.turns.at(step);
  const isWanted = turn
    ? isMove(turn) && !isAfterTheEnd(record, step)
    : nextTurn?.awaits === 'move' && (!nextTurn.isAgainstComputer || options.wantsHint);
  const { player, rack } = moverAt(record, step, nextTurn);
  const position = positionAt(record, step, player, rack);
  const known = readRack(rack).length;
  // A rack of only the played tiles does not show what else could have been played.
  if (!isWanted || (known < (position.held ?? 0) && known <= (turn?.play?.placed.length ?? 0))) return undefined;
  const { lexicon, rudeWords } = options;
  return lexicon ? advise(position, { lexicon, rudeWords }) : noLexicon(record);
}
