import { clip, normalizeText, phrase, problem } from '../../common';
import type { Section } from '../reading/structure';
import { isHeader } from '../tables/names';
import { commentOut } from '../writeOptions';
import type { Ambiguity } from './ambiguity';
import { makeTitle } from './title';

/** A header row that is read as words: the first line, or the one below a title. */
export function headerAmbiguity(text: string, section: Section): Ambiguity | undefined {
  const lines = [...new Set(section.entries.slice(0, 150).map(({ line }) => line))].slice(0, 3);
  const cells = lines.map((line) =>
    normalizeText(text.slice(line.start, Math.min(line.end, line.start + 500)).replaceAll('\t', ','))
      .split(/[,;:|=]| [-–—] /)
      .filter((cell) => /\p{L}/u.test(cell))
      .map((cell) => cell.replace(/^[\s"*]+|[\s"*]+$/g, '')),
  );
  const index = [0, 1].find(
    (at) =>
      at + 1 < lines.length &&
      (at === 0 || cells[0].length < cells[1].length) &&
      cells[at].length > 0 &&
      isHeader(cells[at], cells[at + 1]),
  );
  if (index === undefined) return undefined;
  const line = lines[index];
  const entry = section.entries.find((each) => each.line === line) ?? line;
  // A word in a numbered list is no header, whatever it says.
  if (/[^\s|]/.test(text.slice(line.start, line.content))) return undefined;
  const message = phrase('“{0}” looks like a header row, but is read as words to find.', clip(cells[index].join(', ')));
  return {
    problem: problem('warning', 'looks-like-header', entry, message),
    covers: line,
    fixes: (book) => [
      { title: phrase('Leave out the header row'), edits: [commentOut(text, line)] },
      ...(index === 0 && cells[0].length === 1 ? makeTitle(book, section) : []),
    ],
  };
}
