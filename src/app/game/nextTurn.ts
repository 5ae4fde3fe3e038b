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
  rulesOf,
  sortTiles,
  type GameRecord,
} from '../../engines/scrabble';
import { hasExchangesLeft, validateComputerGame } from './computer';
import { dealOf, HUMAN, computerGameOf } from './deal';
import { awaitsCount } from './ending';
import { validateWritable } from './applyAction';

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
  blockedReason?: Phrase;
  canCount: boolean;
  canExchange: boolean;
  canChallenge: boolean;
  /** The words of the last play that the lexicon lacks. Absent where there is no lexicon to judge by. */
  unknownWords?: string[];
  canTakeBack: boolean;
}

/** In a game between people, `chosen` is a player who moves out of turn. */
export function nextTurnOf(record: GameRecord, lexicon: Lexicon | undefined, chosen?: number): NextTurn {
  const { board, players, turns, racks, held } = record;
  const set = tileSet(record.tiles);
  const computerGame = computerGameOf(record);
  const player = computerGame ? HUMAN : chosen !== undefined && chosen < players.length ? chosen : playerOnTurn(record);
  const rack = computerGame
    ? sortTiles(dealOf(record, computerGame).racks[HUMAN], set)
    : readRack(racks.at(player) ?? '');
  const blockedReason = isOver(record)
    ? undefined
    : (validateWritable(record) ?? (computerGame && validateComputerGame(record, computerGame, lexicon)));
  const next = awaitsCount(record) ? 'count' : computerGame && playerOnTurn(record) !== HUMAN ? 'computer' : 'move';
  const awaits = (blockedReason ?? isOver(record)) ? 'nothing' : next;
  const lastWords = turns.at(-1)?.play?.words.map(({ word }) => word.toUpperCase());
  return {
    player,
    rack,
    isRackKnown: rack.length > 0 && rack.length >= held[player],
    isAgainstComputer: computerGame !== undefined,
    awaits,
    blockedReason,
    canCount: awaits === 'count' || (awaits === 'move' && !computerGame && isPlayedOut(record)),
    canExchange:
      mayExchange(1, bagSize(board, players.length, set), rulesOf(record.tiles)) &&
      (!computerGame || hasExchangesLeft(record)),
    canChallenge: !computerGame && !blockedReason && turns.at(-1)?.kind === 'play',
    unknownWords: lexicon && lastWords?.filter((word) => !lexicon.has(word)),
    canTakeBack: turns.some((turn) => !computerGame || (turn.player === HUMAN && isMove(turn))),
  };
}
