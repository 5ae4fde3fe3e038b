// Reads the rows of a section that has a `columns` option.
import { slice, trimSpan, type Line, type Span } from '../../common';
import {
  filledCells,
  findSeparator,
  followsSpace,
  isMarker,
  joinCells,
  plainText,
  skippingMetadata,
  splitRow,
  type AnkiHeader,
  type Cell,
  type Row,
} from '../../table';
import type { ColumnRole } from '../options';
import { splitEntries, unwrap, type Entry } from './entries';
import type { Markers } from './markers';

/** How the rows of a section are read. */
export interface TableFormat {
  /** With a `skip` for each of Anki's metadata columns. */
  columns: ColumnRole[];
  separator: string;
  anki?: AnkiHeader;
  /** The most cells in a row, and the first cell for which no column is named. */
  width: number;
  unnamed?: Span;
  /** The rows that have a clue but no word. */
  wordless: { clue: Span; line: Line }[];
}

export function tableFormat(
  text: string,
  span: Span,
  named: readonly ColumnRole[],
  anki: AnkiHeader | undefined,
): TableFormat | undefined {
  const isRow = (row: Row, separator: string): boolean =>
    (anki !== undefined || !isClueLine(row, separator)) &&
    (named[0] === 'clue' ? row.cells.filter((cell) => cell.text).length > 1 : hasTwoCells(row));
  const separator = anki?.separator ?? findSeparator(text, span, { isAnki: anki !== undefined, isRow })?.separator;
  return separator ? { columns: skippingMetadata(named, anki), separator, anki, width: 0, wordless: [] } : undefined;
}

/** Whether there is a cell after the first one that is no bullet or number. */
export function hasTwoCells(row: Row): boolean {
  const first = row.cells.findIndex((cell) => !isMarker(cell));
  return first >= 0 && filledCells(row).length > first + 1;
}

/** Whether a row is written `word = clue`. Before a tab or a bar, or inside HTML, a bare `=` is part of the cell. */
export function isClueLine(row: Row, separator: string): boolean {
  const isHard = (separator === 'tab' || separator === '|') && filledCells(row).length > 1;
  return row.cells[0].text.includes('=') && (isHard ? /\S =>? / : /=/).test(plainText(row.cells[0].text));
}

/** The entries of a row, and where it ends. Nothing for a line that is no row. */
export function readRow(
  text: string,
  span: Line,
  table: TableFormat,
  markers: Markers,
  limit: number,
): { entries: Entry[]; next: number } | undefined {
  const content = contentStart(text, span, table, markers);
  const row = splitRow(text, span, table.separator, content);
  const startsWithId = table.anki?.metadataColumns[0] === 0 && row.cells.length > 2;
  if (row.cells.length < 2 || (!startsWithId && isClueLine(row, table.separator))) return undefined;
  const line = { start: row.start, end: row.end, next: row.next, content, isRow: true };
  const cells = fitCells(text, row, table);
  const hasOnlyWords = table.columns.length > 1 && table.columns.every((column) => column === 'word');
  const named = (wanted: ColumnRole): Cell[] =>
    cells.filter((cell, index) => cell.text && (table.columns.at(index) ?? (hasOnlyWords && 'word')) === wanted);
  const unnamed = cells.find(
    (cell, index) => cell.text && index >= table.columns.length && !table.anki?.metadataColumns.includes(index),
  );
  if (unnamed && !hasOnlyWords) table.unnamed ??= trimSpan(text, unnamed);
  table.width = Math.max(table.width, cells.length);

  const clue = joinClues(text, named('clue'), table);
  const entries = named('word').flatMap((cell) => {
    const word = table.anki?.isHtml ? wordInHtml(text, cell) : wordIn(text, cell);
    if (!table.columns.includes('clue') && !('plain' in word)) return splitEntries(text, word, line, markers, limit);
    return word.end > word.start ? { ...word, cell: { start: cell.start, end: cell.end }, line, clue } : [];
  });
  if (clue && entries.length === 0) table.wordless.push({ clue, line });
  return { entries: entries.slice(0, limit), next: row.next };
}

/** A cell without its quotes, its emphasis, and a mark at its end. */
export function wordIn(text: string, cell: Span): Span {
  const { start, end } = unwrap(text, cell);
  return /^[^.]*\p{L}[.,;:]$/u.test(text.slice(start, end)) ? unwrap(text, { start, end: end - 1 }) : { start, end };
}

function wordInHtml(text: string, cell: Cell): Span & Pick<Entry, 'plain'> {
  const [written, plain] = [slice(text, cell), plainText(cell.text)];
  const at = written.indexOf(`>${plain}`) + 1 || written.indexOf(plain);
  if (at >= 0) return wordIn(text, { start: cell.start + at, end: cell.start + at + plain.length });
  return { ...unwrap(text, cell), plain: slice(plain, wordIn(plain, { start: 0, end: plain.length })) };
}

/** Where the first column begins: after any numbering, unless that is a column to skip. */
function contentStart(text: string, line: Line, { columns, separator }: TableFormat, markers: Markers): number {
  if (columns[0] === 'skip') return line.start;
  const whole = columns[0] === 'clue' ? splitRow(text, line, separator) : undefined;
  // The clue of `1, one` only looks like numbering.
  if (whole?.cells.at(1) && isMarker(whole.cells[0]) && filledCells(whole).length <= columns.length) return line.start;
  const content = markers.skip(line.start, line.end, columns[0] === 'word');
  const { cells } = splitRow(text, line, separator, content);
  const startsEmpty = cells.length > 1 && !cells[0].text && (content > line.start || separator === '|');
  return startsEmpty ? cells[1].start : content;
}

/** A row with too many cells may be indented, or have the separator in its clue. */
function fitCells(text: string, row: Row, { columns, separator }: TableFormat): Cell[] {
  const cells = filledCells(row);
  while (cells.length > columns.length && !cells[0].text && columns[0] !== 'skip') cells.shift();
  const index = columns.lastIndexOf('clue');
  while (index >= 0 && cells.length > columns.length) {
    const [clue, next] = [cells[index], cells[index + 1]];
    if (clue.isQuoted || !followsSpace(text, next, separator)) break;
    cells.splice(index, 2, joinCells(text, clue, next));
  }
  return cells;
}

function joinClues(text: string, cells: readonly Cell[], { anki }: TableFormat): Entry['clue'] {
  const clue = cells
    .map((cell) => (anki?.isHtml ? plainText(cell.text) : cell.text))
    .filter(Boolean)
    .join('; ');
  return clue
    ? { ...trimSpan(text, { start: cells[0].start, end: cells[cells.length - 1].end }), text: clue }
    : undefined;
}
