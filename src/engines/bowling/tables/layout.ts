// Checks what a table's headers say against what its columns hold.
import { clip, editDistance, phrase, problem, sum, UNPLACED, type Phrase, type Problem } from '../../common';
import { columnsOf, type Column, type Row, type Table } from '../../table';
import { isMarks } from '../notation/marks';
import { absenceOf } from '../notation/totals';
import { FRAMES, PERFECT_GAME } from '../types';
import { hasScores, isDay, keyOf, layoutByNames, rollColumns, type Layout } from './names';
import { NO_SCORE, numberIn } from './rowScores';

/** A column whose middle value is lower counts lanes, strikes or the like. */
const MIN_USUAL_SCORE = 50;
/** Headers over numbers that nobody takes for games, and over others that are worked out from games. */
const NO_GAMES =
  /av(era)?ge?|mean|schnitt|h(andi|d)?ca?p|hdc|vorgabe|percent|pct|^(no|nr|age)$|^(bowler|player|member|user|team|league|game|match|session)?id$/;
const FROM_GAMES = /high|best|low|max|min|h[gs][sh]|serie|tot|sum|gesamt|half|frame/;
const BOWLER_ID = /^(bowler|player|member|user)(id|no|nr|number)$/;
const GAME_COUNT = /^(games|gms|spiele)(played|bowled)?$|^(no|num|number)(of)?games$/;

export interface ScoreColumn extends Column {
  index: number;
  key: string;
}

/** `problems` name the columns that were guessed or passed over. Their spans are the whole header's. */
export function proposeLayout(table: Table): { layout: Layout; columns: ScoreColumn[]; problems: Problem[] } {
  const columns = columnsOf(table).map((column, index) => ({ ...column, index, key: keyOf(column.name) }));
  const dated = columns.find(({ content }) => content === 'dates');
  const layout = layoutByNames(columns.map((column) => (isMisnamed(column, dated) ? '' : column.name)));
  layout.date ??= dated?.index;
  if (layout.games.length === 0)
    layout.games = indexesOf(columns.filter((column) => isDay(column.name) && holdsScores(column)));
  const problems: Problem[] = [];
  const say = (severity: Problem['severity'], text: Phrase): void =>
    void problems.push(problem(severity, 'unknown-columns', table.header ?? table.rows.at(0) ?? UNPLACED, text));
  const unused = (): ScoreColumn[] => {
    const used = [
      ...layout.name,
      layout.date,
      layout.total,
      ...layout.games,
      ...layout.bowlers,
      ...rollColumns(layout),
    ];
    return columns.filter(
      (column) => !used.includes(column.index) && !NO_GAMES.test(column.key) && holdsScores(column),
    );
  };
  const unknown = (): ScoreColumn[] => unused().filter(({ key }) => !FROM_GAMES.test(key));

  if (!hasScores(layout)) {
    guessScores(layout, columns, unknown().length > 0 ? unknown() : unused().slice(-1));
    say('error', noScores(columns));
    const games = columns.filter(({ index }) => [...layout.games, ...layout.bowlers].includes(index));
    const passed = games.length > 0 ? unused().filter((column) => !isSumOf(table.rows, column, games)) : [];
    if (passed.length > 0) say('warning', notCounted(passed));
    return { layout, columns, problems };
  }
  const misspelt = unknown().filter((column) => layout.games.some((game) => isAlike(column, columns[game])));
  if (misspelt.length > 0) layout.games = [...layout.games, ...indexesOf(misspelt)].sort((a, b) => a - b);
  const handicap = layout.handicap === undefined ? undefined : columns[layout.handicap];
  const total = layout.total === undefined ? undefined : columns[layout.total];
  if (total && layout.games.length + rollColumns(layout).length === 0) {
    const parts = unknown();
    if (parts.length > 0 && isSumOf(table.rows, total, parts, handicap)) {
      takeAsGames(layout, parts);
      if (parts.length > 1)
        say('warning', phrase('{0} add up to “{1}”, so they are read as its games.', namesOf(parts), clip(total.name)));
    } else if (holdsSeveralGames(table.rows, total, columns)) {
      layout.total = undefined;
      say('error', phrase('“{0}” holds the pins of several games. Only single games can be scored.', clip(total.name)));
    } else if (/h(andi|d)?ca?p/i.test(total.name) || (handicap && FROM_GAMES.test(total.key))) {
      say('warning', phrase('“{0}” is read as the score, but may have the handicap in it.', clip(total.name)));
    }
  }
  const games = columns.filter(({ index }) =>
    layout.games.length > 0 ? layout.games.includes(index) : index === layout.total,
  );
  const passed = unused().filter((column) => !isSumOf(table.rows, column, games, handicap));
  const repeated = columns.find(
    ({ name, index }) =>
      [...layout.name, ...indexesOf(games)].includes(index) &&
      columns.some((other) => other.name === name && other.index > index),
  );
  if (repeated) {
    say('warning', repeatedColumn(repeated));
  } else if (passed.length > 0 && hasScores(layout)) {
    const isExplained = rollColumns(layout).length > 0 || passed.every(({ key }) => FROM_GAMES.test(key));
    say(isExplained ? 'info' : 'warning', notCounted(passed));
  }
  const bowler = layout.name.length + layout.bowlers.length === 0 ? likelyNames(columns).at(0) : undefined;
  if (bowler?.name && bowler.index <= (layout.date === 0 ? 1 : 0)) say('info', noBowler(bowler));
  return { layout, columns, problems };
}

