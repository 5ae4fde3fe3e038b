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
import { bareWord } from '../spelling';
import type { SourceBook } from '../types';
import { hasOption, setOptions } from '../writeOptions';
import type { Ambiguity } from './ambiguity';

const TITLE_WORDS = /\b(words|list|vocab|vocabulary|spelling|unit|week|lesson|chapter)\b|wörter\b|vokabeln|vocabula/i;

/** A first line that is read as words, but may be the title. Below a real title, only a strong sign counts. */
export function titleAmbiguity(
  { text, sections }: ListStructure,
  section: Section,
  hasTitle: boolean,
): Ambiguity | undefined {
  const [onTop, below] = splitAtFirstLine(section);
  if (onTop.length === 0) return undefined;
  const isStrong = hasStrongSign(text, onTop, below);
  const isWeak = (): boolean =>
    below.length > 0 ? hasWeakSign(text, onTop, below) : !section.heading && standsAboveBook(text, sections);
  if (!isStrong && (hasTitle || !isWeak())) return undefined;
  const [{ title }] = titleReadings(text, section);
  const message = phrase('“{0}” looks like a title, but is read as a word to find.', clip(title));
  return {
    problem: problem('warning', 'looks-like-title', onTop[0], message),
    covers: isLabelBeforeWords(text, onTop, below) ? onTop[0] : onTop[0].line,
    fixes: (book) => makeTitle(book, section),
    dismissals: (book) =>
      isStrong
        ? []
        : [{ title: phrase('Keep it as a word, with no title'), edits: setOptions(book, section, { title: '' }) }],
  };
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

/** It has the list's only colon, or lacks the bullet, number or clue that the lines below it have. */
function hasStrongSign(text: string, onTop: readonly Entry[], below: readonly Entry[]): boolean {
  const [first, second] = [...onTop.slice(0, 2), ...below.slice(0, 1)];
  if (below.length === 0 && onTop.length < 3) return false;
  if (text[first.cell.end] === ':' && !first.line.isRow) return text[second.cell.end] !== ':';
  if (below.length < 2 || hasMarker(first)) return false;
  return (
    below.slice(0, 2).every(hasMarker) ||
    (!first.line.isRow && !first.clue && below.slice(0, 2).every(({ line }) => line.isRow))
  );
}

/** It stands apart: above a gap, as the only capital, phrase or word without a clue, or by what it says. */
function hasWeakSign(text: string, onTop: readonly Entry[], below: readonly Entry[]): boolean {
  if (below.length < 2 || hasMarker(onTop[0])) return false;
  const words = below.map((entry) => slice(text, entry));
  const first = slice(text, onTop[0]);
  const isAlone = onTop.length === 1;
  const isCapitalised = /^\p{Lu}/u.test(first);
  const isOnlyCapital = isCapitalised && below.length > 2 && words.every((word) => /^\p{Ll}/u.test(word));
  if (onTop.some(({ clue }) => clue)) return isOnlyCapital && onTop[0].line.isRow === true;
  if (!isAlone && !(isCapitalised && below[0].line !== below[1].line)) return false;
  const runsOn = !isCapitalised && /[,;]/.test(text[onTop[0].cell.end]);
  if (hasGap(onTop[0], below[0]) && !hasGap(below[0], below[1]) && !runsOn) return true;
  if (isAlone && isSetOff(text, onTop[0], below)) return true;
  if (!isCapitalised || below.length < 3) return false;
  return (
    TITLE_WORDS.test(slice(text, onTop[0].line)) ||
    below.every(({ clue }) => clue) ||
    isOnlyCapital ||
    (first.includes(' ') && words.every((word) => !word.includes(' ')))
  );
}

/** It alone is in bold, in capitals (and too long for `USA`), has a dash, or is a phrase such as “spelling words”. */
function isSetOff(text: string, first: Entry, below: readonly Entry[]): boolean {
  const signs: ((entry: Entry) => boolean)[] = [
    ({ start }) => /^(\*\*|__)$/.test(text.slice(Math.max(0, start - 2), start)),
    (entry) => /^\P{Ll}+$/u.test(slice(text, entry)) && /\p{Lu}{5}/u.test(slice(text, entry)),
    (entry) => / [-–—] /.test(slice(text, entry)),
    (entry) => slice(text, entry).includes(' ') && TITLE_WORDS.test(bareWord(slice(text, entry))),
  ];
  const hasSmallLetters = below.every((entry) => /\p{Ll}/u.test(slice(text, entry)));
  return hasSmallLetters && signs.some((has) => has(first) && !below.some(has));
}

/** The only line above a book's first heading, unless it is plainly a row of words. */
function standsAboveBook(text: string, [{ entries }, ...headed]: readonly Section[]): boolean {
  const [first] = entries;
  if (headed.length === 0 || first.clue) return false;
  const isCapitalised = !/^\p{Ll}/u.test(slice(text, first));
  if (entries.length === 1) return isCapitalised || headed[0].start > first.line.next;
  const sharesTopWords = headed.some((section) => section.entries.length === 0);
  return isCapitalised && !sharesTopWords && entries.some((entry) => slice(text, entry).includes(' '));
}

function hasMarker({ line }: Entry): boolean {
  return line.content > line.start;
}

function hasGap(above: Entry, below: Entry): boolean {
  return below.line.start > above.line.next;
}
