import { byPosition, lineFrom, phrase, problem, slice, type Line, type Problem, type Span } from '../common';
import { ankiHeaderIn, type AnkiHeader } from './anki';
import { filledCells, splitRow, type Row } from './cells';
import { readJson, startsJson } from './json';
import { ContentLines } from './lines';
import { findAnySeparator, JSON_SEPARATOR, type SeparatorOptions } from './separators';

export interface Table {
  separator: string;
  /** Where its first line of content starts. */
  start: number;
  header?: Row;
  rows: Row[];
  /** The header, and its copies further down. */
  headers: Row[];
  /** The lines with content that are no rows of it. */
  others: Row[];
  anki?: AnkiHeader;
  problems: Problem[];
}

/** What a user can say about a table. What is left open is taken from the table itself. */
export interface TableChoices<Role extends string = string> {
  separator?: string;
  hasHeader?: boolean;
  roles?: readonly Role[];
}

interface ReadOptions extends Pick<SeparatorOptions, 'isRow'> {
  separator?: string;
  maxRows?: number;
  /** Whether a line that starts with a hash is always a comment. Otherwise `#1,Ann,145` is a row. */
  hasComments?: boolean;
}

/** The line under a Markdown table's header. */
const UNDERLINE = /^(?=.*\|)(?!.*\|[ \t]*\|)(?=.*-)[-:| \t]+$/m;

const ROWS_IN_CELL = /[\r\n]\S.*\t/;

/** The rows of these parts of a text, with no header yet. A line without the separator is a row only if most are. */
export function readTable(text: string, spans: readonly Span[], options: ReadOptions): Table {
  const { maxRows = Infinity, hasComments, isRow } = options;
  const [span] = spans;
  const first = new ContentLines(text, span).next()?.start ?? span.end;
  if (options.separator === undefined && startsJson(text, first))
    return {
      separator: JSON_SEPARATOR,
      start: first,
      headers: [],
      others: [],
      ...readJson(text, { start: first, end: span.end }),
    };
  const anki = ankiHeaderIn(text, span.start, first);
  const isAnki = anki !== undefined;
  const isMarkdown = /^\s*\|.*\|\s*$/.test(slice(text, lineFrom(text, first))) || UNDERLINE.test(slice(text, span));
  const separator =
    options.separator ??
    anki?.separator ??
    (isMarkdown ? '|' : (findAnySeparator(text, span, { isAnki, isRow }) ?? 'tab'));
  const isContent = (line: Line): boolean =>
    !hasComments &&
    !/^\W*?#(?:#|\s+[^\s|]|[\w ]+:)/.test(slice(text, line)) &&
    filledCells(splitRow(text, line, separator)).length > 1;

  const all: Row[] = [];
  const problems: Problem[] = [];
  for (const each of spans) {
    const lines = new ContentLines(text, each, { isAnki, isContent, splitsCards: separator !== ';' });
    for (let line = lines.next(); line && all.length < maxRows; line = lines.next()) {
      const row = separator === 'line' ? pairOf(text, line, lines.next()) : rowAt(text, line, separator, isMarkdown);
      if (row.next > line.next) lines.skipTo(row.next);
      const cellWithRows = separator === 'tab' && row.cells.find((cell) => ROWS_IN_CELL.test(slice(text, cell)));
      if (cellWithRows)
        problems.push(
          problem(
            'warning',
            'rows-in-quotes',
            cellWithRows,
            phrase('This quote is closed only in a later row, so the rows between are read as one cell.'),
          ),
        );
      if (row.cells.some((cell) => cell.text))
        all.push(Object.assign(row, { heading: hasComments ? undefined : lines.heading }));
    }
  }
  const split = all.filter(({ cells }) => cells.length > 1);
  const isRagged =
    isAnki || separator === 'line' || (split.length * 2 < all.length && !(isMarkdown && split.length > 0));
  const others = isRagged ? [] : all.filter(({ cells }) => cells.length === 1);
  return { separator, start: first, rows: isRagged ? all : split, headers: [], others, anki, problems };
}

/** The row that starts on a line, without Markdown's outer bars. A header takes its underline along. */
function rowAt(text: string, line: Line, separator: string, isMarkdown: boolean): Row {
  const row = splitRow(text, line, separator);
  if (separator !== '|' || !isMarkdown || row.cells.length < 2) return row;
  if (!row.cells[0].text) row.cells.shift();
  const below = lineFrom(text, row.next);
  const isUnderlined = UNDERLINE.test(slice(text, below));
  return isUnderlined ? { ...row, next: below.next, isHeader: true } : row;
}

/**
 * The table with the row at `index` as its header. The rows above are none of its own, nor are those under a Markdown
 * header of another width. Under one with the same names in another order, the cells are put in this order.
 */
export function withHeader(table: Table, index: number): Table {
  const header = table.rows.at(index);
  if (!header) return table;
  const names = filledCells(header).map(({ text }) => text);
  const [rows, headers, others]: Row[][] = [[], [header], table.others.concat(table.rows.slice(0, index))];
  let belongs = true;
  let order: number[] | undefined;
  for (const written of table.rows.slice(index + 1)) {
    if (written.isHeader) {
      belongs = written.cells.length === header.cells.length || filledCells(written).length === names.length;
      order = names.map((name) => written.cells.findIndex(({ text }) => text === name));
      if (order.includes(-1) || new Set(order).size < names.length) order = undefined;
    }
    const empty = { start: written.end, end: written.end, text: '', isQuoted: false };
    const row = order ? { ...written, cells: order.map((column) => written.cells.at(column) ?? empty) } : written;
    const isCopy = names.length > 0 && names.every((name, column) => row.cells.at(column)?.text === name);
    (belongs ? (row.isHeader || isCopy ? headers : rows) : others).push(row);
  }
  return { ...table, header, rows, headers, others: others.sort(byPosition) };
}

function pairOf(text: string, first: Line, second: Line | undefined): Row {
  const lines = second ? [first, second] : [first];
  return { ...(second ?? first), start: first.start, cells: lines.flatMap((line) => splitRow(text, line, '\n').cells) };
}
