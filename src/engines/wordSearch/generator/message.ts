import type { Attempt } from './puzzleSpec';
import { FREE } from './letterGrid';
import type { Flaw } from './placementValidator';

/** Writes the message into the first free cells, and returns those cells. */
export function writeMessage({ grid }: Attempt, message: readonly number[]): number[] {
  const cells: number[] = [];
  for (let i = 0; i < grid.inside.length && cells.length < message.length; i++) {
    const cell = grid.inside[i];
    if (grid.cells[cell] === FREE) grid.cells[cell] = message[cells.push(cell) - 1];
  }
  return cells;
}

/** The flaws that the grid would have with its message. A rude word that the user wrote in the message is no flaw. */
export function findFlawsWithMessage(attempt: Attempt, message: readonly number[]): Flaw[] {
  const { grid, validator } = attempt;
  const written = writeMessage(attempt, message);
  const isInMessage = ({ word, cells }: Flaw): boolean =>
    word === undefined && Math.abs(cells[1] - cells[0]) === 1 && cells.every((cell) => grid.firstLink[cell] < 0);
  const flaws = validator.findFlaws().filter((flaw) => !isInMessage(flaw));
  for (const cell of written) grid.cells[cell] = FREE;
  grid.effort += grid.inside.length;
  return flaws;
}
