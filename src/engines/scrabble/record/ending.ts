import { changeTo, isError, phrase, problem, tileSet, type Fix, type Phrase, type Problem } from '../../common';
import { readRack, without, writeTiles } from '../rack';
import { bagSize, sortTiles, unseenTiles } from './bag';
import { faceValue } from './letters';
import { isMove, isPlayedOut, tilesUsed } from './progress';
import { remarkFixes } from './remarks';
import type { GameRecord, GcgGame, Turn } from './types';

/** The lines that count the last tiles. */
interface Ending {
  /** Those of the player who is out, who gets the others' tiles. */
  gains: Turn[];
  /** Those of players who lose their own. */
  losses: Turn[];
}

export function endingOf({ turns }: GcgGame): Ending {
  const ends = turns.filter(({ kind }) => kind === 'end');
  return { gains: ends.filter(isGain), losses: ends.filter((turn) => !isGain(turn)) };
}

/** Of a line that counts last tiles: whether they are the others'. Blanks are worth nothing either way. */
export function isGain({ points, held }: Turn): boolean {
  return points === 0 ? held === 0 : points > 0;
}

export function countedTiles(turns: readonly Turn[]): string[] {
  return turns.flatMap(({ tiles = '' }) => readRack(tiles));
}

export function hasEnding({ turns }: GcgGame): boolean {
  return turns.some(({ kind }) => kind === 'end');
}

/** Whether all the last tiles are counted, and rightly. */
export function isOver(game: GcgGame): boolean {
  return (
    hasEnding(game) && missingPlayers(game).length === 0 && game.problems.every(({ code }) => code !== 'bad-ending')
  );
}

/** Undefined until the game is over, and while a turn cannot be read. */
export function resultPhrase(game: GcgGame): Phrase | undefined {
  if (!isOver(game) || game.problems.some(({ code }) => code === 'bad-turn')) return undefined;
  const [most, next = 0] = game.totals.toSorted((a, b) => b - a);
  const { name } = game.players[game.totals.indexOf(most)];
  return most === next ? phrase('The game is a draw.') : phrase('Winner: {0}, by {1}', name, most - next);
}

/** The first line of the ending that does not fit the game, or else a hint at those that are missing. */
export function checkEnding(record: GameRecord): Problem[] {
  const { turns, lines, players, isBoardSure } = record;
  const last = turns.findLast(({ kind }) => kind === 'end');
  if (!last || !isBoardSure) return [];
  for (const [index, turn] of turns.entries()) {
    const fault = turn.kind === 'end' ? (checkTiming(record, index) ?? checkTiles(record, index)) : undefined;
    if (!fault) continue;
    const fixes = [...remarkFixes(lines[index]), ...(fault.fixes ?? [])];
    return [{ ...problem('error', 'bad-ending', lines[index].what, fault.message), fixes }];
  }
  const names = missingPlayers(record).map((seat) => players[seat].name);
  const message = phrase('There is no winner until the last tiles are counted for: {0}.', names.join(', '));
  return names.length > 0 ? [problem('info', 'incomplete-ending', last, message)] : [];
}

interface Fault {
  message: Phrase;
  fixes?: Fix[];
}

function checkTiming(record: GameRecord, index: number): Fault | undefined {
  const { turns, players, board, tiles } = record;
  const turn = turns[index];
  const { name } = players[turn.player];
  if (turns.slice(index).some(({ kind }) => kind === 'play' || kind === 'exchange'))
    return { message: phrase('This line counts the last tiles, but the game goes on below it.') };
  // With the bag empty, players who cannot move often stop without writing their passes down.
  const inBag = bagSize(board, players.length, tileSet(tiles));
  if (inBag > 0 && !isPlayedOut(record))
    return { message: phrase('This line counts the last tiles, but the bag still holds {0}.', inBag) };
  if (isGain(turn))
    return turn.held > 0
      ? { message: phrase('{0} is not out, and so does not get the others’ tiles.', name) }
      : undefined;
  if (turn.held === 0) return { message: phrase('{0} is out, and has no tiles to lose.', name) };
  const isRepeated = turns.slice(0, index).some(({ kind, player }) => kind === 'end' && player === turn.player);
  return isRepeated ? { message: phrase('The tiles of {0} are already counted above.', name) } : undefined;
}

/** Each tile that is off the board may be lost once and gained once. */
function checkTiles(record: GameRecord, index: number): Fault | undefined {
  const { turns, lines, players, board, held, problems } = record;
  const [turn, set] = [turns[index], tileSet(record.tiles)];
  // After a slip in a play, the board may show other tiles than were laid.
  if (problems.some((found) => isError(found) && turns.some((each) => isInPlay(found, each)))) return undefined;
  const above = turns.slice(0, index).filter((each) => each.kind === 'end' && isGain(each) === isGain(turn));
  const uncounted = unseenTiles(board, countedTiles(above), set);
  const kept = isGain(turn) ? [] : keptTiles(turns, turn.player);
  const isRackKnown = !isGain(turn) && kept.length === held[turn.player] && without(kept, uncounted).length === 0;
  const left = sortTiles(isRackKnown ? kept : uncounted, set);
  const named = countedTiles([turn]);
  // Where several have tiles left, the player who is out may get them on a line each.
  const count = !isGain(turn) ? held[turn.player] : players.length === 2 ? left.length : named.length;
  const lacking = without(named, left);
  if (lacking.length === 0 && named.length === count) return undefined;
  if (left.length === 0) return { message: phrase('All the last tiles are already counted above.') };
  if (left.length === count) {
    const { rack, what } = lines[index];
    const place = { start: (rack ?? what).start, end: what.end };
    const right = writeTiles(left);
    return {
      message: phrase('The tiles that are left are {0}.', right),
      fixes: [changeTo(place, rack ? `${right} (${right})` : `(${right})`)],
    };
  }
  return lacking.length > 0
    ? { message: phrase('These tiles are on the board, or counted above: {0}', lacking.join(' ')) }
    : { message: phrase('The number of tiles that {0} has left is {1}.', players[turn.player].name, count) };
}

/** What a player's last move left on the rack, as far as its line shows. */
function keptTiles(turns: readonly Turn[], player: number): string[] {
  const move = turns.findLast((turn) => turn.player === player && isMove(turn));
  const used = move && tilesUsed(move);
  return used ? without(readRack(move.rack), used) : [];
}

function isInPlay({ start }: Problem, turn: Turn): boolean {
  return turn.kind === 'play' && turn.start <= start && start <= turn.end;
}

/** The players whose line an ending still lacks. */
function missingPlayers(game: GcgGame): number[] {
  const { players, board } = game;
  const set = tileSet(game.tiles);
  const { gains, losses } = endingOf(game);
  const out = gains.at(0)?.player;
  const gained = countedTiles(gains);
  const isDoubled = gains.reduce((sum, { points }) => sum + points, 0) === 2 * faceValue(gained, set);
  // Tiles that count twice stand for the loss too. Between two players, some records count them only once.
  const needsLosses = out === undefined || losses.length > 0 || (players.length > 2 && !isDoubled);
  const lacksGain = players.length > 2 && unseenTiles(board, gained, set).length > 0;
  return players.flatMap((_, seat) =>
    (seat === out ? lacksGain : needsLosses && losses.every(({ player }) => player !== seat)) ? seat : [],
  );
}
