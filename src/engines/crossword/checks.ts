import { clip, phrase, problem, tidy, type Problem } from '../common';
import type { SpelledWord, WordChecks } from '../wordList';
import { MAX_ENTRIES, MAX_SIDE } from './limits';

/** What a crossword asks of its words. */
export const CROSSWORD_CHECKS = { each: tooLong, together: tooMany } satisfies WordChecks;

function tooLong(word: SpelledWord): Problem | undefined {
  const { length } = word.letters;
  if (length <= MAX_SIDE) return undefined;
  const text = phrase(
    '“{0}” has {1} letters, but the grid has room for only {2} in a line.',
    clip(tidy(word.text)),
    length,
    MAX_SIDE,
  );
  return problem('error', 'too-long', word, text);
}

function tooMany(words: readonly SpelledWord[]): Problem[] {
  if (words.length <= MAX_ENTRIES) return [];
  const text = phrase('This list is too large: a crossword holds up to 200 words.');
  return [problem('error', 'too-large', { start: words[MAX_ENTRIES].start, end: words[words.length - 1].end }, text)];
}
