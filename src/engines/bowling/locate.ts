// Finds a game in a text that is not a log: source code, notes, a chat.
import { lineFrom, shifted, slice, type Span } from '../common';
import { readGroup } from './notation/arrays';
import { isMarks } from './notation/marks';
import { readLine } from './notation/line';
import { spanOf } from './notation/tokens';
import { isUnreadable, type WrittenGame } from './notation/types';
import { wholeExpression } from './operands';

/** How many opening brackets before the cursor are tried. A game in frames has eleven. */
const MAX_OPENERS = 40;
/** An index, a footnote or a total, unless the line has nothing better. */
const SINGLE_NUMBER = /^.\s*\d+\s*.$/;

export function findRollsAround(text: string, offset: number): Span | undefined {
  const found = rollsAround(text, offset);
  return found && wholeExpression(text, found);
}

/** Tries in order: marks in a string, the array at the offset, a Markdown cell, the whole line, and a game inside it. */
function rollsAround(text: string, offset: number): Span | undefined {
  const start = offset === 0 ? 0 : Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;
  const line = { start, end: lineFrom(text, start).end };
  const around = arrayAround(text, offset);
  const array = around && !SINGLE_NUMBER.test(slice(text, around)) ? around : undefined;
  const quoted = quotedMarks(text, line, offset);
  if (quoted && (!array || (array.start < quoted.start && quoted.end < array.end))) return quoted;
  return array ?? cellAround(text, line, offset) ?? gameOnLine(text, line) ?? gameInLine(text, line, offset) ?? around;
}

/** A string of several frames is a game of its own, and the brackets around it are the code's. */
function quotedMarks(text: string, line: Span, offset: number): Span | undefined {
  const strings = Array.from(slice(text, line).matchAll(/(["'`])([\dx/ -]{4,80})\1/gi), ({ index, 2: marks }) =>
    shifted({ start: index, end: index + marks.length }, line.start + 1),
  );
  const games = strings.filter((span) => /[x/]/i.test(slice(text, span)) && soleGame(slice(text, span))?.score.total);
  return nearest(games, offset);
}

/** The numbers of an array can also be read as marks, without the two that touch its brackets. The array wins. */
function gameInLine(text: string, line: Span, offset: number): Span | undefined {
  const marks = marksNear(text, line, offset);
  if (marks) return arrayAround(text, marks.start) ?? marks;
  const arrays = Array.from(slice(text, line).matchAll(/[[{]\s*(?:[\d[{(]|$)/g), ({ index }) => line.start + index)
    .sort((a, b) => Math.abs(a - offset) - Math.abs(b - offset))
    .slice(0, MAX_OPENERS)
    .flatMap((opener) => arrayAround(text, opener) ?? []);
  const lists = arrays.filter((array) => !SINGLE_NUMBER.test(slice(text, array)));
  return nearest(lists, offset) ?? arrays.at(0);
}

/** The outermost array that is one game, else the innermost that has a number in it. */
function arrayAround(text: string, offset: number): Span | undefined {
  let found: Span | undefined;
  let fallback: Span | undefined;
  for (let start = offset, tried = 0; start >= 0 && tried < MAX_OPENERS; start--) {
    if (!/^(?!\(\d\))[[{(]/.test(text.slice(start, start + 3))) continue;
    tried++;
    const group = readGroup(text, start);
    if (isUnreadable(group) || group.end < offset) continue;
    const written = slice(text, group);
    const isCall = text[start] === '(' && found !== undefined && !/^\(\s*\(/.test(written);
    const isTickBox = /^\[[ x]\]$/.test(written);
    if (soleGame(written) && !isCall && !isTickBox) found = { start, end: group.end };
    else if (/^\[[\s[]*\d/.test(written)) fallback ??= { start, end: group.end };
  }
  return found ?? fallback;
}

/** In a Markdown table row, each cell is searched alone, so that numbers in other cells are not taken for rolls. */
function cellAround(text: string, line: Span, offset: number): Span | undefined {
  if (!/^\s*\|/.test(slice(text, line))) return undefined;
  const cells = Array.from(slice(text, line).matchAll(/[^|]+/g), ({ index, 0: cell }) =>
    marksNear(text, shifted({ start: index, end: index + cell.length }, line.start), offset),
  );
  const games = cells.filter((cell) => cell !== undefined).filter(({ start, end }) => end - start > 3);
  return nearest(games, offset);
}

function gameOnLine(text: string, line: Span): Span | undefined {
  const game = soleGame(text.slice(line.start));
  if (!game || game.style === 'total' || game.rolls.length < 2) return undefined;
  return game.style === 'array' || game.style === 'frames'
    ? shifted({ start: game.start, end: game.end }, line.start)
    : line;
}

/** The nearest run of words that are marks and make a game: one with a strike or a spare, or of five balls. */
function marksNear(text: string, within: Span, offset: number): Span | undefined {
  const runs: Span[][] = [[]];
  for (const { index, 0: word } of slice(text, within).matchAll(/[`.!?:"“”]|[^\s,;|`*"“”.!?:]+/g)) {
    const span = shifted({ start: index, end: index + word.length }, within.start);
    const run = runs[runs.length - 1];
    const bare = /^\((?!\d\))/.test(word) ? { ...span, start: span.start + 1 } : span;
    if (/(?<!\(\d)\)$/.test(word)) bare.end--;
    if (isMarks(slice(text, bare)) && !/^([fgs]+|\(\d\d+\))$/.test(word) && (run.length > 0 || !/^[-–—]$/.test(word)))
      run.push(bare);
    else if (run.length > 0) runs.push([]);
  }
  const games = runs.flatMap((run) => gameInRun(text, run) ?? []);
  return nearest(games, offset);
}

/** The sentence around a complete game may add a word at each end that looks like a mark: `Game 2`, `- my best`. */
function gameInRun(text: string, run: readonly Span[]): Span | undefined {
  if (run.length === 0) return undefined;
  const hasStrikeOrSpare = (span: Span): boolean => /[x×/]/i.test(slice(text, span));
  const whole = spanOf(run);
  const game = soleGame(slice(text, whole));
  if (game?.score.total !== undefined)
    return game.rolls.length >= (hasStrikeOrSpare(whole) ? 2 : 5) ? whole : undefined;
  if (run.length < 3 || !hasStrikeOrSpare(whole)) return undefined;
  const [from, to] = [hasStrikeOrSpare(run[0]) ? 0 : 1, hasStrikeOrSpare(run[run.length - 1]) ? undefined : -1];
  return [run.slice(from), run.slice(0, to), run.slice(from, to)]
    .map(spanOf)
    .find((span) => soleGame(slice(text, span))?.score.complete);
}

function nearest(spans: readonly Span[], offset: number): Span | undefined {
  const distance = ({ start, end }: Span): number => Math.max(0, start - offset, offset - end);
  return spans.toSorted((a, b) => distance(a) - distance(b)).at(0);
}

function soleGame(text: string): WrittenGame | undefined {
  const { outcomes, isNameSpaced } = readLine(text, { rules: {}, isOnlyLine: true });
  return !isNameSpaced && outcomes.length === 1 && outcomes[0].kind === 'game' ? outcomes[0] : undefined;
}
