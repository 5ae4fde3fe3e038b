import { phrase, problem, type Problem, type Span } from '../common';

export const MAX_WORDS = 5000;
export const MAX_PUZZLES = 500;
/** Past this many in a file, each further puzzle reports only its first error. A single list cannot reach it. */
export const MAX_PROBLEMS = 2 * MAX_WORDS;

export function tooManyWords(at: Span): Problem {
  return problem('error', 'too-large', at, phrase('This list is too large: a puzzle holds up to 5,000 words.'));
}

export function tooManyPuzzles(at: Span): Problem {
  return problem('error', 'too-large', at, phrase('This book is too large: it holds up to 500 puzzles.'));
}

export function noWords(at: Span): Problem {
  const text = phrase('There are no words yet. Type one a line, or put commas between them.');
  return problem('error', 'empty-list', at, text);
}
