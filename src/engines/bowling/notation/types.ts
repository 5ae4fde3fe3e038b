import { clip, phrase, problem, slice, type Fix, type Phrase, type Problem, type Span } from '../../common';
import type { Roll } from '../types';

export interface WrittenRoll extends Roll, Span {}

/** A run of characters between separators. */
export interface Token extends Span {
  text: string;
}

export interface LogProblem extends Problem {
  fixes?: Fix[];
}

/** How a game's rolls are written. Its span is the rolls alone, with their brackets. */
export interface Notation extends Span {
  style: 'array' | 'frames' | 'numbers' | 'marks';
  rolls: WrittenRoll[];
  problems: LogProblem[];
}

/** What a reader returns: what it read, or why it could not. */
export type Reading<T> = T | Problem;

export function isUnreadable<T extends object>(reading: Reading<T>): reading is Problem {
  return 'code' in reading;
}

export function unreadable(at: Span, why: Phrase, fixes?: Fix[]): LogProblem {
  const found = problem('error', 'unreadable', at, why);
  return fixes ? { ...found, fixes } : found;
}

/** The character at an offset, whole even where it takes two UTF-16 units. */
export function characterAt(text: string, offset: number): Span {
  return { start: offset, end: offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1) };
}

export function notARoll(text: string, at: Span): Problem {
  return unreadable(
    at,
    phrase('“{0}” is not a roll. Write pins as 0 to 10, or use X, /, - and F.', clip(slice(text, at))),
  );
}
