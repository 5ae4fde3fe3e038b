import { answerCells, type WordSearchSheet } from '../../engines/wordSearch';
import { capsule, INK, type Box, type Drawing, type Lines, type Measure } from '../layout/drawing';
import { fitted } from '../layout/typeset';

const MAX_CELL = 46;

/** The side of a cell when the grid is as large as the box allows. */
export function cellSize({ cells }: WordSearchSheet, { width, height }: Pick<Box, 'width' | 'height'>): number {
  return Math.min(MAX_CELL, width / cells[0].length, height / cells.length);
}

/** The grid, at the top of the box and centred in it. As an answer key, its words are ringed and its filler is faint. */
export function drawGrid(sheet: WordSearchSheet, box: Box, isKey: boolean, measure: Measure): Drawing[] {
  const { cells } = sheet;
  const cell = cellSize(sheet, box);
  const left = box.x + (box.width - cell * cells[0].length) / 2;
  const [x, y] = [(column: number): number => left + column * cell, (row: number): number => box.y + row * cell];

  const answers = (isKey ? sheet.words : []).map(
    ({ from, to }) => [x(from.column + 0.5), y(from.row + 0.5), x(to.column + 0.5), y(to.row + 0.5)] as const,
  );
  const isAnswer = answerCells(sheet);
  const letters = cells.flatMap((line, row) =>
    line.flatMap((text, column) => {
      if (text === null) return [];
      const bold = isKey && isAnswer(row, column);
      const size = cell * (isKey ? 0.52 : 0.6);
      // Capitals stand 0.73 of the size tall, and small letters are centred on their x-height.
      const rise = text === text.toUpperCase() ? 0.365 : 0.3;
      const ink = isKey && !bold ? INK.faint : INK.black;
      return fitted(
        { text, x: x(column + 0.5), y: y(row + 0.5) + size * rise, size, bold, anchor: 'middle', ink },
        cell * 0.9,
        measure,
      );
    }),
  );
  const edges = (inside: number): Lines['segments'] =>
    borders(cells, inside).map(([column1, row1, column2, row2]) => [x(column1), y(row1), x(column2), y(row2)]);
  return [
    { kind: 'lines', segments: isKey ? [] : edges(2), width: Math.min(0.5, cell / 40), ink: INK.rule },
    { kind: 'lines', segments: answers, width: cell * 0.78, ink: INK.wash },
    ...answers.map((answer) => capsule(answer, cell * 0.39, Math.min(0.9, cell / 24))),
    { kind: 'lines', segments: edges(1), width: Math.min(1.5, cell / 10), ink: INK.black },
    ...letters,
  ];
}

/** The runs of cell edges with so many cells of the shape beside them: 1 is its outline, 2 its inner lines. */
function borders(cells: WordSearchSheet['cells'], inside: number): Lines['segments'] {
  const [rows, columns] = [cells.length, cells[0].length];
  const has = (row: number, column: number): number =>
    row >= 0 && row < rows && column >= 0 && cells[row].at(column) ? 1 : 0;
  const runs = (
    lines: number,
    length: number,
    isEdge: (line: number, at: number) => boolean,
  ): [number, number, number][] => {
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
  };
  return [
    ...runs(rows, columns, (row, column) => has(row - 1, column) + has(row, column) === inside).map(
      ([row, from, to]) => [from, row, to, row] as const,
    ),
    ...runs(columns, rows, (column, row) => has(row, column - 1) + has(row, column) === inside).map(
      ([column, from, to]) => [column, from, column, to] as const,
    ),
  ];
}
