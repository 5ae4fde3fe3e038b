import { clip, phrase, problem, slice, trimSpan, type Fix, type Phrase } from '../../common';
import type { ColumnRole } from '../options';
import { plainField } from '../reading/anki';
import { filledCells, followsSpace, isMarker, type Row } from '../reading/cells';
import { bodyOf, type Section } from '../reading/structure';
import { sampleRows, type FirstRows } from '../reading/table';
import type { SourceBook } from '../types';
import { setOptions } from '../writeOptions';
import type { Ambiguity } from './ambiguity';
import { columnNamed, commentOut, isHeader } from './header';

/** The rows that may be pairs, with the cells that could be a word or a clue. */
interface Candidates {
  header?: Row;
  headerCells: string[];
  rows: Row[];
  cells: string[][];
  /** The columns that those cells come from. The others hold numbering, or Anki's metadata. */
  used: number[];
  /** Whatever follows the second cell may be more of the clue, as in `cat, a small, furry pet`. */
  runsOn: boolean;
}

/** Words beside their translations or definitions, where no `columns` option says how to read them. */
export function pairsAmbiguity(text: string, section: Section): Ambiguity | undefined {
  const sample = section.columns ? undefined : sampleRows(text, bodyOf(section), section.anki);
  if (!sample) return undefined;
  const found = candidates(text, sample, section);
  const example = found.cells.find((cells) => cells[0] && cells[1]);
  if (!example || !(section.anki ?? (arePairs(sample, found) && !mixesSeparators(text, sample)))) return undefined;
  const [first, second] = example.map((cell) => clip(cell, 25));
  const message = found.header
    ? phrase(
        'These lines look like pairs under a header row, such as “{0}” and “{1}”. Until you choose, as with “# columns: word, clue”, both columns are read as words.',
        first,
        second,
      )
    : phrase(
        'These lines look like pairs, such as “{0}” and “{1}”. Until you choose, as with “# columns: word, clue”, both columns are read as words.',
        first,
        second,
      );
  return {
    problem: problem('warning', 'looks-like-pairs', trimSpan(text, found.header ?? found.rows[0]), message),
    covers: section,
    rowsFrom: found.rows[0].start,
    fixes: (book) => pairFixes(book, section, found),
  };
}

function candidates(text: string, { rows: all, delimiter }: FirstRows, { anki }: Section): Candidates {
  const values = (row: Row): string[] => filledCells(row).flatMap((cell) => (isMarker(cell) ? [] : cell.value));
  // A title that has the delimiter in it may stand above the header.
  const at = [0, 1].find((index) => index + 1 < all.length && isHeader(values(all[index]), values(all[index + 1])));
  // With a colon or a dash, a first line that stands out is a title rather than a header.
  const isProse = delimiter === 'colon' || delimiter === 'dash';
  const header = at === undefined ? (isProse ? undefined : capitalisedHeader(text, all)) : all[at];
  const rows = all.slice(header ? all.indexOf(header) + 1 : 0);
  const isMetadata = (index: number): boolean => anki?.metadataColumns.includes(index) ?? false;
  const indexes = Array.from({ length: Math.max(...rows.map((row) => filledCells(row).length)) }, (_, index) => index);
  const isMarkerColumn = (index: number): boolean =>
    rows.every(({ cells }) => index >= cells.length || isMarker(cells[index]));
  const lead = indexes.find((index) => !isMetadata(index) && !isMarkerColumn(index)) ?? 0;
  // If the first delimiter has no space after it, a later one with a space is punctuation. So is any second dash.
  const isPunctuation = ({ cells }: Row, index: number): boolean =>
    index > lead + 1 &&
    followsSpace(text, cells[index], delimiter) &&
    (isProse || !followsSpace(text, cells[lead + 1], delimiter));
  const holds = (row: Row, index: number): boolean => Boolean(row.cells.at(index)?.value) && !isPunctuation(row, index);
  const used = indexes.filter((index) => index >= lead && !isMetadata(index) && rows.some((row) => holds(row, index)));
  const cellsOf = (row: Row): string[] =>
    used
      .map((index) => (holds(row, index) ? row.cells[index].value : ''))
      .map((value) => (anki?.isHtml ? plainField(value) : value));
  const runsOn =
    !header &&
    !anki &&
    rows.every((row) =>
      filledCells(row)
        .slice(lead + 2)
        .every((cell) => followsSpace(text, cell, delimiter)),
    );
  return { header, headerCells: header ? cellsOf(header) : [], rows, cells: rows.map(cellsOf), used, runsOn };
}

