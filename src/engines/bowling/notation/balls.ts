import { changeTo, phrase, problem, type Span } from '../../common';
import { isRoll, Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import {
  characterAt,
  isUnreadable,
  notARoll,
  unreadable,
  type LogProblem,
  type Notation,
  type Reading,
  type Token,
  type WrittenRoll,
} from './types';

/** A number, with the suffix that some languages give it. */
const NUMBER = /^([-+−]?\d+(?:\.\d+)?)(?:[ul]{1,2}|[ui](?:8|16|32|64|size))?$/i;
/** One ball of a score sheet. */
const BALL = /\(\d\)|s\d|[\d①-⑨x×✕/fg\-–—−]/iy;
const STRIKES = 'xX×✕';
/** Past this, more rolls add nothing to the error that they are too many. */
const MAX_ROLLS = 100;

interface Balls {
  rolls: WrittenRoll[];
  areMarks: boolean;
  problems: LogProblem[];
}

export function toNotation({ rolls, problems }: Balls, { start, end }: Span, style: Notation['style']): Notation {
  return { start, end, style, rolls, problems };
}

/** Reads a game's tokens, each as one number or as score-sheet marks. */
export function readBalls(
  text: string,
  tokens: readonly Token[],
  isBracketed: boolean,
  rules: BowlingOptions,
): Reading<Balls> {
  const numbers = tokens.map((token) => readNumber(token.text));
  // Outside brackets, “-8” is a miss and an eight, unless the rest are plainly rolls with a ten among them.
  const hasSign = tokens.some((token) => /^[-−]/.test(token.text));
  const allNumbers = numbers.every((number) => number !== undefined);
  const areRolls = (): boolean =>
    (!hasSign || numbers.includes('10')) &&
    (numbers.some((number) => /^\d$|\./.test(number ?? '')) || numbers.every((number) => number === '10'));
  if (allNumbers && (isBracketed || areRolls())) {
    const rolls = tokens
      .slice(0, MAX_ROLLS)
      .map(({ start, end }, index) => ({ pins: Number(numbers[index]), start, end }));
    return { rolls, areMarks: false, problems: [] };
  }
  return readMarks(text, tokens, rules);
}

function readNumber(text: string): string | undefined {
  return /^\d+$/.test(text) ? text : NUMBER.exec(text)?.[1].replace('−', '-');
}

/** Whether a text is nothing but marks and digits. */
export function isMarks(text: string): boolean {
  return /^[\dxfgs×✕①-⑨()/\-–—−\s,;|]*$/i.test(text);
}

function readMarks(text: string, tokens: readonly Token[], rules: BowlingOptions): Reading<Balls> {
  const lane = new Lane(rules);
  const balls: Balls = { rolls: [], areMarks: true, problems: [] };
  const isBallPerToken = tokens.slice(0, -1).some((token) => /^[\d/-]$/.test(token.text));
  const areAllShort = tokens.every((token) => /^(1\d|.)$/.test(token.text));
  const add = (roll: WrittenRoll): void => {
    balls.rolls.push(roll);
    lane.roll(isRoll(roll.pins) ? roll.pins : 0);
  };

  for (const token of tokens.slice(0, MAX_ROLLS)) {
    if (isBallPerToken && (token.text === '10' || (areAllShort && /^1\d$/.test(token.text)))) {
      add({ pins: Number(token.text), start: token.start, end: token.end });
      continue;
    }
    if (token.text === '10') balls.problems.push(readAsOneAndZero(token));
    if (/^\d(\d\d)+$/.test(token.text) && token.text.length < 5 && lane.frame < FRAMES - 1)
      return notARoll(text, token);
    for (let at = 0; at < token.text.length && balls.rolls.length < MAX_ROLLS; at = BALL.lastIndex) {
      BALL.lastIndex = at;
      if (!BALL.test(token.text)) {
        const isWord = /^\p{L}{3}/u.test(token.text) && !isMarks(token.text.slice(0, 2));
        return notARoll(text, isWord ? token : characterAt(text, token.start + at));
      }
      const roll = readMark(token.text.slice(at, BALL.lastIndex), token.start + at, lane);
      if (isUnreadable(roll)) return roll;
      add(roll);
    }
  }
  return balls;
}

function readMark(mark: string, start: number, lane: Lane): Reading<WrittenRoll> {
  const roll: WrittenRoll = { pins: 0, start, end: start + mark.length };
  if (mark === '/' && lane.fresh && !lane.isOver) {
    return unreadable(roll, phrase('A spare cannot be the first ball of a rack. Write the first ball before the “/”.'));
  }
  if (STRIKES.includes(mark) && lane.standing < PINS) {
    return unreadable(roll, phrase('A strike cannot be the second ball of a frame. Write “/” for a spare.'), [
      changeTo(roll, '/'),
    ]);
  }
  if (mark === '/' || STRIKES.includes(mark)) roll.pins = lane.standing;
  else if (mark >= '0' && mark <= '9') roll.pins = Number(mark);
  else if (mark === 'f' || mark === 'F') roll.foul = true;
  else if (mark.length > 1 || (mark >= '①' && mark <= '⑨')) {
    roll.pins = Number(mark.at(1) ?? mark.normalize('NFKC'));
    roll.split = true;
  }
  return roll;
}

function readAsOneAndZero(token: Token): LogProblem {
  const text = phrase('“10” was read as a frame of 1 and 0. For a strike, write X.');
  const fixes = [changeTo(token, 'X'), changeTo(token, '1-')];
  return { ...problem('info', 'ambiguous-ten', token, text), fixes };
}
