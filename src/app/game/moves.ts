import { phrase, tileSet, type Phrase } from '../../engines/common';
import {
  bagSize,
  layTiles,
  mayExchange,
  RACK_SIZE,
  rackTiles,
  readWrittenRack,
  rulesOf,
  sortTiles,
  tileAt,
  without,
  writeTiles,
  type GameRecord,
  type TurnToWrite,
} from '../../engines/scrabble';
import type { MoveAction } from './actions';

/** A move that is ready to be written, with the tiles that it takes off the rack. */
interface CheckedMove extends Omit<TurnToWrite, 'total' | 'rack'> {
  used: string[];
}

/** Checks a move against the board and the bag, and against `rack`, which is given only if it is fully known. */
export function checkMove(record: GameRecord, action: MoveAction, rack?: readonly string[]): CheckedMove | Phrase {
  const move = read(record, action);
  const lacking = 'used' in move && rack ? without(move.used, rack) : [];
  return lacking.length > 0 ? phrase('The rack {0} lacks {1}.', rackText(rack ?? [], record), lacking.join(' ')) : move;
}

export function rackText(tiles: readonly string[], record: GameRecord): string {
  return writeTiles(sortTiles(tiles, tileSet(record.tiles)));
}

function read(record: GameRecord, action: MoveAction): CheckedMove | Phrase {
  const { board, players } = record;
  const set = tileSet(record.tiles);
  if (action.type === 'pass') return { kind: 'pass', points: 0, used: [] };
  if (action.type === 'play') {
    const onFreeSquares = action.placed.filter((spot) => tileAt(board, spot) === null);
    const play = layTiles(board, onFreeSquares, set);
    if ('error' in play) return play.error;
    return { kind: 'play', play, points: play.points, used: rackTiles(play.placed) };
  }
  const used = readWrittenRack(action.tiles, set);
  const count = used.length || Number(action.tiles);
  if (!(Number.isInteger(count) && count >= 1 && count <= RACK_SIZE)) return phrase('An exchange takes 1 to 7 tiles.');
  const inBag = bagSize(board, players.length, set);
  if (!mayExchange(count, inBag, rulesOf(record.tiles)))
    return phrase('Too few tiles are left in the bag for an exchange: {0}.', inBag);
  return { kind: 'exchange', tiles: rackText(used, record) || String(count), points: 0, used };
}
