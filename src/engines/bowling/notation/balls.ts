// Turns a game's words into rolls: each word is one number, or a run of score-sheet marks.
import { changeTo, phrase, problem, type Problem } from '../../common';
import { isRoll, Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import type { Token } from './tokens';
import {
  characterAt,
  isUnreadable,
  notARoll,
  unreadable,
  type Notation,
  type Unreadable,
  type WrittenRoll,
} from './types';

export type Balls = Pick<Notation, 'style' | 'rolls' | 'problems'>;

/** A number, with the suffix that some languages give it. */
const NUMBER = /^([-+−]?\d+(?:\.\d+)?)(?:[ul]{1,2}|[ui](?:8|16|32|64|size))?$/i;
/** One ball of a score sheet, or the underscore of an empty box. */
const MARK = /\(\d\)|s\d|[\d①-⑨x×✕/fg\-–—−_]/iy;
const STRIKES = 'xX×✕';
/** A frame with a hyphen between its balls. */
const HYPHENATED = /^(?:10|\d|\(\d\)|f)[-–](?:10|[\d/f])$/i;
/** Further rolls are dropped: the game already has the error that there are too many. */
const MAX_ROLLS = 100;

export function readBalls(
  text: string,
  words: readonly Token[],
  isBracketed: boolean,
  rules: BowlingOptions,
): Balls | Unreadable {
  const numbers = words.map((word) =>
    /^\d+$/.test(word.text) ? word.text : NUMBER.exec(word.text)?.[1].replace('−', '-'),
  );
  if (numbers.every((number) => number !== undefined) && (isBracketed || areRolls(text, words, numbers, rules))) {
    const rolls = words
      .slice(0, MAX_ROLLS)
      .map(({ start, end }, index) => ({ pins: Number(numbers[index]), start, end }));
    return { style: 'numbers', rolls, problems: [] };
  }
  return readMarks(text, words, rules);
}

/** Whether a text is nothing but marks and digits. */
export function isMarks(text: string): boolean {
  return /^[\dxfgs×✕①-⑨()/\-–—−_\s,;|]*$/i.test(text);
}

/** Whether numbers without brackets are a roll each. Otherwise they are a frame each, as in `81 72 -6`. */
function areRolls(text: string, words: readonly Token[], numbers: readonly string[], rules: BowlingOptions): boolean {
  const tens = numbers.filter((number) => number === '10').length;
  if (tens === 0 && numbers.some((number) => number.startsWith('-'))) return false;
  if (tens === numbers.length || numbers.some((number) => number.includes('.'))) return true;
  const digits = numbers.flatMap((number, index) => (number.length === 1 ? index : []));
  if (digits.length === 0) return false;
  // Among spaced frames, a lone digit is a frame that is still being typed, or a no-tap strike.
  const frames =
    numbers.filter((number, index) => number.length === 2 || (index === FRAMES - 1 && number.length === 3)).length -
    tens;
  return (
    frames <= tens ||
    frames + tens + digits.length < numbers.length ||
    /[,;\t]/.test(text.slice(words[0].end, words[1].start)) ||
    digits.some((index) => index < numbers.length - 1 && Number(numbers[index]) < (rules.noTap ?? PINS))
  );
}

function readMarks(text: string, allWords: readonly Token[], rules: BowlingOptions): Balls | Unreadable {
  const words = allWords.slice(0, MAX_ROLLS);
  const lane = new Lane(rules);
  const balls: Balls = { style: 'marks', rolls: [], problems: [] };
  const isHyphenated = hasHyphens(words);
  const isBallPerWord = words.slice(0, -1).some((word) => /^[\d/-]$/.test(word.text));
  const areAllShort = words.every((word) => /^(1\d|.)$/.test(word.text));
  let areFramesAligned = true;

  for (const [index, word] of words.entries()) {
    const isNumber = isBallPerWord && (word.text === '10' || (areAllShort && /^1\d$/.test(word.text)));
    const isBeforeTenth = lane.frame < FRAMES - 1;
    if (!isNumber && isBeforeTenth && /^\d{3}$/.test(word.text)) return notARoll(text, word);
    if (!isNumber && !isHyphenated && word.text === '10') balls.problems.push(readAsOneAndZero(word));
    const marks = isNumber ? [word] : marksOf(text, word, isHyphenated);
    if (isUnreadable(marks)) return marks;
    if (isBeforeTenth && lane.fresh && index < words.length - 1 && /^x[-0]$/i.test(word.text)) marks.pop();
    if (areFramesAligned && isBeforeTenth && !lane.fresh && marks.length === 2) {
      areFramesAligned = false;
      balls.problems.push(lacksABall(words[index - 1], lane.frame));
    }
    for (const mark of marks) {
      const roll = readMark(mark, lane, balls.problems);
      if (isUnreadable(roll)) return roll;
      if (balls.rolls.length < MAX_ROLLS) balls.rolls.push(roll);
      lane.roll(isRoll(roll.pins) ? roll.pins : 0);
    }
  }
  return balls;
}

/** Whether hyphens stand between balls, as in `X 7-2 8-1` and `10-7-3`. In `9-9-9-` they are misses. */
function hasHyphens(words: readonly Token[]): boolean {
  if (words.length === 1)
    return /^(?:10|\d)(?:-(?:10|\d)){1,20}$/.test(words[0].text) && /0|^.{21}/.test(words[0].text);
  return words.some(({ text }) => HYPHENATED.test(text) && !(Number(text[0]) + Number(text[2]) > PINS));
}

/** Cuts a word into a token for each ball. */
export function marksOf(text: string, word: Token, isHyphenated: boolean): Token[] | Unreadable {
  const marks: Token[] = [];
  let canJoin = false;
  for (let at = 0; at < word.text.length && marks.length < MAX_ROLLS;) {
    const mark = isHyphenated && word.text.startsWith('10', at) ? '10' : markAt(word.text, at);
    if (mark === undefined) {
      const isProse = /^\p{L}{3}/u.test(word.text) && !isMarks(word.text.slice(0, 2));
      return notARoll(text, isProse ? word : characterAt(text, word.start + at));
    }
    const start = word.start + at;
    at += mark.length;
    const joins: boolean = canJoin && '-–'.includes(mark) && at < word.text.length;
    if (!joins && mark !== '_') marks.push({ kind: 'word', text: mark, start, end: start + mark.length });
    canJoin = isHyphenated && !joins;
  }
  return marks;
}

function markAt(word: string, at: number): string | undefined {
  MARK.lastIndex = at;
  return MARK.test(word) ? word.slice(at, MARK.lastIndex) : undefined;
}

function readMark({ text: mark, start, end }: Token, lane: Lane, problems: Problem[]): WrittenRoll | Unreadable {
  const roll: WrittenRoll = { pins: 0, start, end };
  if (mark === '/' && lane.fresh && !lane.isOver) {
    return unreadable(roll, phrase('A spare cannot be the first ball of a rack. Write the first ball before the “/”.'));
  }
  if (STRIKES.includes(mark) && lane.standing < PINS) {
    return unreadable(roll, phrase('A strike cannot be the second ball of a frame. Write “/” for a spare.'), [
      changeTo(roll, '/'),
    ]);
  }
  if (mark === '/' || STRIKES.includes(mark)) roll.pins = lane.standing;
  else if (mark[0] >= '0' && mark[0] <= '9') roll.pins = Number(mark);
  else if (mark === 'f' || mark === 'F') roll.foul = true;
  else if (mark.length > 1 || (mark >= '①' && mark <= '⑨')) {
    roll.pins = Number(mark.at(1) ?? mark.normalize('NFKC'));
    if (lane.fresh && roll.pins > 0 && roll.pins < PINS - 1) roll.split = true;
    else problems.push(notASplit(roll));
  }
  return roll;
}

function notASplit(roll: WrittenRoll): Problem {
  const text = phrase('This is no split: a split is a first ball that takes the head pin and leaves two pins or more.');
  return { ...problem('warning', 'bad-split', roll, text), fixes: [changeTo(roll, String(roll.pins))] };
}

function lacksABall(word: Token, frame: number): Problem {
  const text = phrase('Frame {0} has only one ball, so its second was taken from the next frame.', frame + 1);
  const fixes = [changeTo(word, `${word.text}-`), changeTo(word, `${word.text}/`)];
  return { ...problem('warning', 'missing-ball', word, text), fixes };
}

function readAsOneAndZero(word: Token): Problem {
  const text = phrase('“10” was read as a frame of 1 and 0. For a strike, write X.');
  return { ...problem('info', 'ambiguous-ten', word, text), fixes: [changeTo(word, 'X'), changeTo(word, '1-')] };
}
