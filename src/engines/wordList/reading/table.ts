import { slice, trimSpan, type Line, type Span } from '../../common';
import type { ColumnRole } from '../options';
import { plainField, trimField, type AnkiHeader } from './anki';
import {
  DELIMITERS,
  filledCells,
  followsSpace,
  isMarker,
  splitRow,
  type Cell,
  type Delimiter,
  type Row,
} from './cells';
import { clueText, splitEntries, unwrap, type Entry } from './entries';
import { ContentLines } from './lines';
import type { Markers } from './markers';

/** How the rows of a section are read. */
export interface TableFormat {
  /** With a `skip` for each of Anki's metadata columns. */
  columns: ColumnRole[];
  delimiter: Delimiter;
  isHtml: boolean;
  metadataColumns: readonly number[];
  /** The most cells in a row, and the first cell for which no column is named. */
  width: number;
  unnamed?: Span;
  /** The rows that have a clue but no word. */
  wordless: { clue: Span; line: Line }[];
}

/** The start of a section, split at its likeliest delimiter. */
export interface FirstRows {
  delimiter: Delimiter;
  /** Those with at least two cells of content. */
  rows: Row[];
  /** The lines that are no such rows, leaving out those written as `word = clue`. */
  others: Line[];
}

const SAMPLE_LINES = 200;

/** `columns` are those that the list names. Without them, the text may be no table at all. */
export function sampleRows(
  text: string,
  span: Span,
  anki: AnkiHeader | undefined,
  columns?: readonly ColumnRole[],
): FirstRows | undefined {
  const all = slice(text, span);
  const candidates = anki?.delimiter
    ? [anki.delimiter]
    : (Object.keys(DELIMITERS) as Delimiter[]).filter((name) => name !== 'space' && DELIMITERS[name].test(all));
  const weight = ({ delimiter, rows }: FirstRows): number => {
    // A tab is never punctuation, nor is a mark with no space after it.
    if (delimiter === 'tab' || delimiter === 'bar') return rows.length * 2 + 0.5;
    return rows.length + (rows.every(({ cells }) => !followsSpace(text, cells[1], delimiter)) ? 0.5 : 0);
  };
  return candidates
    .map((delimiter) => sampleWith(text, span, delimiter, { isAnki: anki !== undefined, columns }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => weight(b) - weight(a))
    .at(0);
}

function sampleWith(
  text: string,
  span: Span,
  delimiter: Delimiter,
  { isAnki, columns }: { isAnki: boolean; columns?: readonly ColumnRole[] },
): FirstRows {
  const hasNumberClues = columns?.[0] === 'clue';
  const separatesWords = !columns && (delimiter === 'comma' || delimiter === 'semicolon');
  const sample: FirstRows = { delimiter, rows: [], others: [] };
  const lines = new ContentLines(text, span, { isAnki, splitsCards: delimiter !== 'semicolon' });
  for (let line = lines.next(), count = 0; line && count < SAMPLE_LINES; line = lines.next(), count++) {
    const row = splitRow(text, line, delimiter);
    if (row) lines.skipTo(row.next);
    const first = row?.cells.findIndex((cell) => (hasNumberClues ? cell.value : !isMarker(cell))) ?? -1;
    const hasClue = slice(text, line).includes('=');
    // As in `un vendeur, une vendeuse = shop assistant`.
    if (row && hasClue && separatesWords && followsSpace(text, row.cells[1], delimiter)) continue;
    if (row && first >= 0 && filledCells(row).length > first + 1) sample.rows.push(row);
    else if (!hasClue) sample.others.push(line);
  }
  return sample;
}

export function toTable(named: readonly ColumnRole[], delimiter: Delimiter, anki: AnkiHeader | undefined): TableFormat {
  const columns = [...named];
  for (const index of anki?.metadataColumns ?? []) {
    if (index <= columns.length && columns[index] !== 'skip') columns.splice(index, 0, 'skip');
  }
  return {
    columns,
    delimiter,
    isHtml: anki?.isHtml ?? false,
    metadataColumns: anki?.metadataColumns ?? [],
    width: 0,
    wordless: [],
  };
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
  const row = splitRow(text, span, table.delimiter, content);
  if (!row) return undefined;
  const line = { start: row.start, end: row.end, next: row.next, content, isRow: true };
  const cells = fitCells(text, row, table);
  const hasOnlyWords = table.columns.length > 1 && table.columns.every((column) => column === 'word');
  const named = (wanted: ColumnRole): Cell[] =>
    cells.filter((cell, index) => cell.value && (table.columns.at(index) ?? (hasOnlyWords && 'word')) === wanted);
  const unnamed = cells.find(
    (cell, index) => cell.value && index >= table.columns.length && !table.metadataColumns.includes(index),
  );
  if (unnamed && !hasOnlyWords) table.unnamed ??= trimSpan(text, unnamed);
  table.width = Math.max(table.width, cells.length);

  const clue = joinClues(text, named('clue'), table);
  const entries = named('word').flatMap((cell) => {
    if (!table.columns.includes('clue')) return splitEntries(text, wordIn(text, cell, table), line, markers, limit);
    const { start, end } = wordIn(text, cell, table);
    return end > start ? { start, end, cell: { start: cell.start, end: cell.end }, line, clue } : [];
  });
  if (clue && entries.length === 0) table.wordless.push({ clue, line });
  return { entries: entries.slice(0, limit), next: row.next };
}

/** Where the first column begins: after any numbering, unless that is a column to skip. */
function contentStart(text: string, line: Line, { columns, delimiter }: TableFormat, markers: Markers): number {
  if (columns[0] === 'skip') return line.start;
  const whole = columns[0] === 'clue' ? splitRow(text, line, delimiter) : undefined;
  // The clue of `1, one` only looks like numbering.
  if (whole && isMarker(whole.cells[0]) && filledCells(whole).length <= columns.length) return line.start;
  const content = markers.skip(line.start, line.end, columns[0] === 'word');
  const cells = splitRow(text, line, delimiter, content)?.cells;
  return cells?.[0].value === '' && (content > line.start || delimiter === 'bar') ? cells[1].start : content;
}

/** A row with too many cells may be indented, or have the delimiter in its clue. */
function fitCells(text: string, row: Row, { columns, delimiter }: TableFormat): Cell[] {
  const cells = filledCells(row);
  while (cells.length > columns.length && !cells[0].value && columns[0] !== 'skip') cells.shift();
  const index = columns.lastIndexOf('clue');
  while (index >= 0 && cells.length > columns.length) {
    const [clue, next] = [cells[index], cells[index + 1]];
    if (clue.isQuoted || !followsSpace(text, next, delimiter)) break;
    cells.splice(index, 2, { ...clue, end: next.end, value: clueText(text.slice(clue.start, next.end)) });
  }
  return cells;
}

function wordIn(text: string, cell: Cell, { isHtml }: TableFormat): Span {
  const inner = isHtml ? trimField(text, unwrap(text, cell)) : cell;
  const { start, end } = unwrap(text, inner);
  return /^[^.]*\p{L}[.,;:]$/u.test(text.slice(start, end)) ? unwrap(text, { start, end: end - 1 }) : { start, end };
}

function joinClues(text: string, cells: readonly Cell[], { isHtml }: TableFormat): Entry['clue'] {
  const clue = cells
    .map(({ value }) => (isHtml ? plainField(value) : value))
    .filter(Boolean)
    .join('; ');
  return clue
    ? { ...trimSpan(text, { start: cells[0].start, end: cells[cells.length - 1].end }), text: clue }
    : undefined;
}
