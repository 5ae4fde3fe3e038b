import {
  isBlank,
  slice,
  normalizeText,
  trimSpan,
  visibleText,
  type Line,
  type Span,
  type TextSpan,
} from '../../common';
import type { Markers } from './markers';

export interface EntryLine extends Line {
  /** Where the content begins, after any numbering or bullet. */
  content: number;
  /** A row of a table, which only moves or goes as a whole. A quoted cell may take it over several lines. */
  isRow?: boolean;
}

/** One entry of a list. Its span is the word alone; `cell` takes in the quotes and blanks up to the separators. */
export interface Entry extends Span {
  cell: Span;
  line: EntryLine;
  clue?: TextSpan;
  /** The word, where HTML interrupts it. */
  plain?: string;
}

/** Comma, semicolon, full stop, colon, tab and bar, with their forms in East Asian and Arabic text. */
const SEPARATORS = ',;.:\t|，；．：、。،؛…';
const DOUBLE_QUOTES = '"“”„‟«»「」';
/** These wrap an entry only in pairs, since alone they may be an apostrophe or a typo. */
const PAIRED = ["'‘’‚‹›", '*', '_', '`'];
/** A separator inside round brackets does not split an entry, as in `run (v.)`. */
const BRACKETS = /[(（][^()（）\t]{0,80}[)）]/y;
/** The dot of `Dr. Who`, `J. K. Rowling` or `U.S.A.`, which separates nothing. */
const ABBREVIATION_DOT =
  /(?<=(?<![\p{L}\p{M}'’-])(?:\p{Lu}|[DdMmSs][RrTt]|[Mm][Rr]?[Ss]|vs|Prof|Capt|Sgt|Lt|Gen|Col|Rev|Sen|Gov|Pres|Jr|Ft|St[aeo]|Sra|Srta|Dra|Mme|Mlle|Hr|Fr|Hl|Sig|Dott))\.(?= ?\p{L})|(?<=\.\p{Lu})\./uy;

/** The entries of an ordinary line, at most `limit`. A clue belongs to the entry before its `=`. */
export function entriesOfLine(text: string, span: Line, markers: Markers, limit: number): Entry[] {
  const line = { start: span.start, end: span.end, next: span.next, content: markers.skip(span.start, span.end, true) };
  const equals = equalsSign(text, { start: line.content, end: line.end });
  const entries = splitEntries(text, { start: line.content, end: equals ?? line.end }, line, markers, limit);
  if (equals === undefined) return entries;
  const last = entries.at(-1);
  // With no word before it, the sign is no more than a stray character.
  if (!last) return splitEntries(text, { start: line.content, end: line.end }, line, markers, limit);
  const isQuoted = text[trimSpan(text, last.cell).start] === '"' && !slice(text, last.cell).trimEnd().endsWith('"');
  last.clue = clueAfter(text, { start: equals, end: line.end }, isQuoted);
  return entries;
}

/** Where a line's clue is introduced. */
function equalsSign(text: string, span: Span): number | undefined {
  const index = slice(text, span).indexOf('=');
  return index < 0 ? undefined : span.start + index;
}

export function splitEntries(text: string, span: Span, line: EntryLine, markers: Markers, limit: number): Entry[] {
  const entries: Entry[] = [];
  for (let start = span.start; start < span.end && entries.length < limit;) {
    const end = entryEnd(text, start, span.end);
    const word = unwrap(text, { start, end });
    if (word.end > word.start) entries.push({ start: word.start, end: word.end, cell: { start, end }, line });
    // A list set in columns has numbering after a tab too.
    const isColumn = '\t|'.includes(text[end]) && !isBlank(text.charAt(end + 1));
    start = isColumn ? markers.skip(end + 1, span.end, false) : end + 1;
  }
  return entries;
}

/** Where the entry that begins at `start` meets a separator. */
export function entryEnd(text: string, start: number, limit: number): number {
  for (let end = start; end < limit; end++) {
    const character = text[end];
    BRACKETS.lastIndex = ABBREVIATION_DOT.lastIndex = end;
    if ('(（'.includes(character) && BRACKETS.test(text) && BRACKETS.lastIndex <= limit) end = BRACKETS.lastIndex - 1;
    else if (SEPARATORS.includes(character) && !(character === '.' && ABBREVIATION_DOT.test(text))) return end;
  }
  return limit;
}

/** Without the empty cells, and the quote, that a spreadsheet saves after it. */
function clueAfter(text: string, { start, end }: Span, isQuoted: boolean): Entry['clue'] {
  while (end > start && /[,;\s]/.test(text[end - 1])) end--;
  if (isQuoted && text[end - 1] === '"') end--;
  const span = trimSpan(text, { start: start + (text[start + 1] === '>' ? 2 : 1), end });
  const clue = visibleText(isQuoted ? slice(text, span).replaceAll('""', '"') : slice(text, span));
  return clue ? { ...span, text: clue } : undefined;
}

export function entryText(text: string, entry: Entry): string {
  return entry.plain ?? normalizeText(slice(text, entry));
}

/** The entry as typed. The last byte of a wrongly decoded letter can look like a blank or a quote, and is kept. */
export function typedText(text: string, entry: Entry): string {
  const endsInMisreadByte = /\p{Ll}[ÂÃÅ]$/u.test(text.slice(entry.end - 2, entry.end)) && entry.cell.end > entry.end;
  return entry.plain ?? text.slice(entry.start, endsInMisreadByte ? entry.end + 1 : entry.end);
}

/** The span without the blanks, quotes and emphasis around it. */
export function unwrap(text: string, cell: Span): Span {
  let { start, end } = trimSpan(text, cell);
  while (start < end) {
    const [first, last] = [text[start], text[end - 1]];
    if (DOUBLE_QUOTES.includes(first)) start++;
    else if (DOUBLE_QUOTES.includes(last)) end--;
    else if (end - start > 1 && PAIRED.some((pair) => pair.includes(first) && pair.includes(last)))
      [start, end] = [start + 1, end - 1];
    else break;
    ({ start, end } = trimSpan(text, { start, end }));
  }
  return { start, end };
}
