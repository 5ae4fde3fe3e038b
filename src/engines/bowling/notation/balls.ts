// The notations of a game's balls, and the form that each demands: numbers, marks, and marks with hyphens.
import { FRAMES, PINS, type BowlingOptions } from '../types';
import { MAX_ROLLS, readMarks } from './marks';
import { numberLiteral } from './sourceCode';
import type { Token } from './tokens';
import type { Balls, Unreadable } from './types';

/** `7-2`, `10-0` or `8-/`. */
const HYPHENATED_FRAME = /^(?:10|\d|\(\d\)|f)[-–](?:10|[\d/f])$/i;
/** `10-7-3-8-1`. */
const HYPHENATED_GAME = /^(?:10|\d)(?:-(?:10|\d)){1,20}$/;
/** Ten frames of a count and a miss. */
const MAX_LENGTH_WITH_MISSES = 20;

/** Balls in brackets or in a table's cells, where a number is always one roll. */
export function readBalls(text: string, words: readonly Token[], rules: BowlingOptions): Balls | Unreadable {
  const numbers = numbersOf(words);
  return numbers ? readNumbers(words, numbers) : readMarks(text, words, hyphensIn(words) === 'between-balls', rules);
}

/** Undefined unless every word is a number. */
export function numbersOf(words: readonly Token[]): string[] | undefined {
  const numbers: string[] = [];
  for (const word of words) {
    const number = numberLiteral(word);
    if (number === undefined) return undefined;
    numbers.push(number);
  }
  return numbers;
}

export function readNumbers(words: readonly Token[], numbers: readonly string[]): Balls {
  const rolls = words
    .slice(0, MAX_ROLLS)
    .map(({ start, end }, index) => ({ pins: Number(numbers[index]), start, end }));
  return { style: 'numbers', rolls, problems: [] };
}

/** Hyphens stand between balls in `X 7-2 8-1`, and in `10-7-3`, since whoever writes 0 has no other sign for a miss. */
export function hyphensIn(words: readonly Token[]): 'between-balls' | 'misses' | 'either' {
  if (words.length !== 1) {
    const isFrame = ({ text }: Token): boolean =>
      HYPHENATED_FRAME.test(text) && !(Number(text[0]) + Number(text[2]) > PINS);
    return words.some(isFrame) ? 'between-balls' : 'misses';
  }
  const [{ text }] = words;
  if (!HYPHENATED_GAME.test(text)) return 'misses';
  return text.includes('0') || text.length > MAX_LENGTH_WITH_MISSES ? 'between-balls' : 'either';
}

/** Whether numbers have the form of marks, as `81 72 -6` has. `81 7 63` has not: it is rolls with a typo. */
export function fitMarks(
  text: string,
  words: readonly Token[],
  numbers: readonly string[],
  rules: BowlingOptions,
): boolean {
  const others = numbers.filter((number) => number !== '10');
  const tens = numbers.length - others.length;
  if (others.some((number) => number.includes('.'))) return false;
  if (tens === 0 && others.some((number) => number.startsWith('-'))) return true;
  if (!others.some(({ length }) => length === 1)) return others.length > 0;
  // A lone digit is a frame only among spaced frames: the last, which is still being typed, or a no-tap strike.
  const isFrame = (number: string, index: number): boolean =>
    number.length === 1
      ? index === numbers.length - 1 || Number(number) >= (rules.noTap ?? PINS)
      : number.length === 2 || (number.length === 3 && index === FRAMES - 1);
  return (
    numbers.every(isFrame) &&
    others.filter(({ length }) => length > 1).length > tens &&
    !hasCellGap(text, words[0], words[1])
  );
}

/** Whether two words are cells of a row, with more than spaces or a bar between them. */
function hasCellGap(text: string, left: Token, right: Token): boolean {
  return /[,;\t]/.test(text.slice(left.end, right.start));
}
