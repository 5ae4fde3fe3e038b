import { insert, lineEnding, replace, slice, type Edit } from '../common';
import { MAX_PUZZLES } from './limits';
import type { SourceBook, SourceList, Word } from './types';

/**
 * Edits that make `count` puzzles of a list, the later ones under `title` and their numbers, and the words of each. Nothing for words
 * that several puzzles share, or where a cut would fall inside a row of a table.
 */
export function splitList(
  { text, lists }: SourceBook,
  { section, source, words }: SourceList,
  count: number,
  title: string,
): { edits: Edit[]; words: Word[][] } | undefined {
  if (section !== source || lists.length + count - 1 > MAX_PUZZLES) return undefined;
  const { entries, heading, optionLines } = section;
  const eol = lineEnding(text);
  const cuts = Array.from({ length: count + 1 }, (_, part) => Math.round((part * words.length) / count));
  // Options above the first heading hold for the new puzzles anyway.
  const own = heading ? optionLines.filter(({ name }) => !/^(title|part|note)$/i.test(name)) : [];
  const edits: Edit[] = heading ? [] : [insert(entries[0].line.start, `## ${title}${eol}`)];
  for (const [index, cut] of cuts.slice(1, -1).entries()) {
    const at = entries.findIndex(({ start }) => start === words[cut].start);
    const [before, { line, cell }] = [entries[at - 1], entries[at]];
    const head = ['', `## ${title} (${index + 2})`, ...own.map((option) => slice(text, option)), ''].join(eol);
    if (before.line !== line) edits.push(insert(line.start, head));
    else if (line.isRow) return undefined;
    else edits.push(replace({ start: Math.max(before.cell.end, before.clue?.end ?? 0), end: cell.start }, eol + head));
  }
  return { edits, words: cuts.slice(1).map((end, part) => words.slice(cuts[part], end)) };
}
