// Reads each row of a table into a `Statement`, like a line of a log.
import {
  clip,
  normalizeText,
  phrase,
  problem,
  readOptionValues,
  slice,
  type Problem,
  type Span,
  type TextSpan,
} from '../../common';
import { filledCells, innerSpan, JSON_SEPARATOR, type Row } from '../../table';
import { addDays, readDate, type DateOrder, type WrittenDate } from '../notation/dates';
import type { Statement } from '../notation/line';
import { spanOf } from '../notation/tokens';
import { neverClosed } from '../notation/types';
import { LOG_OPTIONS, rulesOf } from '../options';
import type { BowlingOptions } from '../types';
import { namesOf } from './layout';
import { rollColumns } from './names';
import type { ScoreTable } from './read';
import { readGameCell, readRowScores } from './rowScores';

interface ReadRow {
  row: Span;
  statement: Statement;
  rules: BowlingOptions;
}

/** A spreadsheet counts days from 1899-12-30, and shows that count where a cell has lost its format. */
const DAYS_BEFORE_1970 = 25_569;
const OTHER_RULES: readonly BowlingOptions[] = [
  { noTap: 9 },
  { noTap: 8 },
  { scoring: 'current-frame' },
  { scoring: 'current-frame', noTap: 9 },
  { scoring: 'current-frame', noTap: 8 },
];

export function* readRows(text: string, table: ScoreTable, defaults: BowlingOptions): Generator<ReadRow> {
  const { rows, layout: columns } = table;
  const order = orderOfDates(rows, columns.date);
  // Wordlane's own CSV, with a status column, leaves a name out on purpose.
  const hasNames = columns.status === undefined && columns.name.some((index) => table.columns[index].values.length > 0);
  for (const row of rows) {
    const [line, cells] = cellsOf(text, row, table);
    const open = cells.find((cell) => /^"[^"]*$/.test(slice(line, cell)));
    if (open) {
      yield { row, statement: { outcomes: [neverClosed(line, open.start)], problems: [] }, rules: defaults };
      continue;
    }
    const cellAt = (column: number | undefined): TextSpan | undefined =>
      column !== undefined && cells.at(column)?.text ? cells[column] : undefined;
    const dateCell = cellAt(columns.date);
    const date = dateCell && dateIn(line, dateCell, order);
    const parts = columns.name.map(cellAt).filter((cell) => cell !== undefined);
    const name =
      parts.length > 0
        ? { ...spanOf(parts), text: normalizeText(parts.map((part) => part.text).join(' ')) }
        : undefined;

    let rules = { ...defaults, ...rulesIn(cellAt(columns.rules)) };
    let outcomes = readRowScores(line, cellAt, columns, rules);
    // Older Wordlane CSVs have no rules column, so the rules are inferred from the totals.
    const isWordlaneCsv = columns.status !== undefined && columns.rolls !== undefined && columns.rules === undefined;
    const hasNoProblems = (read: typeof outcomes): boolean =>
      read.every((each) => !('problems' in each && each.problems.length > 0));
    const other =
      isWordlaneCsv &&
      !hasNoProblems(outcomes) &&
      OTHER_RULES.find((each) => hasNoProblems(readRowScores(line, cellAt, columns, each)));
    if (other) [rules, outcomes] = [other, readRowScores(line, cellAt, columns, other)];
    const players = outcomes.map((): string | undefined => undefined);
    for (const column of columns.bowlers) {
      const cell = cellAt(column);
      for (const outcome of cell ? readGameCell(line, cell, rules) : []) {
        outcomes.push(outcome);
        players.push(table.columns[column].name || String(column + 1));
      }
    }
    const problems = date?.problem && outcomes.length > 0 ? [date.problem] : [];
    if (!name && hasNames && outcomes.length > 0) problems.push(noBowler(line));
    yield { row, statement: { date, name, players, outcomes, problems }, rules };
  }
}

/** A row's text, and its cells with offsets into that. JSON's cells lie anywhere, and so are put in a line first. */
function cellsOf(text: string, row: Row, { separator, header, layout: { rolls } }: ScoreTable): [string, TextSpan[]] {
  if (separator === JSON_SEPARATOR) {
    let end = -1;
    const cells = row.cells.map(({ text }) => ({ text, start: end + 1, end: (end += text.length + 1) }));
    return [cells.map((cell) => cell.text).join('\t'), cells];
  }
  const line = slice(text, row);
  const cells = filledCells(row).map((cell) => {
    const { start, end } = innerSpan(text, cell);
    // An apostrophe keeps a spreadsheet from running a cell as a formula.
    const plain = cell.text.replace(/^'(?=[=+\-@＝＋－＠])/, '').replace(/^\*\*(.+)\*\*$/, '$1');
    return { start: start - row.start, end: end - row.start, text: plain };
  });
  // Rolls with commas and no quotes run over into further cells.
  const extra = header ? cells.length - filledCells(header).length : 0;
  if (rolls === undefined || extra <= 0) return [line, cells];
  const span = spanOf(cells.slice(rolls, rolls + extra + 1));
  return [line, cells.toSpliced(rolls, extra + 1, { ...span, text: slice(line, span) })];
}

function noBowler({ length }: string): Problem {
  const text = phrase(
    'This row names no bowler, so its games count for nobody. Add the name, or remove a row of sums.',
  );
  return problem('warning', 'no-bowler', { start: 0, end: length }, text);
}

/** Says that zeros are left out, in case one was bowled. */
export function zeroProblems({ rows, columns, layout }: ScoreTable): Problem[] {
  const games = [...layout.games, ...layout.bowlers];
  const totals =
    games.length > 0 || layout.status !== undefined || rollColumns(layout).length > 0 ? games : [layout.total];
  const hasZero = (text = ''): boolean => text.split(', ').includes('0');
  const having = columns.filter(({ index, values }) => totals.includes(index) && values.some(hasZero));
  const first = rows.find(({ cells }) => having.some(({ index }) => hasZero(cells.at(index)?.text)));
  if (!first) return [];
  const text = phrase('A 0 stands for a game that was not bowled, and is not counted: {0}.', namesOf(having));
  return [problem('info', 'zero-score', first, text)];
}

/** A column has one format, so a date such as 2/22/2026 settles the others, unless another contradicts it. */
function orderOfDates(rows: readonly Row[], column: number | undefined): DateOrder | undefined {
  if (column === undefined) return undefined;
  const written = new Set(rows.map(({ cells }) => cells.at(column)?.text ?? ''));
  const orders = new Set([...written].flatMap((date) => readDate(date, 0)?.order ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

function dateIn(line: string, cell: TextSpan, order: DateOrder | undefined): WrittenDate {
  const date = readDate(line.slice(0, cell.end), cell.start, order);
  if (date) return date;
  const whole = { ...cell, isAmbiguous: false, next: cell.end };
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(cell.text))
    return { ...whole, iso: addDays('1970-01-01', parseInt(cell.text) - DAYS_BEFORE_1970) };
  const text = phrase('“{0}” is not a day in the calendar, so this game has no date.', clip(cell.text));
  return { ...whole, problem: problem('warning', 'bad-date', cell, text) };
}

/** Options as a log has them, such as `noTap: 9 / scoring: current-frame`. */
function rulesIn(cell: TextSpan | undefined): BowlingOptions {
  const written = cell?.text.matchAll(/(\w{1,20}): *([\w-]+)/g) ?? [];
  const pairs = Array.from(written, ([, name, value]) => [name, value] as const);
  return rulesOf(readOptionValues(LOG_OPTIONS, Object.fromEntries(pairs)));
}
