import { groupBy, lineEnding, replace, slice, type Edit } from '../common';
import { ambiguitiesOf, isWithin } from './ambiguities';
import { distinctLists } from './parse';
import { entryText, entriesOfLine, typedText, type Entry, type EntryLine } from './reading/entries';
import { Markers } from './reading/markers';
import { readStructure, type ListStructure, type Section } from './reading/structure';
import { bareWord } from './spelling';
import type { SourceBook } from './types';

/** What moves as one: an entry with its clue, or a whole row of a table. */
interface Item {
  entry: Entry;
  text: string;
}

/** Edits that put one entry on each line. Comments, options, blank lines and tables stay as they are. */
export function formatList(text: string): Edit[] {
  const structure = readStructure(text);
  const markers = new Markers(text);
  return structure.tooLarge
    ? []
    : structure.sections.flatMap((section) => rewrite(structure, section, markers, (items) => items));
}

/** Like `formatList`, and orders the entries of each puzzle by a number, highest first. */
export function sortList(book: SourceBook, rank: (word: string, language: string | undefined) => number): Edit[] {
  const markers = new Markers(book.text);
  return (book.tooLarge ? [] : distinctLists(book)).flatMap(({ source, options }) =>
    rewrite(book, source, markers, (items) =>
      items
        .map((item) => ({ item, rank: rank(bareWord(entryText(book.text, item.entry)), options.language) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ item }) => item),
    ),
  );
}

function rewrite(
  structure: ListStructure,
  section: Section,
  markers: Markers,
  order: (items: Item[]) => Item[],
): Edit[] {
  const { text } = structure;
  const ambiguities = ambiguitiesOf(structure, section);
  const rowsFrom = ambiguities.at(0)?.rowsFrom;
  const titles = ambiguities.filter(({ problem }) => problem.code === 'looks-like-title');
  const edits = titles.length > 0 ? keepTitleApart(text, section) : [];
  if (!edits || titles.length > 1) return [];
  const lines = new Map<EntryLine, Item[]>();
  for (const [line, entries] of groupBy(section.entries, (entry) => entry.line)) {
    // What may be a title or a header stays in its place, as it is.
    if (rowsFrom === undefined ? ambiguities.some(({ covers }) => isWithin(entries[0], covers)) : line.start < rowsFrom)
      continue;
    const items =
      line.isRow || rowsFrom !== undefined
        ? [{ entry: entries[0], text: slice(text, line) }]
        : itemsOf(text, entries, markers);
    if (items) lines.set(line, items);
  }
  const eol = lineEnding(text);
  const ordered = order([...lines.values()].flat()).map((item) => item.text);
  let used = 0;
  for (const [line, { length }] of lines) edits.push(replace(line, ordered.slice(used, (used += length)).join(eol)));
  return edits.filter((edit) => edit.text !== slice(text, edit));
}

/** Formatting removes the numbering that sets a likely title apart, so this adds a colon. Undefined if it cannot. */
function keepTitleApart(text: string, { entries }: Section): Edit[] | undefined {
  const [first, below] = [entries[0], entries.at(1)];
  if (text[first.cell.end] === ':') return [];
  if (below?.line === first.line) return undefined;
  return below && !first.clue && below.line.content > below.line.start
    ? [replace(first.line, `${typedText(text, first)}:`)]
    : [];
}

/** Undefined if an entry would be parsed differently on a line of its own. */
function itemsOf(text: string, entries: readonly Entry[], markers: Markers): Item[] | undefined {
  const items = entries.map((entry) => ({
    entry,
    text: typedText(text, entry) + (entry.clue ? ` = ${entry.clue.text}` : ''),
  }));
  return items.every((item) => standsAlone(item, typedText(text, item.entry), markers)) ? items : undefined;
}

function standsAlone({ text, entry }: Item, word: string, markers: Markers): boolean {
  const again = entriesOfLine(
    text,
    { start: 0, end: text.length, next: text.length },
    new Markers(text, markers),
    1,
  ).at(0);
  return (
    again !== undefined &&
    typedText(text, again) === word &&
    again.clue?.text === entry.clue?.text &&
    !/^(#|\d+\s)/.test(word)
  );
}
