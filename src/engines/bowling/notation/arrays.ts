// array = open { ball | array } close, over any number of lines
import { phrase, type Span } from '../../common';
import { Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import { readBalls } from './balls';
import { nextTokenInArray, NO_BALL } from './sourceCode';
import type { Token } from './tokens';
import { isUnreadable, neverClosed, unreadable, type Notation, type Unreadable } from './types';

/** A pair of brackets and what stands between them. */
export interface Group extends Span {
  kind: 'group';
  items: (Token | Group)[];
}

/** The balls that a bracket or a table's column puts into one frame. */
interface WrittenFrame extends Span {
  words: Token[];
}

const MAX_NESTING = 3;
const PINS_OF_MARK = new Map(Object.entries({ x: PINS, '-': 0, f: 0 }));
const CLOSERS: Readonly<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };

/**
 * Reads from an opening bracket to the one that closes it. Every array left open nests the next one deeper, so the
 * nesting limit also keeps a file of unclosed arrays linear.
 */
export function readGroup(text: string, start: number): Group | Unreadable {
  const open: Group[] = [{ kind: 'group', start, end: start, items: [] }];
  let isFirstLine = true;
  for (let token = nextTokenInArray(text, start + 1); token.kind !== 'end'; token = nextTokenInArray(text, token.end)) {
    const group = open[open.length - 1];
    if (token.kind === 'line-break') {
      isFirstLine = false;
    } else if (token.kind === 'open') {
      if (open.length === MAX_NESTING)
        return isFirstLine ? unreadable(token, phrase('Arrays nest at most three deep.')) : neverClosed(text, start);
      const inner: Group = { kind: 'group', start: token.start, end: token.end, items: [] };
      group.items.push(inner);
      open.push(inner);
    } else if (token.kind === 'close') {
      const opener = text[group.start];
      if (token.text !== CLOSERS[opener])
        return isFirstLine
          ? unreadable(token, phrase('“{0}” does not close “{1}”.', token.text, opener))
          : neverClosed(text, start);
      group.end = token.end;
      open.pop();
      if (open.length === 0) return group;
    } else if (token.kind === 'colon' && !isFirstLine) {
      // A colon on a later line ends another game's name, so this array was never closed.
      break;
    } else {
      group.items.push(token);
    }
  }
  return neverClosed(text, start);
}

/** The games in an array: one, flat or in frames, or an array of such games. */
export function readArray(text: string, group: Group, rules: BowlingOptions): (Notation | Unreadable)[] {
  const inner = group.items.filter(isGroup);
  const holdsGames =
    inner.length === group.items.length && inner.some(({ items }) => items.length > 3 || items.some(isGroup));
  if (holdsGames) return inner.flatMap((game) => readArray(text, game, rules));

  const deeper = inner.flatMap(({ items }) => items.filter(isGroup)).at(0);
  if (deeper) {
    const bracket = { start: deeper.start, end: deeper.start + 1 };
    return [unreadable(bracket, phrase('A frame holds rolls, not another array.'))];
  }
  if (inner.length > 0) {
    const frames = group.items.map((item) => ({ ...item, words: isGroup(item) ? wordsOf(item) : [item] }));
    return [readFrames(text, group, frames, rules)];
  }
  const balls = readBalls(text, wordsOf(group), rules);
  if (isUnreadable(balls)) return [balls];
  return [Object.assign(balls, { start: group.start, end: group.end, style: 'array' as const })];
}

export function readFrames(
  text: string,
  { start, end }: Span,
  frames: readonly WrittenFrame[],
  rules: BowlingOptions,
): Notation | Unreadable {
  const thrown = frames.map((frame, index) => withoutPadding(frame.words, index, rules));
  const balls = readBalls(text, thrown.flat(), rules);
  if (isUnreadable(balls)) return balls;

  // The text says where frames end, so a roll that the rules would put into another frame is a mistake.
  const lane = new Lane(rules);
  for (const roll of balls.rolls) {
    const written = thrown.findIndex((words) =>
      words.some((word) => word.start <= roll.start && roll.start < word.end),
    );
    if (lane.frame !== Math.min(written, FRAMES - 1) && !lane.isOver) {
      const index = Math.min(written, lane.frame);
      const why = phrase('Frame {0} has the wrong number of balls: it takes two, or one for a strike.', index + 1);
      return unreadable(frames[index], why);
    }
    if (roll.pins < 0 || roll.pins > PINS) break;
    lane.roll(roll.pins);
  }
  return { ...balls, start, end, style: 'frames' };
}

export function isGroup(item: Token | Group): item is Group {
  return item.kind === 'group';
}

/** Drops the zeros that pad frames to the same length: after a strike, and for a fill ball that was not earned. */
function withoutPadding(words: Token[], index: number, rules: BowlingOptions): Token[] {
  const [first, second] = words.map(({ text }) => PINS_OF_MARK.get(text.toLowerCase()) ?? Number(text));
  const isStrike = first >= (rules.noTap ?? PINS);
  const hasFills = index >= FRAMES - 1 && rules.scoring !== 'current-frame';
  const isOpen = !isStrike && first + second < PINS;
  const thrown = hasFills ? (isOpen ? 2 : 3) : isStrike ? 1 : 2;
  return words.filter(({ text }, place) => place < thrown || (text !== '0' && text !== '-'));
}

function wordsOf({ items }: Group): Token[] {
  return items.filter((item): item is Token => !isGroup(item) && !NO_BALL.test(item.text));
}
