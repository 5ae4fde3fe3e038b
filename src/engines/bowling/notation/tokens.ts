// Splits a text into words, brackets, colons and equals signs. Separators, quotes and comments are skipped.
import { isBlank, lineFrom, type Span, type TextSpan } from '../../common';

export interface Token extends TextSpan {
  kind: 'word' | 'open' | 'close' | 'colon' | 'equals' | 'line-break' | 'end';
}

/** Enough for a name, a declaration and a game on one line. The cap keeps very long lines cheap. */
export const MAX_TOKENS = 200;
/** A comment that is never closed must not cost a search through the whole file. */
const MAX_COMMENT_LENGTH = 2000;

const SEPARATORS = ',;|"\'`“”‘’，、；';
const LINE_BREAKS = '\n\r\v\f\u0085\u2028\u2029';
/** Characters that never end a word, and can be passed over in one step. */
const PLAIN = /[\w.-]*/y;
/** A fast path: most words are only plain characters, followed by a separator. */
const PLAIN_WORD = /\w[\w-]*\/?(?=[ ,\t\]]|$)/y;
/** The brackets of a split, and the `::` of a type's name, belong to their word. */
const WORD_PART = /\(\d\)|::/y;
const PUNCTUATION = /(?<open>[[{(])|(?<close>[\]})])|(?<equals>=+|:=|<-)|[:：]/y;
const LEADING_LETTERS = /^\p{L}{1,3}/u;
const DIGITS = /^\d+$/;

export interface CommentSyntax {
  /** Sticky. */
  opener: RegExp;
  /** Whether a block comment may go on in the next line. */
  spansLines: boolean;
}

/** Not comments: `#1` in a name, a spreadsheet's error such as `#N/A`, and `//` after a digit, a typo in marks. */
const LOG_COMMENTS: CommentSyntax = { opener: /#(?!\d|N\/A|[A-Z/0]+[!?])|(?<![\d/])\/\/|\/\*/y, spansLines: false };

/** The tokens from an offset to the end of its line. */
export function tokensOfLine(text: string, from: number): Token[] {
  const tokens: Token[] = [];
  let token = nextToken(text, from);
  for (; token.kind !== 'line-break' && token.kind !== 'end'; token = nextToken(text, token.end))
    if (tokens.push(token) === MAX_TOKENS) break;
  return tokens;
}

export function nextToken(text: string, from: number, { opener: comment, spansLines } = LOG_COMMENTS): Token {
  let start = text[from] === ' ' || text[from] === ',' ? from + 1 : from;
  while (start < text.length) {
    PLAIN_WORD.lastIndex = start;
    if (PLAIN_WORD.test(text))
      return { kind: 'word', start, end: PLAIN_WORD.lastIndex, text: text.slice(start, PLAIN_WORD.lastIndex) };
    if (LINE_BREAKS.includes(text[start])) return { kind: 'line-break', start, end: start + 1, text: '' };
    if (isSeparator(text[start])) start++;
    else if (matchAt(comment, text, start)) start = endOfComment(text, start, spansLines);
    else return punctuationAt(text, start) ?? wordAt(text, start, comment);
  }
  return { kind: 'end', start: text.length, end: text.length, text: '' };
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Whether a word is only digits, and has a length in this range. */
export function isDigits(word: TextSpan | undefined, min = 1, max = Infinity): boolean {
  return word !== undefined && word.text.length >= min && word.text.length <= max && DIGITS.test(word.text);
}

export function startsWithLetters(text: string, count: 1 | 2 | 3): boolean {
  return (LEADING_LETTERS.exec(text)?.[0].length ?? 0) >= count;
}

export function spanOf(tokens: readonly Span[]): Span {
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end };
}

function punctuationAt(text: string, start: number): Token | undefined {
  const match = matchAt(PUNCTUATION, text, start);
  if (!match || matchAt(WORD_PART, text, start)) return undefined;
  const kind = (['open', 'close', 'equals'] as const).find((name) => match.groups?.[name]) ?? 'colon';
  return { kind, start, end: start + match[0].length, text: match[0] };
}

function wordAt(text: string, start: number, comment: RegExp): Token {
  let end = start;
  do {
    PLAIN.lastIndex = end + (matchAt(WORD_PART, text, end)?.[0].length ?? 1);
    PLAIN.test(text);
    end = PLAIN.lastIndex;
  } while (end < text.length && !isSeparator(text[end]) && !punctuationAt(text, end) && !matchAt(comment, text, end));
  // An East Asian keyboard types full-width forms, each of which stands for one plain character.
  const word = text.slice(start, end).replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  return { kind: 'word', start, end, text: word };
}

function endOfComment(text: string, start: number, spansLines: boolean): number {
  if (!text.startsWith('/*', start)) return lineFrom(text, start).end;
  const rest = text.slice(start, start + MAX_COMMENT_LENGTH);
  const length = rest.slice(0, spansLines ? undefined : lineFrom(rest, 0).end).indexOf('*/', 2);
  if (length >= 0) return start + length + 2;
  return spansLines ? text.length : lineFrom(text, start).end;
}

function isSeparator(character: string): boolean {
  return isBlank(character) || SEPARATORS.includes(character) || character === '\u0085';
}
