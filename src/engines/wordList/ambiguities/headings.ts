import { clip, lineEnding, phrase, problem, replace, slice, normalizeText, type Edit, type Fix } from '../../common';
import { entryText, type Entry } from '../reading/entries';
import type { ListStructure, Section } from '../reading/structure';
import type { Ambiguity } from './ambiguity';

/** Labels that divide a list into groups, as `Birds:` does, and are read as words. A lone one on top is a title. */
export function labelAmbiguities(text: string, section: Section): Ambiguity[] {
  const { entries } = section;
  const hasColon = ({ cell }: Entry): boolean => text[cell.end] === ':';
  const labels = entries.filter(
    (entry, index) =>
      hasColon(entry) &&
      !entry.line.isRow &&
      (index === 0 || entries[index - 1].line !== entry.line) &&
      index + 1 < entries.length &&
      !hasColon(entries[index + 1]) &&
      /^[^\p{Ll}]/u.test(slice(text, entry)) &&
      /\s/.test(text[entry.cell.end + 1]),
  );
  if (labels.every((label) => label === entries[0])) return [];
  const rewrite = (hashes: string): Edit[] =>
    labels.map((label) => {
      const rest = text.slice(label.cell.end + 1, label.line.end).replace(/^[\s*_]+/, '');
      const name = entryText(text, label).replace(/^[*_]+/, '');
      return replace(label.line, `${hashes} ${name}${rest && lineEnding(text) + rest}`);
    });
  let fixes: Fix[] | undefined;
  return labels.map((label) => {
    const message = phrase('“{0}” looks like a heading, but is read as a word to find.', clip(entryText(text, label)));
    return {
      problem: problem('warning', 'looks-like-heading', label, message),
      covers: label,
      fixes: () => (fixes ??= headingFixes(rewrite)),
    };
  });
}

/** `### Monday` and `### Friday`, each above words, in a file that has no real heading. */
export function subheadingAmbiguity({ text, sections }: ListStructure): Ambiguity | undefined {
  const [{ subheadings, entries }] = sections;
  const [first, last] = [subheadings.at(0), subheadings.at(-1)];
  if (sections.length > 1 || !first || !last) return undefined;
  const hasWordsBetween = entries.some(({ start }) => first.end < start && start < last.start);
  if (!hasWordsBetween || !entries.some(({ start }) => start > last.end)) return undefined;
  const name = clip(normalizeText(slice(text, first).replace(/^#+/, '')));
  const message = phrase(
    '“{0}” is read as a comment, so all the words make one puzzle. A heading has exactly two hashes.',
    name,
  );
  const rewrite = (hashes: string): Edit[] =>
    subheadings.map((span) => replace(span, slice(text, span).replace(/^#+/, hashes)));
  return {
    problem: problem('warning', 'looks-like-heading', first, message),
    covers: first,
    fixes: () => headingFixes(rewrite),
  };
}

function headingFixes(rewrite: (hashes: string) => Edit[]): Fix[] {
  return [
    { title: phrase('Make a puzzle of each group'), edits: rewrite('##') },
    { title: phrase('Keep one puzzle, with the headings as comments'), edits: rewrite('#') },
  ];
}
