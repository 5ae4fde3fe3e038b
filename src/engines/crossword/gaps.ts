import type { Position } from '../common';

/** A gap of more squares than this is a blot where it is printed black. */
export const MAX_NEAT_GAP = 8;

/** The gaps that a crossword's squares close in on every side, each with its cells. */
export function enclosedGaps(cells: readonly (readonly unknown[])[]): Position[][] {
  const isUnseen = cells.map((row) => row.map((cell) => !cell));
  const isAtEdge = ({ row, column }: Position): boolean =>
    row === 0 || column === 0 || row === cells.length - 1 || column === cells[0].length - 1;
  const take = (row: number, column: number): Position[] => {
    if (row < 0 || !isUnseen.at(row)?.[column]) return [];
    isUnseen[row][column] = false;
    return [{ row, column }];
  };
  const gapAt = (first: Position[]): Position[] => {
    for (const { row, column } of first)
      first.push(
        ...take(row - 1, column),
        ...take(row + 1, column),
        ...take(row, column - 1),
        ...take(row, column + 1),
      );
    return first;
  };
  return cells
    .flatMap((line, row) => line.map((_, column) => gapAt(take(row, column))))
    .filter((gap) => gap.length > 0 && !gap.some(isAtEdge));
}

export function largestGap(cells: readonly (readonly unknown[])[]): number {
  return enclosedGaps(cells).reduce((most, { length }) => Math.max(most, length), 0);
}
