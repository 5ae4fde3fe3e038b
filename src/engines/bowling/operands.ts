// Whether rolls that were found in code are all of their game.
import { slice, type Span } from '../common';
import { readGroup } from './notation/arrays';
import { isContinued, readExpression } from './notation/expressions';
import { isUnreadable } from './notation/types';

/** The `[5, 5] * 10 + ` before an array. An index or a call's brackets are no array. */
const TERMS_BEFORE = /(?:(?<![\w)\]])[[(][\d, ]*[\])](?: *\* *\d+)? *\+ *)+$/;
/** `+` or `*` with its other operand, on this line or the one above; or a spread. Bullets and emphasis are neither. */
const OPERATOR_BEFORE = /(?:[\w)\]"'](?: ?\+[\s\\]*| \* |\*|[ \\]*\r?\n[ \t]+\+ |\.concat\(?)|[[,] ?\*)$/;
const OPERATOR_AFTER = /^(?: ?\+| \* |\*[\w(]|[ \\]*\r?\n[ \t]+\+ )/;
const PLUS_AT_LINE_BREAK = /\+[ \\]*[\r\n]|\n[ \t]+\+ /;
/** How far from an array its operators are looked for. */
const MAX_CONTEXT = 200;

/** An array that code repeats or joins to others is no game by itself, so this takes in the rest. */
export function wholeExpression(text: string, found: Span): Span {
  if (!/[[(]/.test(text[found.start]) || isEmphasised(text, found)) return found;
  const start = found.start - (TERMS_BEFORE.exec(textBefore(text, found.start))?.[0].length ?? 0);
  const first = readGroup(text, start);
  const isExpression = !isUnreadable(first) && isContinued(text, first.end);
  return { start, end: isExpression ? readExpression(text, first).end : found.end };
}

/** Whether code adds more to the array or the string that was found, so that its score would be that of a part. */
export function isOperand(text: string, found: Span): boolean {
  const isQuoted = /["']/.test(text.charAt(found.start - 1));
  if ((!isQuoted && !/[[(]/.test(text[found.start])) || isEmphasised(text, found)) return false;
  let [before, after] = [textBefore(text, found.start), text.slice(found.end, found.end + MAX_CONTEXT)];
  // The brackets of a call, as in `zeros(4) + [10]`, give no rolls.
  if (/\w$/.test(before) && /^\(.*\) ?[+*]/.test(slice(text, found))) return true;
  if (isQuoted) [before, after] = [before.slice(0, -1), after.slice(1)];
  if (/(?<![\w)\]])\($/.test(before) && after.startsWith(')')) [before, after] = [before.slice(0, -1), after.slice(1)];
  return OPERATOR_BEFORE.test(before) || OPERATOR_AFTER.test(after) || PLUS_AT_LINE_BREAK.test(slice(text, found));
}

function isEmphasised(text: string, { start, end }: Span): boolean {
  return text[start - 1] === '*' && /^\*(?!\w)/.test(text.slice(end, end + 2));
}

function textBefore(text: string, offset: number): string {
  return text.slice(Math.max(0, offset - MAX_CONTEXT), offset);
}
