import { clip, phrase, problem, slice, type Fix, type Phrase, type Problem, type Span } from '../../common';
import type { GameScore, Roll } from '../types';

export interface WrittenRoll extends Roll, Span {}

/** How a game is written. Its span is the rolls alone with their brackets, or the total. */
export interface Notation extends Span {
  style: 'array' | 'frames' | 'numbers' | 'marks' | 'total';
  rolls: WrittenRoll[];
  problems: Problem[];
}

export type Balls = Pick<Notation, 'style' | 'rolls' | 'problems'>;

export interface WrittenGame extends Notation {
  kind: 'game';
  /** Without the frames, which would multiply the memory that a long log takes. */
  score: Omit<GameScore, 'frames'>;
  /** Read as frames, as `90 81 72` is, although the lines around it may show that it is totals. */
  couldBeTotals?: boolean;
  /** Whether the text gives a total beside the rolls. */
  isTotalGiven?: boolean;
}

/** A game of a league's line-up that was not bowled, or a whole side's forfeit. */
export interface Absence extends Span {
  kind: 'absent' | 'vacant' | 'out' | 'forfeit';
}

export interface Unreadable extends Span {
  kind: 'unreadable';
  problems: [Problem];
}

/** The result of reading rolls or a total. */
export type GameResult = WrittenGame | Unreadable;

/** The result of reading the text where a game is expected. */
export type LineResult = GameResult | Absence;

export interface Scores {
  outcomes: LineResult[];
  /** Where an array ends, which may be on a later line. */
  arrayEnd?: number;
  /** Whether code builds the array, as in `[10] * 12`. */
  isExpression?: boolean;
  /** Whether the result depends on the lines below, as it does for an unclosed array. */
  dependsOnLinesBelow?: boolean;
}

export function isUnreadable(read: object): read is Unreadable {
  return 'kind' in read && read.kind === 'unreadable';
}

export function unreadable(at: Span, why: Phrase, fixes?: Fix[], code = 'unreadable'): Unreadable {
  const found = problem('error', code, at, why);
  return { kind: 'unreadable', start: at.start, end: at.end, problems: [fixes ? { ...found, fixes } : found] };
}

export function notARoll(text: string, at: Span): Unreadable {
  return unreadable(
    at,
    phrase('“{0}” is not a roll. Write pins as 0 to 10, or use X, /, - and F.', clip(slice(text, at))),
  );
}

export function neverClosed(text: string, at: number): Unreadable {
  return unreadable({ start: at, end: at + 1 }, phrase('This “{0}” is never closed.', text[at]));
}

/** The character at an offset, whole even where it takes two UTF-16 units. */
export function characterAt(text: string, offset: number): Span {
  return { start: offset, end: offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1) };
}
