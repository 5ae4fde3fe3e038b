import { isError, replace, tileSet, type Edit } from '../../common';
import { RACK_SIZE } from '../play';
import { rackTiles, readRack, without, writeTiles } from '../rack';
import { sortTiles } from './bag';
import { readWrittenRack } from './letters';
import { declaredPlayers, playerLine } from './players';
import { isMove } from './progress';
import type { GameRecord, Turn } from './types';
import { addPragmas, writeTurn } from './write';

/** The edits that turn typed lines into valid GCG. They stop at a line with an error, as later totals depend on it. */
export function completeLines(text: string, record: GameRecord): Edit[] {
  const { turns, lines, players, pragmas, problems } = record;
  const errors = problems.filter(isError);
  const firstBroken = errors.find(({ code, fixes }) => code === 'bad-turn' || (code === 'bad-placement' && !fixes));
  const edits: Edit[] = [];
  for (const [index, turn] of turns.entries()) {
    if (lines[index].isComplete) continue;
    const isFaulty = errors.some(({ start }) => turn.start <= start && start <= turn.end);
    if (isFaulty || (firstBroken && firstBroken.start < turn.start) || (turn.kind === 'play' && !turn.play)) break;
    const rack = turn.rack || rackBefore(index, record);
    edits.push(replace(turn, writeTurn(players[turn.player].nick, { ...turn, rack })));
  }
  const declared = declaredPlayers(pragmas).length;
  // With two declared, a third name is an error of its own, since it may be a misspelling.
  const newcomers =
    declared < 2 || problems.every(({ code }) => code !== 'unknown-player')
      ? players.map(playerLine).slice(declared)
      : [];
  return edits.length > 0 && newcomers.length > 0 ? [addPragmas(text, pragmas, newcomers), ...edits] : edits;
}

/** The rack that a line such as `#rack1` gave just before the turn, where the turn fits it. */
function rackBefore(index: number, record: GameRecord): string {
  const { turns, pragmas, tiles } = record;
  const turn = turns[index];
  if (turn.kind === 'withdrawn') {
    const played = turns.findIndex(({ play }) => play === turn.play);
    return turns[played].rack || (played < index ? rackBefore(played, record) : '');
  }
  const since = turns.slice(0, index).findLast(({ player }) => player === turn.player)?.start ?? -1;
  const given = pragmas.findLast(
    ({ name, start }) => name === `rack${turn.player + 1}` && since < start && start < turn.start,
  );
  const shown = revealedRack(turn, record);
  const rack = readWrittenRack(given?.value.text ?? '', tileSet(tiles));
  return isMove(turn) && rack.length <= RACK_SIZE && without(readRack(shown), rack).length === 0
    ? writeTiles(rack)
    : shown;
}

/** The part of a rack that a turn reveals. Other programs need it to follow the play. */
function revealedRack({ kind, play, tiles = '', points }: Turn, record: GameRecord): string {
  if (play) return writeTiles(sortTiles(rackTiles(play.placed), tileSet(record.tiles)));
  return (kind === 'exchange' && !/\d/.test(tiles)) || (kind === 'end' && points < 0) ? tiles : '';
}
