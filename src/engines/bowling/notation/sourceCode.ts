// What Wordlane knows of programming languages: enough to find the array in a line of code and hand it over.
import { lineFrom, slice, trimSpan, type Span } from '../../common';
import { isMarks } from './marks';
import { isDigits, matchAt, nextToken, spanOf, type CommentSyntax, type Token } from './tokens';

/** What programs put where no ball was thrown. */
export const NO_BALL = /^(null|none|nil|undefined|nan?)$/i;

/** Lua's and SQL's comments count where they cannot be two misses. */
const COMMENTS: CommentSyntax = { opener: /#|\/\/|\/\*|-- (?![fgsxFGSX])[a-zA-Z]|-- \p{L}{3}/uy, spansLines: true };
const NUMBER_LITERAL = /^([-+−]?\d+(?:\.\d+)?)(?:[ul]{1,2}|[ui](?:8|16|32|64|size))?$/i;
const IDENTIFIER = /^[A-Za-z_@%&$][\w.:<>!]*$/;
/** The brackets of a type such as `int[]`, and that of a call around an array. */
const TYPE_OR_CALL = /\[[\d.]*\](?=\s*[A-Za-z_{[])|\((?=\s*(?:[[{]|new |vec!))/y;
/** The end of a call or a statement, a cast, a method, a comparison or a comment. */
const AFTER_ARRAY = /^[\s)\]},;"`|]*(?:$|#|\/[/*]|as\s|\.[a-z]|[=!]==?\s|,\s*\d+\s*\))/i;
const MAX_AFTER_ARRAY = 200;

interface FoundArray {
  /** The offset of its opening bracket. Absent where there is no array. */
  start?: number;
  /** Whether the line ends in an assignment, whose array may stand below. */
  dependsOnLinesBelow?: boolean;
}

export function findArray(text: string, tokens: readonly Token[]): FoundArray {
  const assigned = assignmentIn(tokens) + 1;
  const value = assigned > 0 ? tokens.slice(assigned) : tokens;
  const start = openerIn(text, value);
  if (start !== undefined || assigned === 0 || value.some(({ kind }) => kind === 'equals')) return { start };
  if (!value.every((token) => IDENTIFIER.test(token.text))) return { dependsOnLinesBelow: true };
  const below = trimSpan(text, { start: lineFrom(text, spanOf(tokens).end).next, end: text.length });
  const token = nextTokenInArray(text, below.start);
  return token.kind === 'open' ? { start: token.start } : { dependsOnLinesBelow: true };
}

export function nextTokenInArray(text: string, from: number): Token {
  return nextToken(text, from, COMMENTS);
}

/** Whether the rest of an array's line is only code. */
export function mayFollowArray(text: string, rest: Span): boolean {
  return AFTER_ARRAY.test(slice(text, rest).slice(0, MAX_AFTER_ARRAY));
}

/** A number as some language writes it, such as `10`, `10u8` or `-1.5`, without its suffix. */
export function numberLiteral(word: Token): string | undefined {
  return isDigits(word) ? word.text : NUMBER_LITERAL.exec(word.text)?.[1].replace('−', '-');
}

/** Whether a colon belongs to code and ends no name: as in `const rolls: number[] = [`, or as a typo in `[10, 7: 3]`. */
export function isColonOfCode(tokens: readonly Token[], colon: number): boolean {
  const rest = tokens.slice(colon + 1);
  return startsAnArray(tokens) || (assignmentIn(rest) > 0 && !isMarks(rest[0].text) && !startsAnArray(rest));
}

/** The index of the `=` that assigns to a variable, or -1. The `=` of a total such as `= 167` does not count. */
function assignmentIn(tokens: readonly Token[]): number {
  const index = tokens.findIndex(({ kind }) => kind === 'equals');
  return index > 0 && !startsWithDigit(tokens.at(index + 1)) ? index : -1;
}

/** The bracket that opens an array, past any names, types and calls before it. */
function openerIn(text: string, tokens: readonly Token[]): number | undefined {
  let codeEnd = 0;
  for (const token of tokens) {
    if (token.start < codeEnd || IDENTIFIER.test(token.text)) continue;
    if (token.kind !== 'open') return undefined;
    const code = matchAt(TYPE_OR_CALL, text, token.start);
    const before = text.slice(tokens[0].start, token.start).trim().replaceAll('(', '');
    if (!code) return before && isMarks(before) ? undefined : token.start;
    codeEnd = token.start + code[0].length;
  }
  return undefined;
}

function startsAnArray([first, second]: readonly (Token | undefined)[]): boolean {
  return (first?.text === '[' || first?.text === '(') && startsWithDigit(second);
}

function startsWithDigit(token: Token | undefined): boolean {
  return token !== undefined && token.text[0] >= '0' && token.text[0] <= '9';
}
