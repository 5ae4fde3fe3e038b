import { Paragraph, Table, TableBorders, TableCell, TableRow, TextRun, type IBorderOptions } from 'docx';
import { hasRightToLeft } from '../../layout/direction';
import { widestLetter } from '../../sheets/cells';
import type { GridCell, GridTable } from '../../sheets/printer';
import type { Setting } from './paragraphs';
import { exactly, halfPoints, LARGE_SIZES, twips } from './styles';

const FILLS = { marked: 'DDDDDD', black: '000000', tint: 'F0F0F0' };
const STEPS = { top: [-1, 0], left: [0, -1], bottom: [1, 0], right: [0, 1] };
const LARGE_LETTER = 20;

/** `side` is that of a cell, in points. A grid with numbers has squares to write in, and any other has a frame. */
export function gridTable(grid: GridTable, side: number, { look, sizes, measure, rightToLeft }: Setting): Table {
  const hasSquares = grid.some((row) => row.some((cell) => cell?.number));
  const isLarge = sizes === LARGE_SIZES;
  const numberSize = hasSquares ? Math.min(side * 0.4, Math.max(side * 0.28, isLarge ? sizes.footer : 6)) : 0;
  const room = side - numberSize - 1;
  const widest = widestLetter(
    grid.map((row) => row.map((cell) => cell?.letter ?? null)),
    false,
    measure,
  );
  const size = Math.min(Math.max(side * 0.58, isLarge ? LARGE_LETTER : 0), room * 0.92, (side * 0.9) / widest);

  const line = (weight: number, color = '000000'): IBorderOptions => ({
    style: 'single',
    size: Math.round(weight * 8),
    color,
  });
  const outer = line(hasSquares ? 0.75 : Math.max(...look.wordSearch.frames));
  const inner = hasSquares ? outer : look.wordSearch.hasLinesBetween ? line(0.5, 'D0D0D0') : undefined;
  // Lines that the table gives need not be repeated in every cell.
  const isFull = grid.every((row) => row.every((cell) => cell && !cell.isBlack));
  const isSquare = (row: number, column: number): boolean => {
    const cell = row < 0 || column < 0 ? null : grid.at(row)?.at(column);
    return Boolean(cell && !cell.isBlack);
  };

  const content = ({ letter, number, isMarked }: GridCell): Paragraph[] => {
    const run = {
      text: letter,
      size: halfPoints(size),
      bold: isMarked,
      rightToLeft: hasRightToLeft(letter ?? '') || undefined,
    };
    const body = new Paragraph({
      style: 'GridLetter',
      spacing: exactly(Math.min(room, size * 1.25)),
      children: [new TextRun(run)],
    });
    if (!hasSquares) return [body];
    const children = number ? [new TextRun({ text: String(number), size: halfPoints(numberSize) })] : [];
    return [
      new Paragraph({
        style: 'GridNumber',
        spacing: exactly(numberSize * 1.05),
        bidirectional: rightToLeft || undefined,
        children,
      }),
      body,
    ];
  };
  const tableCell = (cell: GridCell | null, row: number, column: number): TableCell => {
    const beside = Object.entries(STEPS).map(
      ([edge, [down, along]]) => [edge, isSquare(row + down, column + along)] as const,
    );
    const isOpen = look.crossword.enclosed === 'open';
    if (!cell || cell.isBlack)
      return new TableCell({ children: [], shading: cell && !isOpen ? { fill: FILLS.black } : undefined });
    // The tint tells a square from an open gap of the same size.
    const fill = cell.isMarked ? FILLS.marked : hasSquares && isOpen ? FILLS.tint : undefined;
    return new TableCell({
      children: content(cell),
      verticalAlign: hasSquares ? undefined : 'center',
      shading: fill ? { fill } : undefined,
      borders: isFull
        ? undefined
        : Object.fromEntries(beside.map(([edge, isThere]) => [edge, isThere ? inner : outer])),
    });
  };
  const frame = {
    top: outer,
    left: outer,
    bottom: outer,
    right: outer,
    ...(inner && { insideHorizontal: inner, insideVertical: inner }),
  };
  const height = { value: twips(side), rule: 'exact' } as const;
  return new Table({
    layout: 'fixed',
    alignment: 'center',
    width: { size: twips(side) * grid[0].length, type: 'dxa' },
    columnWidths: grid[0].map(() => twips(side)),
    margins: { left: 0, right: 0 },
    borders: { ...TableBorders.NONE, ...(isFull && frame) },
    rows: grid.map(
      (cells, row) => new TableRow({ height, children: cells.map((cell, column) => tableCell(cell, row, column)) }),
    ),
  });
}