/** The first column of differing words, and the next where that is a first name beside a last. Or else the bowlers' ids. */
export function likelyNames(columns: readonly ScoreColumn[]): ScoreColumn[] {
  const words = columns.filter((column) => holdsWords(column) && column.content === 'words');
  const first = words.find(({ values }) => new Set(values).size > 1 || values.length === 1);
  if (!first) return columns.filter(({ key, values }) => BOWLER_ID.test(key) && new Set(values).size > 1).slice(0, 1);
  return words.filter(
    ({ index, name }) => index === first.index || (index - 1 === first.index && !name && !first.name),
  );
}

/** A header that says scores over words loses, as does one that says date while another column has the dates. */
function isMisnamed(column: Column, dated: Column | undefined): boolean {
  const alone = layoutByNames([column.name]);
  return holdsWords(column) && (hasScores(alone) || (alone.date !== undefined && dated !== undefined));
}

function holdsWords({ values }: Column): boolean {
  const sample = scoresIn(values);
  return sample.filter((value) => /\p{L}{2}/u.test(value) && !isMarks(value)).length * 2 > sample.length;
}

function holdsScores({ values, content }: Column): boolean {
  const sample = scoresIn(values)
    .flatMap((value) => value.split(', '))
    .map(numberIn)
    .filter((pins) => pins !== 0);
  const scores = sample.filter((pins) => Number.isInteger(pins) && pins > 0 && pins <= PERFECT_GAME);
  const isNumbering = content === 'numbering' && values.length > 3;
  return !isNumbering && scores.length >= sample.length / 2 && middleOf(scores) >= MIN_USUAL_SCORE;
}

/** The first values, without those that stand for a game not bowled. */
function scoresIn(values: readonly string[]): string[] {
  return values.slice(0, 200).filter((text) => !NO_SCORE.test(text) && !absenceOf({ text, start: 0, end: 0 }));
}

function middleOf(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b).at(numbers.length / 2) ?? 0;
}

/** Where no header names scores: totals if there are any, else a column of marks or a run of balls or frames. */
function guessScores(layout: Layout, columns: readonly ScoreColumn[], totals: readonly ScoreColumn[]): void {
  const holdsRolls = (column: Column): boolean =>
    column.content !== 'dates' &&
    column.content !== 'numbering' &&
    column.values.every((value) => isMarks(value.replace(/[[\],]/g, ' ')));
  const run = columns.slice(columns.findLastIndex((column) => !holdsRolls(column)) + 1);
  const whole = columns.find(
    (column) => holdsRolls(column) && !holdsScores(column) && column.values.some(({ length }) => length > FRAMES),
  );
  const hasMarks = run.some(({ values }) => values.some((value) => /[x/]|^10$|^\d$/i.test(value)));
  if (
    layout.name.length === 0 &&
    (totals.length < 2 || !totals[0].name || /\d/.test(totals[0].name) || likelyNames(columns).length > 0)
  )
    layout.name = indexesOf(likelyNames(columns));
  if (run.length >= FRAMES && hasMarks) layout.cells = indexesOf(run);
  else if (whole) layout.rolls = whole.index;
  else takeAsGames(layout, totals);
}

