import { stack, type Block } from './block';
import { INK, type Drawing, type Measure } from './drawing';
import { truncated, fitted } from './typeset';

export interface Column {
  heading: string;
  /** In points. Columns without one share what is left, and hold text; the others hold numbers, set to the right. */
  width?: number;
  bold?: boolean;
}

export interface TableRow {
  cells: readonly (string | number | undefined)[];
  bold?: boolean;
  /** No rule or page break comes between it and the next row. */
  joinsNext?: boolean;
}

export interface PrintedTable {
  columns: readonly Column[];
  rows: readonly TableRow[];
  /** Of the letters, in points. */
  size: number;
}

const LEADING = 1.5;
const PADDING = 4;
/** A long table is cut into pieces of about this many rows, each with headings. A page breaks only between them. */
const ROWS_PER_PIECE = 20;
/** A text that is too wide is made smaller down to this share of its size, and then cut short. */
const MIN_SCALE = 0.8;

/** A table with shaded headings and a fine rule under each row. */
export function layOutTable(table: PrintedTable, width: number, measure: Measure): Block[] {
  const { columns, rows, size } = table;
  const height = size * LEADING;
  const fixed = columns.reduce((sum, column) => sum + (column.width ?? 0), 0);
  const flexible = columns.filter((column) => column.width === undefined).length;
  // On narrow paper the number columns shrink, so that the text keeps a quarter of the width.
  const squeeze = Math.min(1, (0.75 * width) / fixed);
  const widths = columns.map((column) =>
    column.width ? column.width * squeeze : (width - fixed * squeeze) / flexible,
  );

  const drawCells = ({ cells, bold }: TableRow, x: number, y: number, scale: number): Drawing[] => {
    let left = x;
    return columns.flatMap((column, index) => {
      const [start, room] = [left + PADDING, widths[index] - 2 * PADDING];
      left += widths[index];
      const text = truncated(String(cells[index] ?? ''), column.width ? Infinity : room / (size * MIN_SCALE), measure);
      const place = column.width ? ({ x: start + room, anchor: 'end' } as const) : { x: start };
      const style = { y: y + height / 2 + size * scale * 0.36, size: size * scale, bold: bold ?? column.bold };
      return text ? fitted({ text, ...place, ...style }, column.width ? room + PADDING : room, measure) : [];
    });
  };
  const headings: Block = {
    height,
    draw: (x, y) => [
      { kind: 'blocks', boxes: [{ x, y, width, height }], ink: INK.shading },
      ...drawCells({ cells: columns.map(({ heading }) => heading), bold: true }, x, y, 0.88),
    ],
  };
  const rowBlock = (row: TableRow): Block => ({
    height,
    draw: (x, y) => [...drawCells(row, x, y, 1), ...(row.joinsNext ? [] : [rule(x, y + height, width)])],
  });

  const pieces: TableRow[][] = [[]];
  for (const row of rows) {
    const piece = pieces[pieces.length - 1];
    if (piece.length >= ROWS_PER_PIECE && !piece[piece.length - 1].joinsNext) pieces.push([row]);
    else piece.push(row);
  }
  return pieces.map((piece) => ({ ...stack([headings, ...piece.map(rowBlock)]), spaceAbove: size * 0.7 }));
}

export function numberColumns(width: number, ...headings: string[]): Column[] {
  return headings.map((heading) => ({ heading, width }));
}

function rule(x: number, y: number, width: number): Drawing {
  return { kind: 'lines', segments: [[x, y, x + width, y]], width: 0.4, ink: INK.rule };
}
