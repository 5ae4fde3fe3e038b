import Papa from 'papaparse';
import { isBlank, lineFrom, slice, type Line, type Span } from '../../common';
import { clueText, equalsSign } from './entries';

/** What can stand between the cells of a row, the most telling first. */
export const DELIMITERS = {
  tab: /\t/,
  bar: /\|/,
  dash: /(?<=\S)(?:\s*[-–]{1,2}>?\s+|\s*[—→]\s*)/,
  colon: /[:：]/,
  semicolon: /[;；]/,
  comma: /[,，]/,
  /** Columns lined up with spaces, as they are copied from a PDF. */
  gap: /(?<=[\p{L}\p{M})])[ \u00a0]{3,}(?=[\p{L}(])/u,
  space: / /,
};
export type Delimiter = keyof typeof DELIMITERS;

export interface Cell extends Span {
  /** Normalized, and without CSV's quoting. */
  value: string;
  isQuoted: boolean;
}

export interface Row extends Line {
  cells: Cell[];
}

/** The last cell takes whatever is left. */
const MAX_CELLS = 50;
const MAX_QUOTED_LENGTH = 5000;
const MARKS: Record<Delimiter, string> = {
  tab: '\t',
  bar: '|',
  dash: '-',
  colon: ':',
  semicolon: ';',
  comma: ',',
  gap: ' ',
  space: ' ',
};

/** The cells of a line from `from` on. Nothing where it lacks the delimiter, or is written as `word = clue`. */
export function splitRow(text: string, line: Line, delimiter: Delimiter, from = line.start): Row | undefined {
  const row: Row = { start: line.start, end: line.end, next: line.next, cells: [] };
  for (let start: number | undefined = from; start !== undefined;) {
    const quoted = quotedCell(text, start, row, delimiter);
    while (quoted && row.end < quoted.end) {
      const { end, next } = lineFrom(text, row.next);
      Object.assign(row, { end, next });
    }
    const rest: Span = { start: quoted?.end ?? start, end: row.end };
    const gap: Span | undefined = row.cells.length < MAX_CELLS ? findDelimiter(text, rest, delimiter) : undefined;
    const span = { start, end: gap?.start ?? row.end };
    row.cells.push({ ...span, value: clueText(quoted?.value ?? slice(text, span)), isQuoted: quoted !== undefined });
    start = gap?.end;
  }
  return row.cells.length > 1 && equalsSign(text, row.cells[0]) === undefined ? row : undefined;
}

/** The cells without the empty ones at the end, which a spreadsheet adds. */
export function filledCells({ cells }: Row): Cell[] {
  return cells.slice(0, cells.findLastIndex(({ value }) => value) + 1);
}

/** Whether a cell is empty, or holds only a bullet or a line's number. */
export function isMarker({ value }: Cell): boolean {
  return /^\P{L}*$|^\(?[a-zA-Z][.)]$|^o$|^\(?[ivxIVX]{2,5}[.)]$|^\[[xX]\]$/u.test(value);
}

/** Whether the delimiter before this cell may be the punctuation of a sentence. */
export function followsSpace(text: string, cell: Cell, delimiter: Delimiter): boolean {
  if (cell.isQuoted || delimiter === 'tab' || delimiter === 'bar') return false;
  return ['dash', 'gap', 'space'].includes(delimiter) || isBlank(text.charAt(cell.start));
}

function findDelimiter(text: string, span: Span, delimiter: Delimiter): Span | undefined {
  const pattern = DELIMITERS[delimiter];
  const rest = slice(text, span);
  let found = pattern.exec(rest);
  // A delimiter inside brackets does not count, as in `(el, la) artista`.
  if (found && delimiter !== 'tab' && rest.lastIndexOf('(', found.index) >= 0)
    found = pattern.exec(rest.replace(/\([^()]{0,80}\)/g, ({ length }) => 'x'.repeat(length)));
  return found ? { start: span.start + found.index, end: span.start + found.index + found[0].length } : undefined;
}

/** A cell in CSV's quotes. A cell that merely begins with a quotation does not count. */
function quotedCell(
  text: string,
  from: number,
  row: Line,
  delimiter: Delimiter,
): (Span & { value: string }) | undefined {
  let start = from;
  while (start < row.end && text[start] !== '\t' && isBlank(text[start])) start++;
  if (text[start] !== '"' || start >= row.end) return undefined;
  const rest = `${text.slice(start, start + MAX_QUOTED_LENGTH).replaceAll('\r', '\n')}\n`;
  const [[value]] = Papa.parse<string[]>(rest, { delimiter: MARKS[delimiter], newline: '\n', preview: 1 }).data;
  // The parser gives no positions. Written out again, a cell that was properly quoted is the text itself.
  const written = `"${value.replaceAll('"', '""')}"`;
  return rest.startsWith(written) ? { start, end: start + written.length, value } : undefined;
}
