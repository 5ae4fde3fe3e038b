import { Alphabet, clipWord, phrase, problem, tooLongFor, type Problem } from '../common';
import type { SpelledWord, WordChecks } from '../wordList';
import { largestSize } from './figures';
import { longestRun } from './geometry';
import { MAX_SIDE } from './limits';
import { Matcher } from './matcher';
import type { WordSearchOptions } from './types';

/** What a grid asks of its words. */
export function wordSearchChecks(options: WordSearchOptions): WordChecks {
  const roomAt = roomFor(options);
  return { each: (word) => tooLongFor(roomAt(word.letters.length), word), together: findWordsInWords };
}

/** An info for each word that a longer one contains, since a solver may find it there instead of in its own place. */
function findWordsInWords(words: readonly SpelledWord[]): Problem[] {
  const alphabet = new Alphabet();
  const matcher = new Matcher(words.map(({ letters }) => alphabet.encode(letters)));
  const outerOf = new Map<number, number>();
  matcher.patterns.forEach((codes, outer) => {
    let state = 0;
    for (const code of codes) {
      state = matcher.step(state, code);
      let found = matcher.match[state] === outer ? matcher.nextMatch[outer] : matcher.match[state];
      // When a word was found before, so were all its suffixes. Stopping there keeps this linear.
      for (; found >= 0 && !outerOf.has(found); found = matcher.nextMatch[found]) outerOf.set(found, outer);
    }
  });
  return Array.from(outerOf, ([inner, outer]) => {
    const [short, long] = [words[inner], words[outer]];
    const text = phrase(
      '“{0}” can also be read inside “{1}”. It gets a place of its own.',
      clipWord(short),
      clipWord(long),
    );
    return { ...problem('info', 'inside-another-word', short, text), related: { start: long.start, end: long.end } };
  });
}

/** The longest word that fits. Measuring a shape takes a while, so it is done only for a word that comes close. */
function roomFor(options: WordSearchOptions): (length: number) => number {
  const figure = largestSize(options);
  const size = figure ?? { width: options.width ?? MAX_SIDE, height: options.height ?? MAX_SIDE };
  // A figure may be thin, or fill only a strip of its grid.
  const safeLength = figure ? 0 : Math.floor(Math.min(size.width, size.height) / 4);
  let measured: number | undefined;
  return (length) => (length <= safeLength ? safeLength : (measured ??= longestRun(size, options)));
}
