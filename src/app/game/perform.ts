import { phrase, type Phrase, type TileLanguage } from '../../engines/common';
import { distributionLine, playerLine, toNick, type GameRecord } from '../../engines/scrabble';
import type { GameAction, GameContext, MoveAction, RecordChange } from './actions';
import { playComputer, showRack } from './computer';
import { HUMAN, matchLine, matchOf, type Match } from './deal';
import { Scribe } from './scribe';
import { keepScore } from './table';

/** The text of a game with no turn yet. With a match, the second player is the computer. */
export function newGame(names: readonly string[], tiles: TileLanguage, match?: Match): string {
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => playerLine({ nick: toNick(name), name }, seat)),
    distributionLine(tiles),
    ...(match ? [matchLine(match)] : []),
  ];
  const scribe = new Scribe(`${lines.join('\n')}\n`);
  if (match) showRack(scribe, match);
  return scribe.text;
}

/** Writes what a player does at the end of a record. */
export function perform(text: string, player: number, action: GameAction, context: GameContext): RecordChange {
  const scribe = new Scribe(text, context.tiles);
  const obstacle = obstacleToWriting(scribe.record);
  if (obstacle && (action.type !== 'takeBack' || isGarbled(scribe.record))) return { refusal: obstacle };
  scribe.complete();
  const match = matchOf(scribe.record);
  const refusal = match ? playComputer(scribe, match, action, context) : keepScore(scribe, player, action);
  return refusal ? { refusal } : { text: scribe.text };
}

/** The game up to a turn, with another move in its place. */
export function variation(text: string, index: number, action: MoveAction, context: GameContext): RecordChange {
  const scribe = new Scribe(text, context.tiles);
  const { players, turns, pragmas } = scribe.record;
  const { player, rack } = turns[index];
  // The computer would not play on after a move that was made for it.
  if (player !== HUMAN && matchOf(scribe.record)) scribe.removeLines(pragmas.filter(({ name }) => name === 'id'));
  scribe.cutFrom(index);
  scribe.setRacks(players.map((_, seat) => (seat === player ? rack : '')));
  return perform(scribe.text, player, action, context);
}

/** Why no turn can be added. */
export function obstacleToWriting(record: GameRecord): Phrase | undefined {
  if (isGarbled(record)) return phrase('Reopen the file in its own encoding first, or saving it would lose letters.');
  if (record.players.length === 0) return phrase('Name the players first, each on a line such as “#player1 Ann”.');
  return record.isBoardSure ? undefined : phrase('The board is not complete. Mend the record before you add a turn.');
}

function isGarbled({ problems }: GameRecord): boolean {
  return problems.some(({ code }) => code === 'wrong-encoding');
}
