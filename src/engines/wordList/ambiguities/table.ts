import { clip, isError, phrase, problem, slice, trimSpan, type Fix, type Problem } from '../../common';
import { filledCells, followsSpace, isMarker, JSON_SEPARATOR, type Column, type Row } from '../../table';
import { bodyOf, type ListStructure, type Section } from '../reading/structure';
import { hasTwoCells } from '../reading/table';
import { readListTable, type ListTable } from '../tables/read';
import type { ListRole } from '../tables/roles';
import { listEdits, wordsOf } from '../tables/write';
import type { SourceBook } from '../types';
import type { Ambiguity } from './ambiguity';

const SAMPLE_ROWS = 200;

export function isTableProblem({ code }: Pick<Problem, 'code'>): boolean {
  return code === 'looks-like-pairs';
}

/** A table, where no `columns` option says how to read it. */
export function tableAmbiguity(text: string, section: Section): Ambiguity | undefined {
  const table = sampleOf(text, section);
  if (!table) return undefined;
  const [first, top] = [table.rows.at(0), table.header ?? table.rows.at(0) ?? table.problems[0]];
  const message =
    table.problems.find(isError)?.phrase ??
    phrase(
      'This is a table. Until you choose what its columns hold, as with “Read Table…” or “wordlane convert”, every cell is read as a word.',
    );
  return {
    problem: problem('warning', 'looks-like-pairs', trimSpan(text, top), message),
    covers: section,
    rowsFrom: (table.separator === JSON_SEPARATOR ? undefined : first?.start) ?? section.end,
    fixes: (book) => tableFixes(book, section),
  };
}

/** The sections that are tables of one layout: that of `section` if it is one, or else that of the first. */
export function tableSections({ text, sections }: ListStructure, section?: Section): Section[] {
  const layouts = new Map(
    sections.map((each) => {
      const table = sampleOf(text, each);
      const isAlone = table?.separator === JSON_SEPARATOR || table?.anki;
      return [each, table && (isAlone ? each.start : `${table.separator} ${table.columns.length}`)];
    }),
  );
  const wanted = (section && layouts.get(section)) ?? [...layouts.values()].find((layout) => layout !== undefined);
  return wanted === undefined ? [] : sections.filter((each) => layouts.get(each) === wanted);
}

