import { phrase, type Phrase, type TileLanguage } from '../../engines/common';
import { distributionLine, playerLine, toNick, type GameRecord } from '../../engines/scrabble';
import type { GameAction, GameContext, MoveAction, RecordChange } from './actions';
import { playComputer, writeHumanRack } from './computer';
import { HUMAN, computerGameLine, computerGameOf, type ComputerGame } from './deal';
import { RecordEditor } from './recordEditor';
import { keepScore } from './keepScore';

/** The text of a game with no turn yet. With `computerGame`, the second player is the computer. */
export function newGame(names: readonly string[], tiles: TileLanguage, computerGame?: ComputerGame): string {
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => playerLine({ nick: toNick(name), name }, seat)),
    distributionLine(tiles),
    ...(computerGame ? [computerGameLine(computerGame)] : []),
  ];
  const editor = new RecordEditor(`${lines.join('\n')}\n`);
  if (computerGame) writeHumanRack(editor, computerGame);
  return editor.text;
}

/** Writes what a player does at the end of a record. */
export function applyAction(text: string, player: number, action: GameAction, context: GameContext): RecordChange {
  const editor = new RecordEditor(text, context.tiles);
  const blockedReason = validateWritable(editor.record);
  if (blockedReason && (action.type !== 'takeBack' || isGarbled(editor.record))) return { refusal: blockedReason };
  editor.complete();
  const computerGame = computerGameOf(editor.record);
  const refusal = computerGame
    ? playComputer(editor, computerGame, action, context)
    : keepScore(editor, player, action);
  return refusal ? { refusal } : { text: editor.text };
}

/** The game up to a turn, with another move in its place. */
export function variation(text: string, index: number, action: MoveAction, context: GameContext): RecordChange {
  const editor = new RecordEditor(text, context.tiles);
  const { players, turns, pragmas } = editor.record;
  const { player, rack } = turns[index];
  // After a move is made for the computer, the seed no longer fits, so the copy becomes an ordinary record.
  if (player !== HUMAN && computerGameOf(editor.record))
    editor.removeLines(pragmas.filter(({ name }) => name === 'id'));
  editor.removeTurnsFrom(index);
  editor.setRacks(players.map((_, seat) => (seat === player ? rack : '')));
  return applyAction(editor.text, player, action, context);
}

/** Why no turn can be added. */
export function validateWritable(record: GameRecord): Phrase | undefined {
  if (isGarbled(record)) return phrase('Reopen the file in its own encoding first, or saving it would lose letters.');
  if (record.players.length === 0) return phrase('Name the players first, each on a line such as “#player1 Ann”.');
  return record.isBoardSure ? undefined : phrase('The board is not complete. Mend the record before you add a turn.');
}

function isGarbled({ problems }: GameRecord): boolean {
  return problems.some(({ code }) => code === 'wrong-encoding');
}
