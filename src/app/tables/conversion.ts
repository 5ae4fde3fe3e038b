// A table as a word list or a bowling log, for the panel and for `wordlane convert`.
import {
  LOG_ROLES,
  logOfTable,
  namesScores,
  readScoreTable,
  toLogText,
  type LoggedGame,
  type LogRole,
  type ScoreTable,
} from '../../engines/bowling';
import {
  applyEdits,
  findOption,
  isError,
  phrase,
  problem,
  slice,
  UNPLACED,
  type Edit,
  type Phrase,
  type Problem,
} from '../../engines/common';
import { readBook, type PuzzleBook } from '../../engines/puzzles';
import type { Column, Table, TableChoices } from '../../engines/table';
import {
  allProblems,
  bodyOf,
  addedOptions,
  isTableProblem,
  isVocabulary,
  LIST_ROLES,
  listEdits,
  readListTable,
  rolesNamed,
  tableSections,
  toList,
  wordsOf,
  type ListRole,
  type ListTable,
  type Section,
  type TableWord,
} from '../../engines/wordList';

/** A table may be longer than a list or a log, since most of its columns may be skipped. */
export const MAX_TABLE_LENGTH = 10_000_000;

export const ROLES: Readonly<Record<Target, Readonly<Record<string, Phrase>>>> = { list: LIST_ROLES, log: LOG_ROLES };
export type Target = 'list' | 'log';

export interface Choices extends TableChoices {
  target?: Target;
  /** Whether `la cuisine` becomes `(la) cuisine`. */
  bracketsArticles?: boolean;
  /** In a book with several tables, the index of a section that has the one to read. */
  section?: number;
}

export interface Conversion {
  target: Target;
  table: Table & { columns: readonly Column[]; roles: readonly string[] };
  words: readonly TableWord[];
  games: readonly LoggedGame[];
  /** The list or the log. */
  text: string;
  /** For a table in a word list: what turns that list into `text`. */
  change?: { edits: Edit[]; isRewritten: boolean };
  /** With an error among them, the result is not to be used. */
  problems: Problem[];
}

/** `book` is the text as a word list, where it is one and may be changed. */
export function convertTable(text: string, choices: Choices, book?: PuzzleBook): Conversion {
  if (text.length > MAX_TABLE_LENGTH) {
    const message = phrase('This table is too large: Wordlane converts up to 10 million characters.');
    return { ...toListOf('', choices), problems: [problem('error', 'too-large', UNPLACED, message)] };
  }
  const { roles } = choices;
  const target = choices.target ?? (roles && (roles.every((role) => role in LIST_ROLES) ? 'list' : 'log'));
  if (target === 'list') return toListOf(text, choices, book);
  const table = readScoreTable(text, choices as TableChoices<LogRole>);
  return (target ?? likelyTarget(table)) === 'log' ? toLogOf(text, table) : toListOf(text, choices, book);
}

function likelyTarget({ roles: proposed, columns, header }: ScoreTable): Target {
  const scores = proposed.filter((role) => !['bowler', 'date', 'skip'].includes(role));
  if (isVocabulary(columns)) return 'list';
  // Scores that cannot be used, such as the pins of several games, are refused as a log.
  if (scores.length === 0) return namesScores(header) ? 'log' : 'list';
  const names = columns[proposed.indexOf('bowler')] as Column | undefined;
  const isNamed =
    !names || (names.name !== '' && columns.every(({ name }) => name)) || /^\p{Lu}/u.test(names.values[0]);
  return scores.length > 1 || proposed.includes('date') || isNamed ? 'log' : 'list';
}

function toLogOf(text: string, table: ScoreTable): Conversion {
  const log = logOfTable(text, table);
  const { games, problems } = log;
  const none = phrase('No column gives any games. Choose the one that has the scores or the rolls.');
  if (games.length === 0 && !problems.some(isError)) problems.push(problem('error', 'no-games', UNPLACED, none));
  return { target: 'log', table, words: [], games, text: toLogText(log), problems: [...problems, ...leftOut(table)] };
}

function toListOf(text: string, choices: Choices, book?: PuzzleBook): Conversion {
  const sections = book && sectionsToRead(book, choices.section);
  const spans = sections?.map(bodyOf) ?? [{ start: 0, end: text.length }];
  const table = readListTable(text, spans, choices as TableChoices<ListRole>, { isInList: book !== undefined });
  // Another program's file may have a list's options above its table too.
  const source = book ?? readBook(text.slice(0, table.start));
  const [{ columns }] = sections ?? source.sections;
  if (columns && !choices.roles) table.roles = rolesNamed(text, table, columns);
  const { words, problems } = wordsOf(table, choices.bracketsArticles);
  const conversion = { target: 'list' as const, table, words, games: [], text: '' };
  if (words.length === 0) {
    const none = problem('error', 'empty-list', UNPLACED, whyNoWords(table, book));
    return { ...conversion, problems: table.problems.some(isError) ? table.problems : [none] };
  }
  const change = book && sections && listEdits(book, sections, table, words);
  const list = change ? applyEdits(text, change.edits) : newList(source, words);
  return {
    ...conversion,
    text: list,
    change,
    problems: [...table.problems, ...problems, ...(change ? [] : leftOut(table)), ...errorsIn(list, words)],
  };
}

/** The wanted table, or else the first that nothing says how to read, or else the first that has a `columns` line. */
function sectionsToRead(book: PuzzleBook, index = 0): readonly Section[] {
  const wanted = book.sections.at(index);
  if (wanted?.table) return [wanted];
  const unread = tableSections(book, wanted);
  if (unread.length > 0) return unread;
  const named = book.sections.find(({ table }) => table);
  return named ? [named] : book.sections;
}

function whyNoWords({ columns }: ListTable, book?: PuzzleBook): Phrase {
  if (columns.length > 0) return phrase('No column gives any words. Choose the one that has them.');
  return book?.sections.some(({ entries }) => entries.length > 0)
    ? phrase('This is a word list already. “Generate Word Search” makes its puzzle.')
    : phrase('There is no table in this text.');
}

/** It keeps the options that stand above the table. */
function newList({ text: above, sections: [top], specs }: PuzzleBook, words: readonly TableWord[]): string {
  const options = top.optionLines.filter(({ name }) => (findOption(specs, name)?.name ?? 'columns') !== 'columns');
  const lines = options.map((option) => slice(above, option));
  const added = Object.entries(addedOptions(words, top)).map(([name, value]) => `# ${name}: ${value}`);
  return [...lines, ...added, toList(words)].join('\n');
}

function leftOut({ others }: Table): Problem[] {
  if (others.length === 0) return [];
  const message = phrase('Lines outside the table: {0}. They are left out.', others.length);
  return [problem('warning', 'not-a-row', others[0], message)];
}

/** These are mended in the list, where they have fixes. */
function errorsIn(list: string, words: readonly TableWord[]): Problem[] {
  const errors = allProblems(readBook(list)).filter((found) => isError(found) && !isTableProblem(found));
  if (errors.length === 0) return [];
  const message = phrase('Errors to mend in the list afterwards: {0}. The first: {1}', errors.length, errors[0].phrase);
  const entry = slice(list, errors[0]);
  const row = entry ? words.find(({ word }) => word.includes(entry))?.row : undefined;
  return [problem('warning', 'errors-in-list', row ?? UNPLACED, message)];
}
