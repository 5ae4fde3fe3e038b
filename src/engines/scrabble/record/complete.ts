import { isError, replace, tileSet, type Edit } from '../../common';
import { onRack, writeTiles } from '../rack';
import { sortTiles } from './bag';
import { declaredPlayers, playerLine } from './players';
import type { GameRecord, Turn } from './types';
import { addPragmas, writeTurn } from './write';

/** The edits that make valid GCG of the typed lines. It stops at one with an error, as later figures depend on it. */
export function completeLines(text: string, record: GameRecord): Edit[] {
  const { turns, lines, players, pragmas, problems } = record;
  const errors = problems.filter(isError);
  const firstBroken = errors.find(({ code, fixes }) => code === 'bad-turn' || (code === 'bad-placement' && !fixes));
  const edits: Edit[] = [];
  for (const [index, turn] of turns.entries()) {
    if (lines[index].isComplete) continue;
    const isFaulty = errors.some(({ start }) => turn.start <= start && start <= turn.end);
    if (isFaulty || (firstBroken && firstBroken.start < turn.start) || (turn.kind === 'play' && !turn.play)) break;
    edits.push(
      replace(turn, writeTurn(players[turn.player].nick, { ...turn, rack: turn.rack || shownRack(turn, record) })),
    );
  }
  const declared = declaredPlayers(pragmas).length;
  // With two declared, a third name is an error of its own, since it may be a misspelling.
  const newcomers =
    declared < 2 || problems.every(({ code }) => code !== 'unknown-player')
      ? players.map(playerLine).slice(declared)
      : [];
  return edits.length > 0 && newcomers.length > 0 ? [addPragmas(text, pragmas, newcomers), ...edits] : edits;
}

/** The part of a rack that a turn gives away. Other programs need it to follow the play. */
function shownRack(
  { kind, play, tiles = '', points }: Pick<Turn, 'kind' | 'play' | 'tiles' | 'points'>,
  record: GameRecord,
): string {
  if (play)
    return writeTiles(
      sortTiles(
        play.placed.map(({ tile }) => onRack(tile)),
        tileSet(record.tiles),
      ),
    );
  return (kind === 'exchange' && !/\d/.test(tiles)) || (kind === 'end' && points < 0) ? tiles : '';
}
