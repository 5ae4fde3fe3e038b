import { clipWord, phrase, problem } from '../common';
import type { WordChecks } from '../wordList';

const MAX_LETTERS = 200;

/** What a scramble asks of its words. */
export const SCRAMBLE_CHECKS: WordChecks = {
  each(word) {
    const { length } = word.letters;
    if (length <= MAX_LETTERS) return undefined;
    const text = phrase('“{0}” has {1} letters, but a scramble takes only {2}.', clipWord(word), length, MAX_LETTERS);
    return problem('error', 'too-long', word, text);
  },
};
