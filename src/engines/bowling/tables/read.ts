// A table of scores, as it is read unasked or with a user's choices.
import { byPosition, phrase, problem, type Phrase, type Problem } from '../../common';
import { hasHeader, readTable, startsJson, withHeader, type Row, type Table, type TableChoices } from '../../table';
import { findHeader } from './header';
import { indexesOf, likelyNames, proposeLayout, type ScoreColumn } from './layout';
import { hasScores, layoutByNames, rollColumns, type Layout } from './names';

export const LOG_ROLES = {
  bowler: phrase('Bowler'),
  date: phrase('Date'),
  total: phrase('Score'),
  games: phrase('A bowler’s scores'),
  rolls: phrase('Rolls'),
  skip: phrase('Skip'),
} satisfies Record<string, Phrase>;
export type LogRole = keyof typeof LOG_ROLES;

export interface ScoreTable extends Table {
  columns: ScoreColumn[];
  layout: Layout;
  roles: LogRole[];
}

/** A row of sums, averages or handicaps under a table or a team, such as `Team total`. */
const FOOTER =
  /^(team|grand|sub|scratch|mannschafts|with|w\/)?[ -]?((totals?|sum|series|(high|best|per) (game|series)|average|avg|mean|handicap|hdcp?|hcp|summe|gesamt|(durch)?schnitt)( (pins|scratch|with|mit))?[ .:]*){1,2}$/i;

/** The table in a log's place, if the text has a header. Where its problems have an error, no row is to be read. */
export function findScoreTable(text: string): ScoreTable | undefined {
  const header = findHeader(text);
  if (!header) return undefined;
  const { start, separator } = header;
  return scoreTable(withHeader(readTable(text, [{ start, end: text.length }], { separator }), 0));
}

/** For a text that gave no game: one problem in the place of many, if it is JSON with scores in its records. */
export function jsonProblem(text: string): Problem | undefined {
  if (!startsJson(text, 0)) return undefined;
  const { header, layout } = readScoreTable(text, {});
  if (!header || !hasScores(layout)) return undefined;
  const message = phrase('This is a table in JSON. Make a log of it with “Read Table…” or “wordlane convert”.');
  return problem('error', 'unreadable', header, message);
}

/** Any text as a table of scores. It is shown to the user, so it may guess more, and need not say what it guessed. */
export function readScoreTable(text: string, choices: TableChoices<LogRole>): ScoreTable {
  const all = { start: 0, end: text.length };
  const whole = readTable(text, [all], choices);
  const isMarked = whole.rows.some(({ isHeader }) => isHeader);
  const found = isMarked ? undefined : findHeader(text, choices.separator);
  const table = found ? readTable(text, [{ ...all, start: found.start }], found) : whole;
  const index = isMarked ? likeliestHeader(table.rows) : 0;
  const isHeaded = choices.hasHeader ?? (isMarked || found !== undefined || hasHeader(table));
  const proposed = scoreTable(isHeaded ? withHeader(table, index) : table);
  const { layout, columns } = proposed;
  if (layout.name.length + layout.bowlers.length === 0) layout.name = indexesOf(likelyNames(columns));
  const own = rolesOf(layout, columns.length);
  const roles = choices.roles ? fillRoles(choices.roles, columns.length) : own;
  const isAsProposed = roles.join() === own.join();
  const stillHolds = ({ severity, code }: Problem): boolean =>
    code !== 'unknown-columns' ||
    (isAsProposed && (severity === 'warning' || (!hasScores(layout) && namesScores(proposed.header))));
  return {
    ...proposed,
    roles,
    layout: isAsProposed ? layout : withRoles(layout, roles),
    problems: proposed.problems.filter(stillHolds),
  };
}

function scoreTable(table: Table): ScoreTable {
  const { name, status } = layoutByNames(table.header?.cells.map(({ text }) => text) ?? []);
  // A label may also stand in the place of a game's number or a date.
  const labelled = name.concat(
    table.rows.at(0)?.cells.flatMap(({ text }, index) => (/^\d[\d./-]*$/.test(text) ? index : [])) ?? [],
  );
  // Wordlane's own CSV, with a status column, has no footer.
  const isData = ({ cells }: Row): boolean => {
    const labels = [cells.find(({ text }) => text), ...labelled.map((column) => cells.at(column))];
    return status !== undefined || !labels.some((label) => FOOTER.test(label?.text.replaceAll('*', '') ?? ''));
  };
  // Outside Markdown, a line without the separator is a row whose other cells are empty.
  const isShort = ({ start }: Row): boolean => table.separator !== '|' && start > (table.header?.start ?? -1);
  const others = table.others.filter((row) => !isShort(row));
  const rows = table.rows.concat(table.others.filter(isShort)).sort(byPosition).filter(isData);
  const { layout, columns, problems } = proposeLayout({ ...table, rows });
  return {
    ...table,
    rows,
    others,
    columns,
    layout,
    roles: rolesOf(layout, columns.length),
    problems: [...table.problems, ...problems],
  };
}

export function namesScores(header: Row | undefined): boolean {
  return hasScores(layoutByNames(header?.cells.map(({ text }) => text) ?? []));
}

/** Of Markdown's tables, the first whose header names scores. */
function likeliestHeader(rows: readonly Row[]): number {
  const index = rows.findIndex((row) => row.isHeader && namesScores(row));
  return index < 0 ? rows.findIndex(({ isHeader }) => isHeader) : index;
}

/** A total beside games or rolls only checks them, and so is no score of its own. */
function rolesOf(layout: Layout, count: number): LogRole[] {
  const rolls = rollColumns(layout);
  const isChecked = rolls.length + layout.games.length + layout.bowlers.length > 0;
  const columns: Record<Exclude<LogRole, 'skip'>, readonly (number | undefined)[]> = {
    bowler: layout.name,
    date: [layout.date],
    rolls,
    games: layout.bowlers,
    total: isChecked ? layout.games : [layout.total],
  };
  const roles = Object.keys(columns) as (keyof typeof columns)[];
  return Array.from({ length: count }, (_, index) => roles.find((role) => columns[role].includes(index)) ?? 'skip');
}

/** `rolls` as the last role runs to the row's end. */
function fillRoles(roles: readonly LogRole[], count: number): LogRole[] {
  return Array.from({ length: count }, (_, index) => roles.at(index) ?? (roles.at(-1) === 'rolls' ? 'rolls' : 'skip'));
}

/** Frames and balls keep the order that their headers give, unless other columns were chosen for the rolls. */
function withRoles(proposed: Layout, roles: readonly LogRole[]): Layout {
  const having = (wanted: LogRole): number[] => roles.flatMap((role, index) => (role === wanted ? index : []));
  const [rolls, totals] = [having('rolls'), having('total')];
  const isSameRolls =
    rolls.join() ===
    rollColumns(proposed)
      .sort((a, b) => a - b)
      .join();
  const isChecked = rolls.length > 0 && totals.length === 1;
  return {
    ...(isSameRolls
      ? proposed
      : { frames: [], balls: [], ...(rolls.length > 1 ? { cells: rolls } : { cells: [], rolls: rolls.at(0) }) }),
    name: having('bowler'),
    date: having('date').at(0),
    total: isChecked ? totals[0] : undefined,
    games: isChecked ? [] : totals,
    bowlers: having('games'),
  };
}
