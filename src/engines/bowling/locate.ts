import { lineFrom, type Span } from '../common';
import { readLog } from './log';
import { opensGroup, readGroup } from './notation/brackets';
import { isUnreadable } from './notation/types';

/** How many opening brackets before the cursor are tried. A game in frames has eleven. */
const MAX_OPENERS = 40;

/**
 * The rolls around an offset in any text: the outermost array there that is one game, else the innermost that has a
 * number in it, else the line if it reads as a game.
 */
export function findRollsAround(text: string, offset: number): Span | undefined {
  let found: Span | undefined;
  let fallback: Span | undefined;
  for (let start = offset, tried = 0; start >= 0 && tried < MAX_OPENERS; start--) {
    if (!opensGroup(text, start)) continue;
    tried++;
    const group = readGroup(text, start);
    if (isUnreadable(group) || group.end < offset) continue;
    const { games, unreadable } = readLog(text.slice(start, group.end));
    const isCall = text[start] === '(' && found !== undefined && !/^\(\s*\(/.test(text.slice(start, group.end));
    if (games.length === 1 && unreadable.length === 0 && !isCall) found = { start, end: group.end };
    else if (/^\[[\s[]*\d/.test(text.slice(start, group.end))) fallback ??= { start, end: group.end };
  }
  if (found ?? fallback) return found ?? fallback;

  const line = lineFrom(
    text,
    offset === 0 ? 0 : Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1,
  );
  const game = readLog(text.slice(line.start, line.end)).games.at(0);
  return game && game.notation.rolls.length > 1 ? { start: line.start, end: line.end } : undefined;
}
