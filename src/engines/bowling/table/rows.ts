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
import { isMarks } from '../notation/marks';
import { addDays, readDate, type DateOrder, type WrittenDate } from '../notation/dates';
import type { Statement } from '../notation/line';
import { spanOf } from '../notation/tokens';
import { neverClosed } from '../notation/types';
import { LOG_OPTIONS, rulesOf } from '../options';
import type { BowlingOptions } from '../types';
import { rowsOf, type CsvRow } from './cells';
import { hasScores } from './columns';
import type { Header } from './header';
import { readRowScores } from './rowScores';

export interface ReadRow {
  row: Span;
  statement: Statement;
  rules: BowlingOptions;
}

/** A row of sums, averages or handicaps under a table or a team, such as `Team total`. */
const FOOTER =
  /^(team|grand|sub|scratch|mannschafts)?[ -]?((totals?|sum|average|avg|mean|handicap|hdcp?|hcp|summe|gesamt|(durch)?schnitt)( (pins|scratch|with|mit))?[ .:]*){1,2}$/i;
/** A spreadsheet counts days from 1899-12-30, and shows that count where a cell has lost its format. */
const DAYS_BEFORE_1970 = 25_569;
const OTHER_RULES: readonly BowlingOptions[] = [
  { noTap: 9 },
  { noTap: 8 },
  { scoring: 'current-frame' },
  { scoring: 'current-frame', noTap: 9 },
  { scoring: 'current-frame', noTap: 8 },
];

export function* readRows(text: string, header: Header, defaults: BowlingOptions): Generator<ReadRow> {
  const { columns } = header;
  if (!hasScores(columns)) {
    yield { row: header, statement: { outcomes: [], problems: [unknownColumns(header)] }, rules: defaults };
    return;
  }
  const body = { start: header.next, end: text.length };
  const rows = rowsOf(text, body, header.delimiter).filter((row) => isData(row, header));
  const order = orderOfDates(rows, columns.date);
  const headerProblem =
    repeatedColumn(header) ?? (columns.name.length === 0 ? namesUnderOtherHeader(rows, header) : undefined);
  if (headerProblem) yield { row: header, statement: { outcomes: [], problems: [headerProblem] }, rules: defaults };
  for (const row of rows) {
    const line = slice(text, row);
    if (row.hasUnclosedQuote) {
      yield { row, statement: { outcomes: [neverClosed(line, line.indexOf('"'))], problems: [] }, rules: defaults };
      continue;
    }
    const cells = withSpilledRolls(line, row.cells, header);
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
    const problems = date?.problem && outcomes.length > 0 ? [date.problem] : [];
    yield { row, statement: { date, name, outcomes, problems }, rules };
  }
}

/** False for a comment, rule, repeated header or footer. Wordlane's own CSV, with a status column, has no footer. */
function isData({ cells }: CsvRow, { names, columns }: Header): boolean {
  const first = cells.find((cell) => cell.text)?.text ?? '';
  const labels = [first, ...columns.name.map((column) => cells.at(column)?.text ?? '')];
  const isFooter = columns.status === undefined && labels.some((label) => FOOTER.test(label));
  return !isFooter && !/^(#(\s|$)|:?-{3,}:?$)/.test(first) && !cells.every((cell, index) => cell.text === names[index]);
}

/** Rolls with commas and no quotes run over into further cells. */
function withSpilledRolls(line: string, cells: TextSpan[], { columns: { rolls }, names }: Header): TextSpan[] {
  const extra = cells.length - names.length;
  if (rolls === undefined || extra <= 0) return cells;
  const span = spanOf(cells.slice(rolls, rolls + extra + 1));
  return cells.toSpliced(rolls, extra + 1, { ...span, text: slice(line, span) });
}

/** A column has one format, so a date such as 2/22/2026 settles the others, unless another contradicts it. */
function orderOfDates(rows: readonly CsvRow[], column: number | undefined): DateOrder | undefined {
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

function unknownColumns({ start, end, names }: Header): Problem {
  const text = phrase(
    'No column holds scores. The columns are {0}. One of these is needed: Total, Score, Rolls, Game 1…, Frame 1…, or f1_t1….',
    clip(names.map((name) => `“${name}”`).join(', '), 200),
  );
  return problem('error', 'unknown-columns', { start: 0, end: end - start }, text);
}

/** Two tables side by side, as a match is often laid out, would be read as one. */
function repeatedColumn({ start, end, names, columns }: Header): Problem | undefined {
  const isTotalRead = columns.games.length + columns.frames.length + columns.balls.length === 0;
  const read = [...columns.name, ...columns.games, isTotalRead ? columns.total : undefined];
  const repeated = names.find((name, column) => read.includes(column) && names.includes(name, column + 1));
  if (!repeated) return undefined;
  const text = phrase(
    'Two columns are called “{0}”, so scores may be left out or given to the wrong bowler. Give each bowler a row, and number the games.',
    clip(repeated),
  );
  return problem('warning', 'unknown-columns', { start: 0, end: end - start }, text);
}

/** If no header names the bowler, a first column of differing words probably holds the names. */
function namesUnderOtherHeader(rows: readonly CsvRow[], { start, end, names, columns }: Header): Problem | undefined {
  const column = columns.date === 0 ? 1 : 0;
  const values = new Set(rows.map(({ cells }) => cells.at(column)?.text ?? ''));
  if (values.size < 2 || ![...values].every((value) => /^\p{L}/u.test(value) && !isMarks(value))) return undefined;
  const text = phrase(
    'No column names the bowler, so all games count as one person’s. If “{0}” does, call it “Bowler”.',
    clip(names[column]),
  );
  return problem('info', 'unknown-columns', { start: 0, end: end - start }, text);
}
