import type { Span } from './span';

/** Byte-order marks, zero-width spaces, soft hyphens, direction marks, and the end-of-file mark of DOS. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\cZ]/gu;
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\cZ]/u;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0670]/gu;
/** Letters whose accent is a stroke, which Unicode does not take apart. */
const STROKED: Readonly<Record<string, string>> = { ł: 'l', Ł: 'L', ø: 'o', Ø: 'O', đ: 'd', Đ: 'D', ħ: 'h', Ħ: 'H' };

/** Windows-1252's characters for the bytes 80 to BF, less the quotes and blanks that may follow any word. */
const CONTINUATION = '\\u0080-\\u009f¡-ª¬®-º¼-¿€‚ƒ„†‡ˆ‰ŠŒŽ•˜™šœžŸ';
/**
 * Signs of a wrong encoding: an undecodable byte, UTF-16 read bytewise, or UTF-8 read as Windows-1252. `SCHÃ–N` is one,
 * but `IRMÃ–sister` is not.
 */
export const GARBLED = new RegExp(
  `[\\ufffd\\0]|ï»¿|â€|Ã[‘“]|Ã–(?!\\p{Ll}{3})|Å»|[ÂÃÄÅÎÏÐÑØÙ][${CONTINUATION}]|\\p{Ll}[ÂÃÅ][\\u00a0\\u00ad«»‘’“”‹›–—…]|(?<!\\p{L})Ã[–…]|[à-é][${CONTINUATION}]{2}`,
  'u',
);

export interface Line extends Span {
  /** Where the following line starts. */
  next: number;
}

/** The line that starts at `start`, under any line ending. */
export function lineFrom(text: string, start: number): Line {
  LINE_BREAK.lastIndex = start;
  const lineBreak = LINE_BREAK.exec(text);
  const end = lineBreak?.index ?? text.length;
  return { start, end, next: end + (lineBreak?.[0].length ?? 0) };
}

export function lineEnding(text: string): string {
  return /\r\n|[\r\n]/.exec(text)?.[0] ?? '\n';
}

export function isBlank(character: string): boolean {
  return (character <= ' ' || character > '~') && BLANK.test(character);
}

/** The span without the white space and invisible characters at its ends. */
export function trimSpan(text: string, { start, end }: Span): Span {
  while (start < end && isBlank(text[start])) start++;
  while (end > start && isBlank(text[end - 1])) end--;
  return { start, end };
}

export function slice(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** The text as a reader sees it: composed, trimmed, with single plain spaces and nothing invisible. */
export function normalizeText(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  // Normalising a run of marks takes quadratic time, so it stops at the 30 that Unicode allows in a stream.
  const bounded = text.replace(INVISIBLE, '').replace(/(\p{M}{30})\p{M}+/gu, '$1');
  return bounded.replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** Normalized and without control characters, but with the joiners that Persian words and emoji need. */
export function visibleText(typed: string): string {
  if (/^[ -~]*$/.test(typed) && !typed.includes('  ')) return typed.trim();
  return typed
    .replace(/(?!\s)\p{Cc}/gu, '')
    .split(/(?<=\S)([\u200c\u200d])(?=\S)/)
    .map((part, index) => (index % 2 === 0 ? normalizeText(part) : part))
    .join('');
}

/**
 * Takes accents off Latin, Greek and Cyrillic letters, and vowel points off Hebrew and Arabic ones. Й, Ї and Ў are
 * letters of their own, and other scripts need their marks.
 */
export function stripAccents(text: string): string {
  return text
    .replace(/[^йЙїЇўЎ]+/g, (part) => part.normalize('NFD').replace(ACCENTS, ''))
    .replace(/[łŁøØđĐħĦ]/g, (letter) => STROKED[letter])
    .normalize('NFC');
}

/** Shortens a user's text for use in a message. */
export function clip(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A number that a title begins with, as in `1. Farm`, or that follows its first word, as in `Week 3: Farm`. */
const OWN_NUMBER = /^(?:\(?\p{Nd}{1,3}(?:[.):]|\s[-–—]|$)|(?:\p{L}+\.? |#)\p{Nd}{1,3}(?:[.):,]|\s[-–—]|$))/u;

/** The title of a book's puzzle with its number before it, unless it has one of its own. */
export function numberedTitle(title: string, number: number): string {
  return OWN_NUMBER.test(title) ? title : `${number}. ${title}`;
}