/** A header with names that are not known: Markdown underlines it, or it alone has capitals. */
function capitalisedHeader(text: string, [first, ...below]: readonly Row[]): Row | undefined {
  const isUnderlined = /^\s*\|?[ :]*-{3,}[ :]*\|/.test(text.slice(first.next, first.next + 80));
  const startsWithCapital = (row: Row): boolean[] =>
    row.cells.flatMap((cell) => (isMarker(cell) ? [] : /^\p{Lu}/u.test(cell.value)));
  const standsOut =
    below.length >= 3 &&
    startsWithCapital(first).every(Boolean) &&
    below.every((row) => !startsWithCapital(row).includes(true));
  return below.length > 0 && (isUnderlined || standsOut) ? first : undefined;
}

/**
 * Whether these are single words with three or more of a list's own separators between them. Pairs may have three,
 * but each of their lines then starts with the same one.
 */
function mixesSeparators(text: string, { delimiter, rows, others }: FirstRows): boolean {
  if (!['comma', 'semicolon', 'colon'].includes(delimiter)) return false;
  const lines = [...rows, ...others].map((line) => slice(text, line));
  const used = new Set(lines.flatMap((line) => line.match(/(?<=\p{L} ?)[,;.:](?= ?\p{L})/gu) ?? []));
  const areSingleWords = lines.every((line) => !/\p{L} +\p{L}/u.test(line));
  const firstGaps = new Set(lines.map((line) => /\p{L} ?([,;.:])/u.exec(line)?.[1]));
  return areSingleWords && used.size >= (firstGaps.size > 1 ? 3 : 4);
}

function arePairs({ delimiter, others }: FirstRows, { header, rows, cells }: Candidates): boolean {
  const share = (test: (row: string[]) => boolean): number => cells.filter(test).length / cells.length;
  // Neither a list that is numbered down two columns, nor labels before lists of words.
  if (share((row) => /^(\p{Nd}+[.)]|[-•*])\s*\p{L}/u.test(row[1])) > 0.5) return false;
  if (delimiter === 'colon' && share((row) => /^\S+( \S+)?([,;] ?\S+( \S+)?)+$/.test(row[1].slice(0, 200))) === 1)
    return false;
  // A dash in only the first line is part of a title.
  if (delimiter === 'dash') return rows.length > 1 || others.length === 0 || others[0].start < rows[0].start;
  const isPunctuation = delimiter === 'comma' || delimiter === 'semicolon';
  const isMostlyRows = rows.length >= (rows.length + others.length - 1) * 0.75;
  const hasPhrasesAfterWords = rows.length > 2 && share((row) => !row[0].includes(' ') && row[1].includes(' ')) >= 0.75;
  const hasSentences =
    hasPhrasesAfterWords || cells[0].some((_, column) => share((row) => row[column].split(' ').length > 2) >= 0.5);
  if (isMostlyRows && (header || (hasSentences && rows.length > 1))) return true;
  if (share((row) => row.filter(Boolean).length === 2) < 0.75) return false;
  if (rows.length >= 3) return isMostlyRows || !isPunctuation;
  const differs = ([left, right]: string[]): boolean =>
    right.includes(' ') || (/^\p{Ll}/u.test(left) && /^\p{Lu}/u.test(right));
  return rows.length === 2 && others.length === 0 && (!isPunctuation || share(differs) === 1);
}

function pairFixes(
  book: SourceBook,
  section: Section,
  { header, headerCells, cells, used, runsOn }: Candidates,
): Fix[] {
  const named = headerCells.map(columnNamed);
  const [left, right] =
    named.includes('word') && named.includes('clue')
      ? [named.indexOf('word'), named.indexOf('clue')].sort((a, b) => a - b)
      : [0, 1];
  const fix = (title: Phrase, titleForAll: Phrase, first: ColumnRole, second: ColumnRole): Fix => {
    const others: ColumnRole = first === second && !header && !section.anki ? 'word' : 'skip';
    const columns = Array.from({ length: (runsOn ? used[1] : Math.max(...used)) + 1 }, (_, index): ColumnRole =>
      used.includes(index) ? others : 'skip',
    );
    [columns[used[left]], columns[used[right]]] = [first, second];
    const edits = setOptions(book, section, { columns: columns.join(', ') });
    return { title, titleForAll, edits: header ? [...edits, commentOut(book.text, header)] : edits };
  };
  const spaces = (column: number): number => cells.reduce((sum, row) => sum + row[column].split(' ').length, 0);
  const cluesComeFirst = named[left] === 'clue' || (named[left] !== 'word' && spaces(left) > 2 * spaces(right));
  const withClues = [
    fix(
      phrase('Read the second column as clues'),
      phrase('Read the second column as clues everywhere'),
      'word',
      'clue',
    ),
    fix(phrase('Read the first column as clues'), phrase('Read the first column as clues everywhere'), 'clue', 'word'),
  ];
  return [
    ...(cluesComeFirst ? withClues.reverse() : withClues),
    fix(phrase('Keep both as words'), phrase('Keep both as words everywhere'), 'word', 'word'),
  ];
}
