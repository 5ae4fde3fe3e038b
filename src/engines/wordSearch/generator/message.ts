import { FREE } from './board';
import type { Attempt } from './job';
import type { Flaw } from './referee';

/** Writes the message into the first free cells, and returns those cells. */
export function writeMessage({ board }: Attempt, message: readonly number[]): number[] {
  const cells: number[] = [];
  for (let i = 0; i < board.inside.length && cells.length < message.length; i++) {
    const cell = board.inside[i];
    if (board.cells[cell] === FREE) board.cells[cell] = message[cells.push(cell) - 1];
  }
  return cells;
}

/** The flaws that the board would have with its message. What the message says is the user's own, and never rude. */
export function auditWithMessage(attempt: Attempt, message: readonly number[]): Flaw[] {
  const { board, referee } = attempt;
  const written = writeMessage(attempt, message);
  const isOwn = ({ word, cells }: Flaw): boolean =>
    word === undefined && Math.abs(cells[1] - cells[0]) === 1 && cells.every((cell) => board.firstLink[cell] < 0);
  const flaws = referee.audit().filter((flaw) => !isOwn(flaw));
  for (const cell of written) board.cells[cell] = FREE;
  board.effort += board.inside.length;
  return flaws;
}
