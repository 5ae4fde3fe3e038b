import { phrase, problem, tooLongFor, type Problem } from '../common';
import type { SpelledWord, WordChecks } from '../wordList';
import { MAX_ENTRIES, MAX_SIDE } from './limits';

/** What a crossword asks of its words. */
export const CROSSWORD_CHECKS = { each: (word) => tooLongFor(MAX_SIDE, word), together: tooMany } satisfies WordChecks;

function tooMany(words: readonly SpelledWord[]): Problem[] {
  if (words.length <= MAX_ENTRIES) return [];
  const text = phrase('This list is too large: a crossword holds up to 200 words.');
  return [problem('error', 'too-large', { start: words[MAX_ENTRIES].start, end: words[words.length - 1].end }, text)];
}
