import { checkOptions, MAX_TEXT_LENGTH, sum, textTooLarge, UNPLACED, type Problem } from '../common';
import { checkWords } from './checkWords';
import { MAX_WORDS, noWords, tooManyWords } from './limits';
import type { ListOptions } from './options';
import type { ListRules, SpelledWord } from './types';

/** Checks words and options from the API by the same rules as those in a file. A word's span is its index. */
export function acceptWords<Options extends ListOptions>(
  given: readonly string[],
  givenOptions: Options,
  rules: ListRules<Options>,
): { words: SpelledWord[]; options: Options; problems: Problem[] } {
  const { options, problems: badOptions } = checkOptions(rules.options, givenOptions);
  const refusal = sizeFault(given);
  if (refusal) return { words: [], options, problems: [refusal] };
  const words = given.map((text, start) => ({ text, start, end: start + 1 }));
  const { usable, problems } = checkWords(words, options, rules.checks(options));
  return { words: usable, options, problems: [...badOptions, ...problems] };
}

function sizeFault(given: readonly string[]): Problem | undefined {
  if (given.length === 0) return noWords(UNPLACED);
  if (given.length > MAX_WORDS) return tooManyWords({ start: MAX_WORDS, end: given.length });
  return sum(given.map(({ length }) => length)) > MAX_TEXT_LENGTH ? textTooLarge() : undefined;
}
