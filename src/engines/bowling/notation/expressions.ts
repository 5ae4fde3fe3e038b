// An array that code repeats or joins to others, as `[5, 5] * 10 + [5]` does in Python and Ruby.
import { lineFrom, phrase, trimSpan } from '../../common';
import { isGroup, readGroup, type Group } from './arrays';
import { matchAt } from './tokens';
import { isUnreadable, unreadable, type Unreadable } from './types';

/** A `*` with a space only before it is a note's emphasis, as in `[10, 7] *my best*`. */
const GOES_ON = /[ \t]*(?:\+[ \t]*[\w[(]|\*[ \t]*[\d(]|\*[ \t]+\w|\.concat\()|\*\w/y;
const TIMES = /[ \t]*\*[ \t]*(\d\d?)(?![\w.])/y;
const PLUS_ARRAY = /[ \t]*\+[ \t]*(?=[[(])/y;
/** Far more than a game has. */
const MAX_ITEMS = 200;

export const NOT_WORKED_OUT = phrase(
  'Of code that builds a game, only flat arrays on one line, such as “[5, 5] * 10 + [5]”, are worked out. Write the rolls out, or select the part to score.',
);

/** Whether the code after an array, which ends at `end`, adds to it. */
export function isContinued(text: string, end: number): boolean {
  return matchAt(GOES_ON, text, end) !== null;
}

/** The one flat array that an expression gives. Its items lie where they are written, so repeated ones share a span. */
export function readExpression(text: string, first: Group): Group | Unreadable {
  const whole: Group = { ...first, items: [] };
  for (let term: Group | Unreadable = first; !isUnreadable(term) && !term.items.some(isGroup);) {
    const times = matchAt(TIMES, text, term.end);
    const count = Number(times?.[1] ?? 1);
    if (whole.items.length + count * term.items.length > MAX_ITEMS) break;
    whole.items.push(...Array<Group['items']>(count).fill(term.items).flat());
    whole.end = term.end + (times?.[0].length ?? 0);
    if (!isContinued(text, whole.end)) return whole;
    const plus = matchAt(PLUS_ARRAY, text, whole.end);
    if (!plus) break;
    term = readGroup(text, whole.end + plus[0].length);
  }
  return unreadable(trimSpan(text, lineFrom(text, whole.end)), NOT_WORKED_OUT);
}
