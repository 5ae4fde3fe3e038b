import { isError, phrase, tileSet, type Phrase } from '../../engines/common';
import {
  CHALLENGE_BONUS,
  RACK_SIZE,
  readRack,
  readWrittenRack,
  unseenTiles,
  without,
  writeTiles,
} from '../../engines/scrabble';
import type { GameAction, MoveAction } from './actions';
import { countLastTiles } from './ending';
import { checkMove, rackText } from './moves';
import type { Scribe } from './scribe';

/** Keeps the score of people at a table. Returns the reason where it refuses. */
export function keepScore(scribe: Scribe, player: number, action: GameAction): Phrase | undefined {
  const { turns, racks } = scribe.record;
  const last = turns.at(-1);
  switch (action.type) {
    case 'rack':
      return setRack(scribe, player, action.rack);
    case 'resume':
      return finish(scribe);
    case 'takeBack': {
      if (!last) return undefined;
      const index = last.kind === 'end' ? turns.findLastIndex(({ kind }) => kind !== 'end') + 1 : turns.length - 1;
      scribe.cutFrom(index);
      // A rack of only the played tiles was never known.
      scribe.setRacks(racks.with(last.player, readRack(last.rack).length === last.held ? last.rack : ''));
      return undefined;
    }
    case 'withdraw':
    case 'uphold':
      if (last?.kind !== 'play') return phrase('Only the last play can be challenged.');
      if (action.type === 'uphold')
        scribe.addTurn(last.player, { kind: 'challenge', rack: racks[last.player], points: CHALLENGE_BONUS });
      else scribe.addTurn(last.player, { kind: 'withdrawn', rack: last.rack, points: 0 - last.points });
      return undefined;
    default:
      return move(scribe, player, action);
  }
}

function move(scribe: Scribe, player: number, action: MoveAction): Phrase | undefined {
  const { record } = scribe;
  const known = readRack(record.racks[player]);
  const checked = checkMove(record, action, known.length >= record.held[player] ? known : undefined);
  if (!('used' in checked)) return checked;
  const rack = [...known, ...without(checked.used, known)];
  if (rack.length > record.held[player])
    return phrase('That takes {0} tiles, and the rack holds {1}.', rack.length, record.held[player]);
  scribe.addTurn(player, { ...checked, rack: rackText(rack, record) });
  // The reader knows more, such as that the bag has no second Z.
  const start = scribe.record.turns.at(-1)?.start ?? 0;
  return scribe.record.problems.find((found) => isError(found) && found.start >= start)?.phrase;
}

function setRack(scribe: Scribe, player: number, written: string): Phrase | undefined {
  const { board, racks, tiles } = scribe.record;
  const set = tileSet(tiles);
  const rack = readWrittenRack(written, set);
  if (rack.length > RACK_SIZE) return phrase('This rack has {0} tiles, and a rack holds 7.', rack.length);
  const lacking = without(rack, unseenTiles(board, [], set));
  if (lacking.length > 0) return phrase('These tiles are not left to draw: {0}', lacking.join(' '));
  scribe.setRacks(racks.with(player, writeTiles(rack)));
  return undefined;
}

/** One rack that nobody entered is whatever the board and the other racks leave. */
function finish(scribe: Scribe): Phrase | undefined {
  const { board, players, racks, held, tiles } = scribe.record;
  const left = racks.map((rack, seat) => (held[seat] === 0 ? [] : readRack(rack)));
  const unknown = players.filter((_, seat) => left[seat].length !== held[seat]);
  if (unknown.length > 0) {
    const seat = players.indexOf(unknown[0]);
    left[seat] = unseenTiles(board, left.with(seat, []).flat(), tileSet(tiles));
    if (left[seat].length !== held[seat])
      return phrase('First enter the {0} tiles that {1} has left.', held[seat], unknown[0].name);
  }
  countLastTiles(scribe, left);
  return undefined;
}
