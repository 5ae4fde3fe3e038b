import { isBlank, lineFrom, trimSpan, visibleText, type Line, type Span, type TextSpan } from '../common';

/** Its span reaches to the separators. Its text is as a reader sees it, without CSV's quotes. */
export interface Cell extends TextSpan {
  isQuoted: boolean;
}

/** A quoted cell may take a row over several lines. */
export interface Row extends Line {
  cells: Cell[];
  /** Its format makes it a header: Markdown underlines it, or it has JSON's keys. */
  isHeader?: boolean;
  /** The nearest Markdown heading above it. */
  heading?: string;
}

/** The last cell takes whatever is left. */
const MAX_CELLS = 500;
/** Any other separator stands for itself. */
const PATTERNS = new Map([
  ['tab', /\t/g],
  ['|', /(?<!\\)\|/g],
  ['dash', /(?<=\S)(?:\s*[-–]{1,2}>?\s+|\s*[—→]\s*)/g],
  // Not that of a time or an address.
  [':', /(?!(?<=\d):\d\d|:\/\/)[:：]/g],
  // A full-width mark is punctuation where the line has the plain one.
  [';', /;|；(?<!;.{0,300})(?!.{0,300};)/g],
  [',', /,|，(?<!,.{0,300})(?!.{0,300},)/g],
  // Columns lined up with spaces, as they are copied from a PDF.
  ['gap', /(?<=[\p{L}\p{M})])[ \u00a0]{3,}(?=[\p{L}(])/gu],
  ['space', /(?<=[\p{L}\p{M}])\s+/gu],
]);
/** Matches at a place between round brackets, as that of the comma in `(el, la) artista`. */
const IN_BRACKETS = /(?<=\([^()]{0,80})[^()]{0,80}\)/y;

/** The cells of a line from `from` on. A line that lacks the separator is one cell. */
export function splitRow(text: string, line: Line, separator: string, from = line.start): Row {
  const row: Row = { start: line.start, end: line.end, next: line.next, cells: [] };
  const maxCells = separator === 'space' ? 2 : MAX_CELLS;
  let [written, origin] = [text.slice(from, row.end), from];
  for (let start: number | undefined = from; start !== undefined;) {
    const quoted = quotedAt(text, start, row.end, separator);
    if (quoted && quoted.end > row.end) {
      const { end, next } = lineFrom(text, quoted.end);
      Object.assign(row, { end, next });
      [written, origin] = [text.slice(quoted.end, end), quoted.end];
    }
    const gap: Span | undefined =
      row.cells.length + 1 < maxCells ? findGap(written, (quoted?.end ?? start) - origin, separator) : undefined;
    const end = gap ? origin + gap.start : row.end;
    const value = quoted ? text.slice(quoted.start + 1, quoted.end - 1).replaceAll('""', '"') : text.slice(start, end);
    const unescaped = separator === '|' ? value.replaceAll('\\|', '|') : value;
    row.cells.push({ start, end, text: visibleText(unescaped), isQuoted: quoted !== undefined });
    start = gap && origin + gap.end;
  }
  return row;
}

/** The cells without the empty ones at the end, which a spreadsheet adds. */
export function filledCells({ cells }: Row): Cell[] {
  return cells.slice(0, cells.findLastIndex(({ text }) => text) + 1);
}

/** Where a cell's text stands: without its quotes and the blanks around it. */
export function innerSpan(text: string, cell: Cell): Span {
  const { start, end } = trimSpan(text, cell);
  return cell.isQuoted ? trimSpan(text, { start: start + 1, end: end - 1 }) : { start, end };
}

/** Two cells as one, with the separator between them as text. */
export function joinCells(text: string, { start }: Cell, { end }: Cell): Cell {
  return { start, end, text: visibleText(text.slice(start, end)), isQuoted: false };
}

/** Whether a cell is empty, or holds only a bullet or a line's number. */
export function isMarker({ text }: Pick<Cell, 'text'>): boolean {
  return /^\P{L}*$|^\(?[a-zA-Z][.)]$|^o$|^\(?[ivxIVX]{2,5}[.)]$|^\[[xX]\]$/u.test(text);
}

/** Whether the separator before this cell may be the punctuation of a sentence. */
export function followsSpace(text: string, cell: Cell, separator: string): boolean {
  if (cell.isQuoted || separator === 'tab' || separator === '|') return false;
  return ['dash', 'gap', 'space', ' '].includes(separator) || isBlank(text.charAt(cell.start));
}

function findGap(line: string, from: number, separator: string): Span | undefined {
  const pattern = PATTERNS.get(separator);
  for (let at = from; ;) {
    if (pattern) pattern.lastIndex = at;
    const found = pattern?.exec(line);
    const start = pattern ? (found?.index ?? -1) : line.indexOf(separator, at);
    if (start < 0) return undefined;
    const gap = { start, end: start + (found?.[0] ?? separator).length };
    IN_BRACKETS.lastIndex = start;
    if (separator === 'tab' || !line.slice(Math.max(from, start - 81), start).includes('(')) return gap;
    if (!IN_BRACKETS.test(line)) return gap;
    at = IN_BRACKETS.lastIndex;
  }
}

/** A cell in CSV's quotes, with them. A cell that merely begins with a quotation does not count. */
function quotedAt(text: string, from: number, lineEnd: number, separator: string): Span | undefined {
  let start = from;
  while (start < lineEnd && text[start] !== '\t' && isBlank(text[start])) start++;
  if (start >= lineEnd || text[start] !== '"') return undefined;
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const rest = text.slice(close, close < lineEnd ? lineEnd : lineFrom(text, close).end);
  const after = rest.slice(1, findGap(rest, 1, separator)?.start);
  return visibleText(after) ? undefined : { start, end: close + 1 };
}
