// What every grid of letters is drawn from.
import type { Letters, Lines, Measure } from '../layout/drawing';
import type { Typesetting } from '../layout/style';

export type Cells = readonly (readonly (string | null)[])[];

/** Where a grid is drawn: its top left corner and the side of a cell, in points. */
export interface Scale {
  x: number;
  y: number;
  cell: number;
}

/** A drawing for each row. `drop` moves the letters below the middle of their cells, in cells. */
export function letterRows(
  cells: Cells,
  { x, y, cell }: Scale,
  size: number,
  { capHeight, xHeight }: Typesetting['letterHeights'],
  drop = 0,
): Letters[] {
  // Small letters reach above their x-height more often than below the line.
  const rise = cells.some((row) => /\p{Lu}/u.test(row.join(''))) ? capHeight / 2 : xHeight * 0.55;
  return cells.map((letters, row) => ({
    kind: 'letters',
    letters,
    x: x + cell / 2,
    y: y + (row + 0.5 + drop) * cell + size * rise,
    step: cell,
    size,
  }));
}

/** In multiples of the font size. It is never under that of a W, so that grids of one size have one size of type. */
export function widestLetter(cells: Cells, bold: boolean, measure: Measure): number {
  const letters = new Set(['W']);
  for (const row of cells) for (const letter of row) if (letter) letters.add(letter);
  return Math.max(...Array.from(letters, (letter) => measure(letter, bold)));
}

/** The lines around the cells that are there, or those between them. */
export function edges(cells: Cells, which: 'outer' | 'inner', { x, y, cell }: Scale): Lines['segments'] {
  const [rows, columns] = [cells.length, cells[0].length];
  const has = (row: number, column: number): number =>
    row >= 0 && row < rows && column >= 0 && cells[row].at(column) ? 1 : 0;
  // An outer edge has one cell of the shape beside it, and an inner edge has two.
  const beside = which === 'outer' ? 1 : 2;
  const across = runs(rows, columns, (row, column) => has(row - 1, column) + has(row, column) === beside);
  const down = runs(columns, rows, (column, row) => has(row, column - 1) + has(row, column) === beside);
  return [
    ...across.map(([row, from, to]) => [x + from * cell, y + row * cell, x + to * cell, y + row * cell] as const),
    ...down.map(
      ([column, from, to]) => [x + column * cell, y + from * cell, x + column * cell, y + to * cell] as const,
    ),
  ];
}

/** The unbroken runs of edges along parallel lines, each as its line and its two ends. */
function runs(lines: number, length: number, isEdge: (line: number, at: number) => boolean): number[][] {
  const found: [line: number, from: number, to: number][] = [];
  for (let line = 0; line <= lines; line++) {
    for (let at = 0; at < length; at++) {
      const last = found.at(-1);
      if (!isEdge(line, at)) continue;
      if (last?.[0] === line && last[2] === at) last[2]++;
      else found.push([line, at, at + 1]);
    }
  }
  return found;
}