/** Without a column of names, headers that are no numbers are the names. */
function takeAsGames(layout: Layout, columns: readonly ScoreColumn[]): void {
  const areNames = layout.name.length === 0 && columns.length > 1 && columns.every(({ name }) => /^\D+$/.test(name));
  layout[areNames ? 'bowlers' : 'games'] = indexesOf(columns);
}

/** As `Gmae 3` is like `Game 1`. */
function isAlike(column: ScoreColumn, game: ScoreColumn): boolean {
  const [a, b] = [column, game].map(({ key }) => key.replace(/\d/g, ''));
  return /\d/.test(column.key) && editDistance(a, b) <= (b.length > 3 ? 2 : 0);
}

/** In most rows, with the handicap not at all, once, or for each game. */
function isSumOf(
  rows: readonly Row[],
  total: ScoreColumn,
  parts: readonly ScoreColumn[],
  handicap?: ScoreColumn,
): boolean {
  return mostRows(rows, total, (pins, at) => {
    const games = parts.map(at).filter(Boolean);
    return [0, 1, games.length].some((times) => pins === sum(games) + times * (handicap ? at(handicap) : 0));
  });
}

function holdsSeveralGames(rows: readonly Row[], total: ScoreColumn, columns: readonly ScoreColumn[]): boolean {
  const count = columns.find(({ key }) => GAME_COUNT.test(key));
  const average = columns.find(({ key }) => /av(era)?g|schnitt/.test(key));
  return (
    middleOf(scoresIn(total.values).map(numberIn)) > PERFECT_GAME ||
    (!!count && count.values.some((value) => numberIn(value) > 1)) ||
    (!!average && mostRows(rows, total, (pins, at) => at(average) > 0 && pins >= 2 * at(average) - 1))
  );
}

/** Tests the rows that have a number in `column`. `at` gives a row's number in any other, or 0. */
function mostRows(
  rows: readonly Row[],
  column: ScoreColumn,
  test: (pins: number, at: (other: ScoreColumn) => number) => boolean,
): boolean {
  const results = rows.slice(0, 200).flatMap(({ cells }) => {
    const at = ({ index }: ScoreColumn): number => numberIn(cells.at(index)?.text ?? '') || 0;
    return at(column) > 0 ? test(at(column), at) : [];
  });
  return results.length > 0 && results.filter(Boolean).length >= results.length * 0.75;
}

export function indexesOf(columns: readonly ScoreColumn[]): number[] {
  return columns.map(({ index }) => index);
}

export function namesOf(columns: readonly Column[]): string {
  return clip(columns.map(({ name }) => `“${name}”`).join(', '), 200);
}

function notCounted(columns: readonly Column[]): Phrase {
  return phrase('Numbers that could be scores are not counted: {0}.', namesOf(columns));
}

function noScores(columns: readonly Column[]): Phrase {
  return phrase(
    'No header names scores. The columns are {0}. Call one Total, Score, Rolls, Game 1… or Frame 1…, or choose them with “Read Table…” or “wordlane convert”.',
    namesOf(columns),
  );
}

/** Two tables side by side, as a match is often laid out, would be read as one. */
function repeatedColumn({ name }: Column): Phrase {
  return phrase(
    'Two columns are called “{0}”, so scores may be left out or given to the wrong bowler. Give each bowler a row, and number the games.',
    clip(name),
  );
}

function noBowler({ name }: Column): Phrase {
  return phrase(
    'No column names the bowler, so all games count as one person’s. If “{0}” does, call it “Bowler”.',
    clip(name),
  );
}
