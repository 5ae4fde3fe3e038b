// Writes a table as a plain list, or makes a list read the table that stands in it.
import {
  applyEdits,
  clip,
  groupBy,
  insert,
  lineEnding,
  phrase,
  problem,
  removeLine,
  replace,
  slice,
  type Edit,
  type Problem,
} from '../../common';
import { filledCells, JSON_SEPARATOR, type Row } from '../../table';
import { CLOZE } from '../checkWords';
import { entryEnd, entryText, splitEntries, type Entry } from '../reading/entries';
import { Markers } from '../reading/markers';
import { readStructure, type Section } from '../reading/structure';
import { wordIn } from '../reading/table';
import { bracketArticle, inBrackets, PHRASE_MARKS, withoutBrackets } from '../spelling';
import type { SourceBook } from '../types';
import { commentOut, hasOption, setOptions } from '../writeOptions';
import { fitRoles, type ListTable } from './read';
import type { ListRole } from './roles';

/** As in `schola f.` */
const GENDER = /(?<=\p{L} )[mfn]\.(?= \(|$)/u;
/** What programs write into an empty cell. */
const NO_VALUE = /^(?:NaN|#?N\/A|n\/a)$/;

/** A word of a table. `title` is that of its puzzle, or empty. */
export interface TableWord {
  row: Row;
  word: string;
  clue: string;
  title: string;
}

/** The words in the order of the rows, and what is said about rows that could not be taken as they are. */
export function wordsOf(table: ListTable, bracketsArticles = false): { words: TableWord[]; problems: Problem[] } {
  const { roles, columns, header } = table;
  const words: TableWord[] = [];
  const [wordless, clozes]: Row[][] = [[], []];
  // Without themes, the Markdown headings above the rows make the puzzles.
  const hasHeadings = new Set(table.rows.map(({ heading }) => heading)).size > 1;
  const having = (wanted: ListRole): number[] => roles.flatMap((role, index) => (role === wanted ? index : []));
  const [wordColumns, clueColumns, themeColumns] = [having('word'), having('clue'), having('theme')];
  // In tables side by side, each word has its own clue.
  const isPaired = wordColumns.length === clueColumns.length;
  const titles = new Map<string, string>();
  let theme = '';
  for (const row of table.rows) {
    const textsIn = (indexes: readonly number[]): string[] =>
      indexes.map((index) => row.cells.at(index)?.text ?? '').filter((text) => text && !NO_VALUE.test(text));
    const themes = textsIn(themeColumns).join(', ');
    // An empty cell takes the theme above, as a merged cell does. A bare number takes its header along.
    if (themes) theme = /\p{L}/u.test(themes) ? themes : `${columns[themeColumns[0]].name} ${themes}`.trim();
    else if (hasHeadings && themeColumns.length === 0) theme = row.heading ?? '';
    theme = titles.get(theme.toLowerCase()) ?? theme;
    titles.set(theme.toLowerCase(), theme);
    const unused = new Set(clueColumns);
    roles.forEach((role, index) => {
      const text = role === 'word' || role === 'puzzle' ? (row.cells.at(index)?.text ?? '') : '';
      const title = role === 'puzzle' ? columns[index].name || String(index + 1) : theme;
      const cloze = CLOZE.exec(text);
      if (cloze) clozes.push(row);
      const own = role === 'word' ? (isPaired ? [clueColumns[wordColumns.indexOf(index)]] : clueColumns) : [];
      const clue = [...(cloze ? [withGap(text)] : []), ...textsIn(own)].join('; ');
      for (const word of entriesIn(cloze?.[1] ?? text.replace(GENDER, '($&)'), clueColumns.length > 0 || !!cloze)) {
        words.push({ row, word: bracketsArticles ? bracketArticle(word) : word, clue, title });
        for (const column of own) unused.delete(column);
      }
    });
    if (textsIn([...unused]).length > 0) wordless.push(row);
  }
  const tooWide = header ? table.rows.filter((row) => filledCells(row).length > header.cells.length) : [];
  const problems = [
    atFirst(clozes, 'cloze', phrase('Clozes: {0}. The gap of each is its word, and the rest its clue.', clozes.length)),
    atFirst(wordless, 'no-word', phrase('Rows with a clue and no word: {0}. They are left out.', wordless.length)),
    atFirst(
      tooWide,
      'unnamed-column',
      phrase('Rows with more cells than the header: {0}. Their cells may be in the wrong columns.', tooWide.length),
    ),
  ];
  return { words, problems: problems.flat() };
}

export function toList(words: readonly TableWord[], eol = '\n'): string {
  const blocks = [...groupBy(words, ({ title }) => title)]
    .sort(([a], [b]) => Number(b === '') - Number(a === ''))
    .map(([title, own]) => [...(title ? [`## ${title}`] : []), ...own.map(lineOf)].join(eol) + eol);
  return blocks.join(eol);
}

/** The options that these words get, unless the list's `top` has them. */
export function addedOptions(words: readonly TableWord[], top: Section): Record<string, string> {
  const hasPhrases = words.some(({ word }) => withoutBrackets(word).search(PHRASE_MARKS) >= 0);
  const options = Object.entries({ ...(hasPhrases && { phrases: 'yes' }), case: 'typed' });
  return Object.fromEntries(options.filter(([name]) => !hasOption(top, name)));
}

/**
 * The edits that make these sections of a list give the words of their table. Where a `columns` line does that, the
 * rows stay as they are, so that no cell is lost. Otherwise they are rewritten.
 */
export function listEdits(
  book: SourceBook,
  sections: readonly Section[],
  table: ListTable,
  words: readonly TableWord[],
): { edits: Edit[]; isRewritten: boolean } {
  const { text } = book;
  const [top] = book.sections;
  // A list that has read its table before keeps the case that it had.
  const options = Object.entries(addedOptions(words, top)).filter(([name]) => name !== 'case' || !sections[0].columns);
  const added = setOptions(book, top, Object.fromEntries(options));
  const columns = [...(skipsBar(text, table, table.roles) ? ['skip'] : []), ...table.roles].join(', ');
  const named = [
    ...added,
    ...sections.flatMap((section) => setOptions(book, section, { columns })),
    ...table.headers.map((header) => commentOut(text, header)),
  ];
  const hasThemes = words.some(({ title }) => title);
  if (!hasThemes && givesWords(book, applyEdits(text, named), sections, words))
    return { edits: joined(text, named), isRewritten: false };
  return { edits: joined(text, [...added, ...rewritten(text, sections, table, words)]), isRewritten: true };
}

/** The roles that a `columns` line gives to a table's columns. */
export function rolesNamed(text: string, table: ListTable, columns: readonly ListRole[]): ListRole[] {
  return fitRoles(columns.slice(skipsBar(text, table, columns) ? 1 : 0), table);
}

/** To a `columns` line that starts with `skip`, Markdown's first bar ends an empty cell. */
function skipsBar(text: string, { rows }: ListTable, roles: readonly ListRole[]): boolean {
  return roles[0] === 'skip' && rows.length > 0 && /^\s*\|/.test(slice(text, rows[0]));
}

/** Whether the rows of these sections give just these words in `text`, while the book's other sections stay the same. */
function givesWords(
  book: SourceBook,
  text: string,
  sections: readonly Section[],
  words: readonly TableWord[],
): boolean {
  const after = readStructure(text);
  if (after.tooLarge) return false;
  const wanted = new Set(words.map(lineOf));
  const read = new Set<string>();
  const linesOf = (source: string, entries: readonly Entry[]): string[] =>
    entries.map((entry) => lineOf({ word: entryText(source, entry), clue: entry.clue?.text ?? '' }));
  for (const [index, { entries, table }] of after.sections.entries()) {
    const before = book.sections[index];
    if (!sections.includes(before)) {
      // A `columns` line above the first heading holds below it too.
      if (linesOf(text, entries).join('\n') !== linesOf(book.text, before.entries).join('\n')) return false;
    } else {
      if (table?.unnamed ?? table?.wordless.length) return false;
      const rows = entries.filter(({ line }) => line.isRow);
      for (const line of linesOf(text, rows)) read.add(line);
    }
  }
  return read.size === wanted.size && [...read].every((line) => wanted.has(line));
}

/** Each row gives way to its words. Themes go below all else, since a heading takes in the lines after it. */
function rewritten(text: string, sections: readonly Section[], table: ListTable, words: readonly TableWord[]): Edit[] {
  const eol = lineEnding(text);
  const { end } = sections[sections.length - 1];
  if (table.separator === JSON_SEPARATOR) return [replace({ start: table.start, end }, toList(words, eol))];
  const byRow = groupBy(words, ({ row, title }) => (title ? undefined : row));
  const themed = byRow.get(undefined);
  const endsOpen = !/[\r\n]$/.test(text.slice(0, end)) && table.rows[table.rows.length - 1].next < end;
  return [
    ...[...(table.anki?.lines ?? []), ...table.headers].map(removeLine),
    ...table.rows.map((row) => ({ ...removeLine(row), text: toList(byRow.get(row) ?? [], eol) })),
    ...(themed ? [insert(end, (endsOpen ? eol : '') + toList(themed, eol))] : []),
  ];
}

/** One edit in the place of thousands, which the editor would take long over. */
function joined(text: string, edits: readonly Edit[]): Edit[] {
  const start = edits.reduce((least, edit) => Math.min(least, edit.start), Infinity);
  const end = edits.reduce((most, edit) => Math.max(most, edit.end), 0);
  return [replace({ start, end }, applyEdits(text.slice(0, end), edits).slice(start))];
}

/** With a clue, a cell is one word, and what follows a comma in it is only printed: `go (went, gone)`. */
function entriesIn(cell: string, isOneWord: boolean): string[] {
  const markers = new Markers(cell);
  const whole = { start: markers.skip(0, cell.length, false), end: cell.length };
  if (!isOneWord) {
    const line = { ...whole, next: whole.end, content: whole.start };
    return splitEntries(cell, whole, line, markers, Infinity).map((entry) => entryText(cell, entry));
  }
  let word = slice(cell, wordIn(cell, whole));
  for (let end = entryEnd(word, 0, word.length); end < word.length; end = entryEnd(word, 0, word.length)) {
    const [first, rest] = [word.slice(0, end).trim(), word.slice(end + 1).trim()];
    if (first && rest && !'.…'.includes(word[end])) return [`${first} ${inBrackets(clip(rest, 80))}`];
    word = `${first} ${rest}`.trim();
  }
  return word ? [word] : [];
}

/** A full-width `#` or `=` starts no comment or clue, and so is named as a stray character. */
function lineOf({ word, clue }: Pick<TableWord, 'word' | 'clue'>): string {
  return word.replace(/^#/, '＃').replaceAll('=', '＝') + (clue && ` = ${clue}`);
}

function withGap(cloze: string): string {
  return cloze.replace(CLOZE, '____').replace(new RegExp(CLOZE, 'g'), '$1');
}

function atFirst(rows: readonly Row[], code: string, message: Problem['phrase']): Problem[] {
  return rows.length > 0 ? [problem('warning', code, rows[0], message)] : [];
}