function sampleOf(text: string, section: Section): ListTable | undefined {
  // Most lists have one word a line, and are spared the search.
  if (section.columns || !/^[^#\r\n]*?[^\p{L}\p{M}\r\n#]/mu.test(slice(text, bodyOf(section)))) return undefined;
  const table = readListTable(text, [bodyOf(section)], {}, { isInList: true, maxRows: SAMPLE_ROWS });
  return isTable(text, table) ? table : undefined;
}

/** A list may have several words on each line too. A table has a header, or columns that differ, or exactly two. */
function isTable(text: string, table: ListTable): boolean {
  const { separator, header } = table;
  const rows = table.rows.filter(hasTwoCells);
  if (separator === JSON_SEPARATOR || ((table.anki ?? ['space', 'line'].includes(separator)) && rows.length > 0))
    return true;
  const others = [...table.others, ...table.rows.filter((row) => !hasTwoCells(row))].filter(
    (row) => !slice(text, row).includes('='),
  );
  const cells = rows.map((row) => filledCells(row).slice(row.cells.findIndex((cell) => !isMarker(cell))));
  const share = (test: (row: string[]) => boolean): number =>
    cells.filter((row) => test(row.map((cell) => cell.text.slice(0, 200)))).length / cells.length;
  // Neither two forms, nor a list that is numbered down two columns, nor labels before lists of words.
  if (rows.length === 0 || separator === '/' || mixesSeparators(text, separator, [...rows, ...others])) return false;
  if (share((row) => /^(\p{Nd}+[.)]|[-•*])\s*\p{L}/u.test(row[1])) > 0.5) return false;
  if (separator === ':' && share((row) => /^\S+( \S+)?([,;] ?\S+( \S+)?)+$/.test(row[1])) === 1) return false;
  // A dash in only the first line is part of a title.
  if (separator === 'dash') return rows.length > 1 || !!header || others.every(({ start }) => start < rows[0].start);

  const isPunctuation = separator === ',' || separator === ';';
  const isTight = cells.every((row) => !followsSpace(text, row[1], separator));
  const isMostlyRows = rows.length >= (rows.length + others.length - 1) * 0.75;
  if (isMostlyRows && (header ?? (rows.length > 1 && columnsDiffer(table.columns, isTight)))) return true;
  if (share((row) => row.filter(Boolean).length === 2) < 0.75) return false;
  if (rows.length > 2) return isMostlyRows || !isPunctuation;
  const differs = ([left, right]: string[]): boolean =>
    right.includes(' ') || (/^\p{Ll}/u.test(left) && /^\p{Lu}/u.test(right));
  const isSure = !isPunctuation || (separator === ';' && isTight) || share(differs) === 1;
  return rows.length === 2 && others.length === 0 && isSure;
}

/** Without a space after the separator, a program wrote it, and a smaller difference tells. */
function columnsDiffer(all: readonly Column[], isTight: boolean): boolean {
  const columns = all.slice(all.findIndex(({ values }) => values.some((text) => !isMarker({ text }))));
  const [first, ...others] = columns.filter(({ values }) => values.length * 2 >= columns[0].values.length);
  if ([first, ...others].some(({ length }) => length > 2.5)) return true;
  const isAll = ({ values }: Column, pattern: RegExp): boolean => values.every((value) => pattern.test(value));
  const isUnlike = (other: Column): boolean =>
    other.content !== first.content ||
    Math.max(first.repeats, other.repeats) >= 2 ||
    Math.abs(first.length - other.length) > (isTight ? 0.3 : 0.7) ||
    (isAll(first, /^[a-z]/) && isAll(other, /^[^a-z]/)) ||
    (isAll(first, /^[^ -ɏ]/) && isAll(other, /^[a-z]/i));
  return first.values.length > 2 && others.some(isUnlike);
}

/**
 * Whether these are single words with three or more of a list's own separators between them. Pairs may have three,
 * but each of their lines then starts with the same one.
 */
function mixesSeparators(text: string, separator: string, rows: readonly Row[]): boolean {
  if (!',;:'.includes(separator)) return false;
  const lines = rows.map((row) => slice(text, row));
  const used = new Set(lines.flatMap((line) => line.match(/(?<=\p{L} ?)[,;.:](?= ?\p{L})/gu) ?? []));
  const areSingleWords = lines.every((line) => !/\p{L} +\p{L}|["\d]/u.test(line));
  const firstGaps = new Set(lines.map((line) => /\p{L} ?([,;.:])/u.exec(line)?.[1]));
  return areSingleWords && used.size >= (firstGaps.size > 1 ? 3 : 4);
}

/** The proposed reading, the same with words and clues swapped, and both as words. */
function tableFixes(book: SourceBook, section: Section): Fix[] {
  const sections = tableSections(book, section);
  const table = readListTable(book.text, sections.map(bodyOf), {}, { isInList: true });
  const changed = (to: Partial<Record<ListRole, ListRole>>): ListRole[] => table.roles.map((role) => to[role] ?? role);
  const readings = table.roles.includes('clue')
    ? [table.roles, changed({ word: 'clue', clue: 'word' }), changed({ clue: 'word' })]
    : [table.roles];
  return readings.flatMap((roles, index) => {
    const { words } = wordsOf({ ...table, roles });
    const example = words.find(({ clue }) => clue);
    if (words.length === 0) return [];
    const title = example
      ? phrase('Read “{0}” as a word and “{1}” as its clue', clip(example.word, 25), clip(example.clue, 25))
      : index > 0
        ? phrase('Keep both as words')
        : phrase('Read the words of the table');
    return { title, edits: listEdits(book, sections, { ...table, roles }, words).edits };
  });
}
