import { groupBy, lineEnding, replace, slice, type Edit } from '../common';
import { EntryReader, entryText, typedText, type Entry } from './entries';
import { looksLikeTitle, type SourceBook } from './parse';
import { readStructure, type Section } from './structure';

/** Edits that put one entry on each line. Comments, options and blank lines stay where they are. */
export function formatList(text: string): Edit[] {
  const { sections, tooLarge } = readStructure(text);
  return tooLarge ? [] : sections.flatMap((section) => rewrite(text, section, (entries) => entries));
}

/** Like `formatList`, and orders the entries of each puzzle by a number, highest first. */
export function sortList(
  { text, lists, tooLarge }: SourceBook,
  rank: (word: string, language: string | undefined) => number,
): Edit[] {
  return (tooLarge ? [] : lists).flatMap(({ section, options }) =>
    rewrite(text, section, (entries) =>
      entries
        .map((entry) => ({ entry, rank: rank(entryText(text, entry), options.language) }))
        .sort((a, b) => b.rank - a.rank)
        .map(({ entry }) => entry),
    ),
  );
}

function rewrite(text: string, section: Section, order: (entries: Entry[]) => Entry[]): Edit[] {
  const lines = groupBy(section.entries, (entry) => entry.line);
  // A line stays as it is where one of its entries would read differently alone on a line.
  for (const [line, entries] of lines)
    if (!entries.every((entry) => standsAlone(typedText(text, entry)))) lines.delete(line);

  const edits: Edit[] = [];
  const first = section.entries.at(0);
  if (first && lines.get(first.line)?.length === 1 && looksLikeTitle(text, section)) {
    // A likely title stays on top. A colon still shows what it is once the numbering below it is gone.
    const { line: below } = section.entries[1];
    const needsColon = text[first.cell.end] === ':' || below.content > below.start;
    edits.push(replace(first.line, typedText(text, first) + (needsColon ? ':' : '')));
    lines.delete(first.line);
  }
  const words = order([...lines.values()].flat()).map((entry) => typedText(text, entry));
  const eol = lineEnding(text);
  let used = 0;
  for (const [line, { length }] of lines) edits.push(replace(line, words.slice(used, (used += length)).join(eol)));
  return edits.filter((edit) => edit.text !== slice(text, edit));
}

function standsAlone(word: string): boolean {
  const again = new EntryReader(word).read({ start: 0, end: word.length, next: word.length }, 1).at(0);
  return again !== undefined && typedText(word, again) === word && !/^(#|\d+\s)/.test(word);
}
