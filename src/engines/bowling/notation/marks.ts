// Score-sheet marks: each word is a run of balls, such as `7/` or `X81`.
import { changeTo, phrase, problem, type Problem, type Span } from '../../common';
import { isRoll, Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import { isDigits, startsWithLetters, type Token } from './tokens';
import {
  characterAt,
  isUnreadable,
  notARoll,
  unreadable,
  type Balls,
  type Unreadable,
  type WrittenRoll,
} from './types';

/** Further rolls are dropped: the game already has the error that there are too many. */
export const MAX_ROLLS = 100;

/** One ball of a score sheet, or the underscore of an empty box. */
const MARK = /\(\d\)|s\d|[\d①-⑨x×✕/fg\-–—−_]/iy;
const STRIKES = 'xX×✕';
const PADDED_STRIKES = ['X-', 'x-', 'X0', 'x0'];
export const DASHES = ['-', '–', '—'];
/** A ball that can follow a miss. */
const SECOND_BALL = /^[\d/fg–—-]$/i;

/** Whether a text is nothing but marks and digits. */
export function isMarks(text: string): boolean {
  return /^[\dxfgs×✕①-⑨()/\-–—−_\s,;|]*$/i.test(text);
}

/** A dash with a space after it is a miss only among other single balls that are set off in the same way. */
export function fitsMiss(text: string, tokens: readonly Token[]): boolean {
  const [dash, second, third] = [tokens[0], tokens.at(1), tokens.at(2)];
  if (!second || !DASHES.includes(dash.text) || !SECOND_BALL.test(second.text)) return false;
  const hasSign = (left: Span, right: Span): boolean => /[,;|]/.test(text.slice(left.end, right.start));
  return (!third || hasSign(dash, second) === hasSign(second, third)) && tokens.every((token) => isMarks(token.text));
}

/** With `isHyphenated`, a hyphen between two balls only joins them. Otherwise it is a miss. */
export function readMarks(
  text: string,
  allWords: readonly Token[],
  isHyphenated: boolean,
  rules: BowlingOptions,
): Balls | Unreadable {
  const words = allWords.slice(0, MAX_ROLLS);
  const lane = new Lane(rules);
  const balls: Balls = { style: 'marks', rolls: [], problems: [] };
  const isBallPerWord = words
    .slice(0, -1)
    .some((word) => isDigits(word, 1, 1) || word.text === '/' || word.text === '-');
  const areAllShort = words.every((word) => word.text.length === 1 || (word.text[0] === '1' && isDigits(word, 2, 2)));
  let areFramesAligned = true;

  for (const [index, word] of words.entries()) {
    const isNumber = isBallPerWord && (word.text === '10' || (areAllShort && word.text.length === 2));
    const isBeforeTenth = lane.frame < FRAMES - 1;
    if (isBeforeTenth && isDigits(word, 3, 3)) return notARoll(text, word);
    if (!isNumber && !isHyphenated && word.text === '10') balls.problems.push(readAsOneAndZero(word));
    const marks = isNumber ? [word] : marksOf(text, word, isHyphenated);
    if (isUnreadable(marks)) return marks;
    if (isBeforeTenth && lane.fresh && index < words.length - 1 && PADDED_STRIKES.includes(word.text)) marks.pop();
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

/** Cuts a word into a token for each ball. */
export function marksOf(text: string, word: Token, isHyphenated: boolean): Token[] | Unreadable {
  const marks: Token[] = [];
  let canJoin = false;
  for (let at = 0; at < word.text.length && marks.length < MAX_ROLLS;) {
    const mark = isHyphenated && word.text.startsWith('10', at) ? '10' : markAt(word.text, at);
    if (mark === undefined) {
      const isProse = startsWithLetters(word.text, 3) && !isMarks(word.text.slice(0, 2));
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
