import { tileSet, type Phrase } from '../../engines/common';
import type { Lexicon } from '../../engines/lexicon';
import {
  bagSize,
  isMove,
  isOver,
  isPlayedOut,
  mayExchange,
  playerOnTurn,
  readRack,
  sortTiles,
  type GameRecord,
} from '../../engines/scrabble';
import { obstacleTo } from './computer';
import { dealOf, HUMAN, matchOf } from './deal';
import { obstacleToWriting } from './perform';

/** What can be done at the end of a record. */
export interface NextTurn {
  player: number;
  /** As far as it is known. */
  rack: string[];
  /** All of the rack is known, so only its tiles can be played. */
  isRackKnown: boolean;
  isAgainstComputer: boolean;
  /** What has to happen next. */
  awaits: 'move' | 'computer' | 'count' | 'nothing';
  obstacle?: Phrase;
  canExchange: boolean;
  canChallenge: boolean;
  canTakeBack: boolean;
}

/** At a table, `chosen` is a player who moves out of turn. */
export function entryOf(record: GameRecord, lexicon: Lexicon | undefined, chosen?: number): NextTurn {
  const { board, players, turns, racks, held } = record;
  const set = tileSet(record.tiles);
  const match = matchOf(record);
  const player = match ? HUMAN : chosen !== undefined && chosen < players.length ? chosen : playerOnTurn(record);
  const rack = match ? sortTiles(dealOf(record, match).racks[HUMAN], set) : readRack(racks.at(player) ?? '');
  const obstacle = isOver(record)
    ? undefined
    : (obstacleToWriting(record) ?? (match && obstacleTo(record, match, lexicon)));
  const next = isPlayedOut(record) ? 'count' : match && playerOnTurn(record) !== HUMAN ? 'computer' : 'move';
  return {
    player,
    rack,
    isRackKnown: rack.length > 0 && rack.length >= held[player],
    isAgainstComputer: match !== undefined,
    awaits: (obstacle ?? isOver(record)) ? 'nothing' : next,
    obstacle,
    canExchange: mayExchange(1, bagSize(board, players.length, set), set),
    canChallenge: !match && !obstacle && turns.at(-1)?.kind === 'play',
    canTakeBack: turns.some((turn) => !match || (turn.player === HUMAN && isMove(turn))),
  };
}
