import { replace } from '../../common/edit';
import { phrase } from '../../common/phrase';
import { problem } from '../../common/problem';
import { withoutInvisibles } from '../../common/text';
import { isRoll, Lane } from '../lane';
import { FRAMES, PINS, type BowlingOptions } from '../types';
import {
  characterAt,
  notARoll,
  unreadable,
  type LogProblem,
  type Reading,
  type Token,
  type WrittenRoll,
} from './types';

/** A number, with the suffix that some languages give it. */
const NUMBER = /^([-+−]?\d+(?:\.\d+)?)(?:[ul]{1,2}|[ui](?:8|16|32|64|size))?$/i;
/** One ball of a score sheet, or an invisible character. */
const BALL =
  /(?<plain>\d)|(?:\((?<inBrackets>\d)\)|s(?<afterS>\d))|(?<circled>[①-⑨])|(?<strike>[x×✕])|(?<spare>\/)|(?<foul>f)|(?<miss>[-–—−g])|\p{Default_Ignorable_Code_Point}/iuy;
/** Past this, more rolls add nothing to the error that they are too many. */
const MAX_ROLLS = 100;

export interface Balls {
  rolls: WrittenRoll[];
  areMarks: boolean;
  problems: LogProblem[];
}

/** Reads a game's tokens, each as one number or as score-sheet marks. */
export function readBalls(
  text: string,
  tokens: readonly Token[],
  isBracketed: boolean,
  rules: BowlingOptions,
): Reading<Balls> {
  const numbers = tokens.map((token) => NUMBER.exec(withoutInvisibles(token.text))?.[1].replace('−', '-'));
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

/** Whether a text is nothing but marks and digits. */
export function isMarks(text: string): boolean {
  return /^[\dxfgs×✕①-⑨()/\-–—−\s,;|]*$/i.test(text);
}

function readMarks(text: string, tokens: readonly Token[], rules: BowlingOptions): Reading<Balls> {
  const lane = new Lane(rules);
  const balls: Balls = { rolls: [], areMarks: true, problems: [] };
  const isBallPerToken = tokens.slice(0, -1).some((token) => /^[\d/-]$/.test(token.text));
  const add = (roll: WrittenRoll): void => {
    balls.rolls.push(roll);
    lane.roll(isRoll(roll.pins) ? roll.pins : 0);
  };

  for (const token of tokens) {
    if (
      isBallPerToken &&
      /^1\d$/.test(token.text) &&
      (token.text === '10' || tokens.every((other) => /^(1\d|.)$/.test(other.text)))
    ) {
      add({ pins: Number(token.text), start: token.start, end: token.end });
      continue;
    }
    if (token.text === '10') balls.problems.push(readAsOneAndZero(token));
    if (/^\d(\d\d)+$/.test(token.text) && token.text.length < 5 && lane.frame < FRAMES - 1)
      return notARoll(text, token);
    for (let at = 0; at < token.text.length && balls.rolls.length < MAX_ROLLS; at = BALL.lastIndex) {
      BALL.lastIndex = at;
      const found: Partial<Record<string, string>> | undefined = BALL.exec(token.text)?.groups;
      if (!found)
        return notARoll(
          text,
          /^\p{L}{3}/u.test(token.text) && !isMarks(token.text.slice(0, 2))
            ? token
            : characterAt(text, token.start + at),
        );
      const span = { start: token.start + at, end: token.start + BALL.lastIndex };
      const split = found.inBrackets ?? found.afterS ?? found.circled?.normalize('NFKC');
      if (found.spare && lane.fresh && !lane.isOver) {
        return unreadable(
          span,
          phrase('A spare cannot be the first ball of a rack. Write the first ball before the “/”.'),
        );
      }
      if (found.strike && lane.standing < PINS) {
        return unreadable(span, phrase('A strike cannot be the second ball of a frame. Write “/” for a spare.'));
      }
      if (split) add({ pins: Number(split), split: true, ...span });
      else if (found.foul) add({ pins: 0, foul: true, ...span });
      else if (found.strike ?? found.spare) add({ pins: lane.standing, ...span });
      else if (found.plain ?? found.miss) add({ pins: Number(found.plain ?? 0), ...span });
    }
  }
  return balls;
}

function readAsOneAndZero(token: Token): LogProblem {
  const text = phrase('“10” was read as a frame of 1 and 0. For a strike, write X.');
  const fixes = ['X', '1-'].map((mark) => ({ title: phrase('Change to “{0}”', mark), edits: [replace(token, mark)] }));
  return { ...problem('info', 'ambiguous-ten', token, text), fixes };
}
