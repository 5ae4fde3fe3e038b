import {
  commentSpan,
  lineFrom,
  MAX_TEXT_LENGTH,
  normalizeText,
  slice,
  splitOptionLine,
  textTooLarge,
  type Line,
  type OptionLine,
  type Problem,
  type Span,
  type TextSpan,
} from '../../common';
import { ContentLines, readAnkiHeader, type AnkiHeader } from '../../table';
import { MAX_PUZZLES, MAX_WORDS, tooManyPuzzles, tooManyWords } from '../limits';
import { readColumns, type ColumnRole } from '../options';
import { entriesOfLine, type Entry } from './entries';
import { Markers } from './markers';
import { readRow, tableFormat, type TableFormat } from './table';

/** A part of a file: what stands above the first heading, or one heading and what follows it. */
export interface Section extends Span {
  heading?: TextSpan;
  /** Where the section's own lines begin, below its heading. */
  body: number;
  optionLines: (OptionLine & { line: Line })[];
  /** Comments with more hashes than a heading has, such as `### Monday`. */
  subheadings: Span[];
  entries: Entry[];
  /** What the `columns` option says here, and the table that was found for it. */
  columns?: ColumnRole[];
  table?: TableFormat;
  anki?: AnkiHeader;
}

/** Where things are in a word list, before any meaning is given to them. The first section is the one with no heading. */
export interface ListStructure {
  text: string;
  sections: Section[];
  /** A limit that was passed. Reading stopped there. */
  tooLarge?: Problem;
}

/** `columns.fallback` applies where the text has no `columns` option, and `columns.forced` overrides that option. */
export function readStructure(
  text: string,
  columns: { fallback?: ColumnRole[]; forced?: ColumnRole[] } = {},
): ListStructure {
  if (text.length > MAX_TEXT_LENGTH) return { text, sections: [newSection(text, 0, 0)], tooLarge: textTooLarge() };
  const sections = readOutline(text);
  const markers = new Markers(text);
  for (const section of sections) {
    readAnkiLines(section);
    const inherited = section.heading ? sections[0] : { columns: columns.fallback, anki: undefined };
    section.anki ??= inherited.anki;
    section.columns = columns.forced ?? ownColumns(section) ?? inherited.columns;
    readEntries(text, section, markers);
    const pastLimit = section.entries.at(MAX_WORDS);
    if (pastLimit) return { text, sections, tooLarge: tooManyWords(pastLimit) };
  }
  const surplus = puzzleSections(sections).at(MAX_PUZZLES)?.heading;
  return { text, sections, ...(surplus && { tooLarge: tooManyPuzzles(surplus) }) };
}

/** The sections that are puzzles. The words above the first heading are one, unless an empty section borrows them. */
export function puzzleSections(sections: readonly Section[]): Section[] {
  const [top, ...headed] = sections;
  const isPuzzle = headed.length === 0 || sections.every(({ entries }) => entries.length > 0);
  return isPuzzle ? [top, ...headed] : headed;
}

export function bodyOf({ body, end }: Section): Span {
  return { start: body, end };
}

function newSection(text: string, start: number, body: number): Section {
  return { start, end: text.length, body, optionLines: [], subheadings: [], entries: [] };
}

/** The sections with their headings and comments. It stops at the first heading past the limit. */
function readOutline(text: string): Section[] {
  let section = newSection(text, 0, text.startsWith('\ufeff') ? 1 : 0);
  const sections = [section];
  for (let line = lineFrom(text, 0); line.start < text.length; line = lineFrom(text, line.next)) {
    const comment = commentSpan(text, line);
    if (!comment) continue;
    const written = slice(text, comment);
    // Exactly two hashes make a heading. More are a comment, as in a banner.
    const heading = /^##[^#]/.test(written) && normalizeText(written.slice(2)).replace(/ #{1,6}$/, '');
    if (heading) {
      section.end = line.start;
      if (sections.length > MAX_PUZZLES + 1) break;
      section = { ...newSection(text, line.start, line.next), heading: { ...comment, text: heading } };
      sections.push(section);
      continue;
    }
    if (/^#{3,6} +[\p{L}\p{N}]/u.test(written)) section.subheadings.push(comment);
    const option = splitOptionLine(text, comment);
    if (option) section.optionLines.push({ ...option, line });
  }
  return sections;
}

/** Anki names its fields in a `#columns:` line of its own, which is no option of ours. */
function readAnkiLines(section: Section): void {
  section.anki = readAnkiHeader(section.optionLines);
  if (section.anki)
    section.optionLines = section.optionLines.filter((line) => !isColumns(line) || readColumns(line.value));
}

function ownColumns({ optionLines }: Section): ColumnRole[] | undefined {
  return optionLines
    .filter(isColumns)
    .map(({ value }) => readColumns(value))
    .findLast(Boolean);
}

function isColumns({ name }: OptionLine): boolean {
  return name.toLowerCase() === 'columns';
}

/** Stops one entry past the limit. */
function readEntries(text: string, section: Section, markers: Markers): void {
  const { columns, anki, entries } = section;
  const table = (section.table = columns && tableFormat(text, bodyOf(section), columns, anki));
  const splitsCards = table && table.separator !== ';';
  const lines = new ContentLines(text, bodyOf(section), { isAnki: anki !== undefined, splitsCards });
  for (
    let line = lines.next();
    line && entries.length + (table?.wordless.length ?? 0) <= MAX_WORDS;
    line = lines.next()
  ) {
    const limit = MAX_WORDS + 1 - entries.length;
    const row = table && readRow(text, line, table, markers, limit);
    if (row) lines.skipTo(row.next);
    entries.push(...(row?.entries ?? entriesOfLine(text, line, markers, limit)));
  }
}
