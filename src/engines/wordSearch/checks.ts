import { Alphabet, clip, phrase, problem, tidy, tooLongFor, type Problem } from '../common';
import type { SpelledWord, WordChecks } from '../wordList';
import { longestRun } from './geometry';
import { MAX_SIDE } from './limits';
import { Matcher } from './matcher';
import type { WordSearchOptions } from './types';

/** What a grid asks of its words. */
export function wordSearchChecks(options: WordSearchOptions): WordChecks {
  const roomAt = roomFor(options);
  return { each: (word) => tooLongFor(roomAt(word.letters.length), word), together: findWordsInWords };
}

/** An info for each word that a longer one contains, since a solver may take that for its place. */
function findWordsInWords(words: readonly SpelledWord[]): Problem[] {
  const alphabet = new Alphabet();
  const matcher = new Matcher(words.map(({ letters }) => alphabet.encode(letters)));
  const hosts = new Map<number, number>();
  matcher.patterns.forEach((codes, host) => {
    let state = 0;
    for (const code of codes) {
      state = matcher.step(state, code);
      let found = matcher.match[state] === host ? matcher.nextMatch[host] : matcher.match[state];
      // The endings of a word that was found before were all found with it, which keeps this linear.
      for (; found >= 0 && !hosts.has(found); found = matcher.nextMatch[found]) hosts.set(found, host);
    }
  });
  return Array.from(hosts, ([inner, host]) => {
    const [short, long] = [words[inner], words[host]];
    const text = phrase(
      '“{0}” can also be read inside “{1}”. It gets a place of its own.',
      clip(tidy(short.text)),
      clip(tidy(long.text)),
    );
    return { ...problem('info', 'inside-another-word', short, text), related: { start: long.start, end: long.end } };
  });
}

/** The longest word that fits. Measuring a shape takes a while, so it is done only for a word that comes close. */
function roomFor(options: WordSearchOptions): (length: number) => number {
  const size = { width: options.width ?? MAX_SIDE, height: options.height ?? MAX_SIDE };
  const surely = Math.floor(Math.min(size.width, size.height) / 4);
  let measured: number | undefined;
  return (length) => (length <= surely ? surely : (measured ??= longestRun(size, options)));
}
