import { phrase, type Phrase } from '../common/phrase';
import { problem, type Problem } from '../common/problem';
import { clip, tidy } from '../common/text';
import { longestRun } from './geometry';
import { MAX_SIDE } from './limits';
import { Matcher } from './matcher';
import { Alphabet, PHRASE_MARKS, spell } from './spelling';
import type { PuzzleOptions, Word } from './types';

/** A word that can go into the grid. Its `text` is still as it was typed. */
export interface SpelledWord extends Word {
  letters: string[];
}

/** Windows-1252's characters for the bytes 80 to BF, less the quotes and blanks that may follow any word. */
const CONTINUATION = '\\u0080-\\u009f¡-ª¬®-º¼-¿€‚ƒ„†‡ˆ‰ŠŒŽ•˜™šœžŸ';
/** A byte that could not be decoded, UTF-16 read bytewise, or UTF-8 read as Windows-1252. */
const MISREAD = new RegExp(
  `[\\ufffd\\0]|ï»¿|â€|[ÂÃÄÅÎÏÐÑØÙ][${CONTINUATION}]|\\p{Ll}[ÂÃÅ][\\u00a0\\u00ad«»‘’“”‹›–—…]|(?<!\\p{L})Ã[–“…]|[à-é][${CONTINUATION}]{2}`,
  'u',
);

/** The characters that are neither letters nor accents on a letter. */
export const NOT_LETTERS = /[^\p{L}\p{M}]\p{M}*|^\p{M}+/gu;

/** Gives each word its one most telling error, and keeps the rest, each once. */
export function checkWords(
  words: readonly Word[],
  options: PuzzleOptions,
): { usable: SpelledWord[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const seen = new Map<string, SpelledWord>();
  const room = roomFor(options);
  for (const word of words) {
    const text = tidy(word.text);
    const fault = characterFault(word.text, text, options);
    const letters = fault ? [] : spell(text, options);
    const error = fault ?? lengthFault(clip(text), letters.length, room(letters.length));
    const key = letters.join('');
    const first = seen.get(key);
    if (error) {
      problems.push(problem('error', error[0], word, error[1]));
    } else if (first) {
      const message = phrase('“{0}” is in the list already. It is used once.', clip(text));
      problems.push({
        ...problem('warning', 'duplicate', word, message),
        related: { start: first.start, end: first.end },
      });
    } else {
      seen.set(key, { text: word.text, start: word.start, end: word.end, letters });
    }
  }
  return { usable: [...seen.values()], problems };
}

/** An info for each word that a longer one contains, since a solver may take that for its place. */
export function findWordsInWords(words: readonly SpelledWord[]): Problem[] {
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

type Fault = [code: string, message: Phrase];

function characterFault(typed: string, text: string, { phrases }: PuzzleOptions): Fault | undefined {
  if (MISREAD.test(typed)) {
    return [
      'wrong-encoding',
      phrase('“{0}” is garbled: the file was opened with the wrong encoding.', clip(text.replaceAll('\0', ''))),
    ];
  }
  const stray = text.replace(phrases ? PHRASE_MARKS : / /g, '').match(NOT_LETTERS)?.[0];
  if (stray) return ['not-a-letter', phrase('“{0}” contains “{1}”, which is not a letter.', clip(text), stray)];
  if (phrases || !text.includes(' ')) return undefined;
  return ['space-in-word', phrase('“{0}” contains a space. Put commas between words, or allow phrases.', clip(text))];
}

function lengthFault(word: string, length: number, room: number): Fault | undefined {
  if (length < 2) return ['too-short', phrase('“{0}” is too short: a word needs at least two letters.', word)];
  if (length <= room) return undefined;
  return [
    'too-long',
    phrase('“{0}” has {1} letters, but the grid has room for only {2} in a line.', word, length, room),
  ];
}

/** The longest word that fits. Measuring a shape takes a while, so it is done only for a word that comes close. */
function roomFor(options: PuzzleOptions): (length: number) => number {
  const size = { width: options.width ?? MAX_SIDE, height: options.height ?? MAX_SIDE };
  const surely = Math.floor(Math.min(size.width, size.height) / 4);
  let measured: number | undefined;
  return (length) => (length <= surely ? surely : (measured ??= longestRun(size, options)));
}
