import {
  clip,
  commentSpan,
  lineEnding,
  lineFrom,
  phrase,
  problem,
  replace,
  slice,
  normalizeText,
  type Edit,
  type Fix,
  type Span,
} from '../../common';
import { unwrap, type Entry } from '../reading/entries';
import type { ListStructure, Section } from '../reading/structure';
import type { SourceBook } from '../types';
import { hasOption, setOptions } from '../writeOptions';
import type { Ambiguity } from './ambiguity';
import { hasGap, hasOnlyColon, linesAboveGap, linesAboveList, standsApart } from './titleSigns';

/** The lines above a list that are read as words, but may be its title and instructions. */
export function titleAmbiguities(structure: ListStructure, section: Section, hasTitle: boolean): Ambiguity[] {
  const { text } = structure;
  const [onTop, below] = splitAtFirstLine(section);
  if (onTop.length === 0) return [];
  const [unmarked, capitalised] = [linesAboveList(section), linesAboveGap(text, section)];
  // One such line may be a word, which an empty title says. Below a real title, it is the instructions.
  const isUntitled = !hasTitle || section.optionLines.some(({ name, value }) => /^title$/i.test(name) && !value);
  const above = unmarked.length > 0 || (capitalised.length === 1 && isUntitled) ? unmarked : capitalised;
  // Below a title, only a sign that no word would have counts.
  const isSure = above.length > 0 || hasOnlyColon(text, onTop, below);
  if (!isSure && (hasTitle || !standsApart(structure, section, onTop, below))) return [];
  const [{ title }] = titleReadings(text, section);
  const message = phrase('“{0}” looks like a title, but is read as a word to find.', clip(title));
  const first: Ambiguity = {
    problem: problem('warning', 'looks-like-title', onTop[0], message),
    covers: isLabelBeforeWords(text, onTop, below) ? onTop[0] : onTop[0].line,
    fixes: (book) => [
      ...(hasTitle && above.length > 0 ? remarkFixes(book, section, onTop[0]) : []),
      ...makeTitle(book, section),
    ],
    dismissals: (book) =>
      isSure
        ? []
        : [{ title: phrase('Keep it as a word, with no title'), edits: setOptions(book, section, { title: '' }) }],
  };
  const others = above.slice(1).map((entry): Ambiguity => {
    const remark = phrase('“{0}” stands above the list, but is read as a word to find.', clip(lineText(text, entry)));
    return {
      problem: problem('warning', 'looks-like-title', entry, remark),
      covers: entry.line,
      fixes: (book) => remarkFixes(book, section, entry),
    };
  });
  return [first, ...others];
}

/** Fixes for a line above the list that is not its title. */
function remarkFixes({ text }: SourceBook, section: Section, entry: Entry): Fix[] {
  const written = lineText(text, entry);
  const asInstructions = {
    title: phrase('Make “{0}” the instructions', clip(written)),
    edits: [replace(entry.line, `# instructions: ${written}`)],
  };
  const asComment = {
    title: phrase('Make “{0}” a comment', clip(written)),
    edits: [replace(entry.line, `# remark: ${written}`)],
  };
  return hasOption(section, 'instructions') ? [asComment] : [asInstructions, asComment];
}

function lineText(text: string, { line }: Entry): string {
  return normalizeText(text.slice(line.content, line.end)).replace(/(?<![,;])[,;]+$/, '');
}

/** A comment on the first line, as Markdown writes a title: `# Ocean Animals`. */
export function commentTitleAmbiguity({ text, sections: [top] }: ListStructure): Ambiguity | undefined {
  const line = lineFrom(text, Math.max(0, text.search(/[^\s\ufeff]/)));
  const comment = line.start < top.end ? commentSpan(text, line) : undefined;
  const written =
    comment && /^(?:#|#{3,6}) +([\p{Lu}\p{Lo}\p{N}][^\t]{1,80}?)(?: #+)?$/u.exec(slice(text, comment))?.[1];
  // A sentence is a remark, and so is `# Note: …`. A title with a colon has a number, as in `Unit 4: Oceans`.
  if (!comment || !written || /\.$|^[^\d]*:/.test(written)) return undefined;
  const title = normalizeText(written);
  const message = phrase('“{0}” is a comment, so it is not printed as the title.', clip(title));
  return {
    problem: problem('info', 'title-in-comment', comment, message),
    covers: comment,
    fixes: () => [titleFix(title, [replace(comment, `# title: ${title}`)])],
  };
}

/** Fixes that make a title of the first line, or of the part before its colon, as long as some words remain. */
export function makeTitle(book: SourceBook, section: Section): Fix[] {
  const { text } = book;
  const [[{ line }], below] = splitAtFirstLine(section);
  const hasOtherWords =
    below.length > 0 ||
    (!section.heading && book.sections.some((other) => other !== section && other.entries.length > 0));
  return titleReadings(text, section)
    .filter(({ rest }) => rest || hasOtherWords)
    .map(({ title, rest }) => {
      if (!hasOption(section, 'title'))
        return titleFix(title, [replace(line, `# title: ${title}${rest && lineEnding(text) + rest}`)]);
      const removal = replace(rest ? line : { start: line.start, end: line.next }, rest);
      return titleFix(title, [...setOptions(book, section, { title }), removal]);
    });
}

function titleFix(title: string, edits: Edit[]): Fix {
  return { title: phrase('Make “{0}” the title', clip(title)), edits };
}

/** What the title could be, the likeliest first, each with the words that stay behind. */
function titleReadings(text: string, section: Section): { title: string; rest: string }[] {
  const [onTop, below] = splitAtFirstLine(section);
  const [{ line, cell }] = onTop;
  const titleIn = ({ start, end }: Span): string => {
    while (end > start && /[\s,;:|]/.test(text[end - 1])) end--;
    while (start < end && /[\s,;|]/.test(text[start])) start++;
    const isWrapped = /["“„«'‘*_`]/.test(text[start]);
    return normalizeText(slice(text, isWrapped ? unwrap(text, { start, end }) : { start, end })).replace(/:$/, '');
  };
  const whole = { title: titleIn({ start: line.content, end: line.end }), rest: '' };
  if (text[cell.end] !== ':' || onTop.length < 3) return [whole];
  const lead = { title: titleIn(cell), rest: normalizeText(text.slice(cell.end + 1, line.end).replaceAll('\t', ', ')) };
  return isLabelBeforeWords(text, onTop, below) ? [lead, whole] : [whole, lead];
}

function splitAtFirstLine({ entries }: Section): [onTop: Entry[], below: Entry[]] {
  const count = entries.findLastIndex(({ line }) => line === entries[0].line) + 1;
  return [entries.slice(0, count), entries.slice(count)];
}

/** As in `Animals: cat, dog`, where the lines below go on in the same way. */
function isLabelBeforeWords(text: string, onTop: readonly Entry[], below: readonly Entry[]): boolean {
  if (text[onTop[0].cell.end] !== ':' || onTop.length < 3) return false;
  return below.length < 2 || (below[0].line === below[1].line && !hasGap(onTop[0], below[0]));
}
