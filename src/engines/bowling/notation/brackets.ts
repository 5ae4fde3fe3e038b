import { isBlank, lineFrom, phrase, type Problem, type Span } from '../../common';
import { characterAt, unreadable, type Token } from './types';

const MAX_NESTING = 3;
/** A comment that is never closed must not cost a search through the whole file. */
const MAX_COMMENT_LENGTH = 2000;
const CLOSERS: Readonly<Partial<Record<string, string>>> = { '[': ']', '{': '}', '(': ')' };
const SEPARATORS = ',;|"\'`“”‘’';
const SPLIT = /\(\d\)/y;
const LINE_COMMENT = /\/\/|#|-- (?![fgsxFGSX])[a-zA-Z]|-- \p{L}{3}/uy;

/** A pair of brackets and what stands between them. */
export interface Group extends Span {
  items: (Token | Group)[];
}

export function isGroup(item: Token | Group): item is Group {
  return 'items' in item;
}

/** Whether a bracket opens an array here. The brackets of a split do not. */
export function opensGroup(text: string, at: number): boolean {
  return CLOSERS[text[at]] !== undefined && !matchesAt(SPLIT, text, at);
}

/**
 * Reads from an opening bracket to the one that closes it, across lines and comments. Every array left open nests the
 * next one deeper, so the nesting limit also keeps a file of unclosed arrays linear.
 */
export function readGroup(text: string, start: number): Group | Problem {
  const unclosed = unreadable(characterAt(text, start), phrase('This “{0}” is never closed.', text[start]));
  const open: Group[] = [{ start, end: start, items: [] }];
  const firstLineEnd = lineFrom(text, start).end;
  for (let at = start + 1; at < text.length;) {
    const group = open[open.length - 1];
    const character = text[at];
    if (isSeparator(character)) {
      at++;
    } else if (matchesAt(LINE_COMMENT, text, at)) {
      at = lineFrom(text, at).next;
    } else if (text.startsWith('/*', at)) {
      const length = text.slice(at, at + MAX_COMMENT_LENGTH).indexOf('*/', 2);
      if (length < 0) break;
      at += length + 2;
    } else if (opensGroup(text, at)) {
      if (open.length === MAX_NESTING) {
        return at > firstLineEnd
          ? unclosed
          : unreadable(characterAt(text, at), phrase('Arrays nest at most three deep.'));
      }
      const inner: Group = { start: at, end: ++at, items: [] };
      group.items.push(inner);
      open.push(inner);
    } else if (']})'.includes(character)) {
      if (character !== CLOSERS[text[group.start]]) {
        return at > firstLineEnd
          ? unclosed
          : unreadable(characterAt(text, at), phrase('“{0}” does not close “{1}”.', character, text[group.start]));
      }
      group.end = ++at;
      open.pop();
      if (open.length === 0) return group;
    } else if (character === ':' && at > firstLineEnd) {
      // That is another game's name.
      break;
    } else {
      const token = readToken(text, at, text.length, ':[]{}()#');
      group.items.push(token);
      at = token.end;
    }
  }
  return unclosed;
}

/** The tokens of a line that has no brackets. */
export function readTokens(text: string, { start, end }: Span): Token[] {
  const tokens: Token[] = [];
  for (let at = start; at < end; at++) {
    if (!isSeparator(text[at])) at = tokens[tokens.push(readToken(text, at, end, '')) - 1].end;
  }
  return tokens;
}

function readToken(text: string, start: number, limit: number, stops: string): Token {
  let end = start;
  do end += text[end] === '(' && matchesAt(SPLIT, text, end) ? 3 : 1;
  while (end < limit && !endsToken(text, end, stops));
  // An East Asian keyboard types full-width forms, each of which stands for one plain character.
  return { start, end, text: text.slice(start, end).replace(/[！-～]/g, (wide) => wide.normalize('NFKC')) };
}

function endsToken(text: string, at: number, stops: string): boolean {
  const character = text[at];
  if (character === '/') return stops !== '' && (text[at + 1] === '*' || text[at + 1] === '/');
  return isSeparator(character) || (stops.includes(character) && !matchesAt(SPLIT, text, at));
}

function isSeparator(character: string): boolean {
  return isBlank(character) || SEPARATORS.includes(character);
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
