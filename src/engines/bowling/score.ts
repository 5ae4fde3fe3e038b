import { clip, isError, phrase, problem, sum, type Problem } from '../common';
import { isRoll, Lane, type Ball } from './lane';
import { PINS, type BowlingOptions, type GameScore } from './types';

const CURRENT_FRAME_STRIKE = 30;

/** A frame with the breakdown of its score. */
export interface ScoredFrame {
  balls: Ball[];
  kind: 'strike' | 'spare' | 'open' | 'impossible';
  /** What is added to the ten of a strike or a spare, as far as it is known. */
  bonus: number[];
  points: number;
  /** Absent while the frame waits for a ball. */
  runningTotal?: number;
}

export interface ScoredGame extends Omit<GameScore, 'frames'> {
  frames: ScoredFrame[];
}

export function scoreRolls(rolls: number[], options: BowlingOptions = {}): GameScore {
  const game = scoreGame(rolls, options);
  const frames = game.frames.map(({ balls, runningTotal }) => ({
    rolls: balls.map(({ pins }) => pins),
    ...(runningTotal !== undefined && { runningTotal }),
  }));
  return { ...game, frames };
}

/** If a roll is invalid, the frames stop before that roll. */
export function scoreGame(rolls: readonly number[], rules: BowlingOptions): ScoredGame {
  const lane = new Lane(rules);
  const balls: Ball[] = [];
  const problems: Problem[] = [];
  for (let index = 0; index < rolls.length; index++) {
    const pins = rolls[index];
    if (lane.isOver) {
      const text = phrase('Roll {0} comes after the end of the game: frame 10 is complete.', index + 1);
      problems.push(problem('error', 'game-over', { start: index, end: rolls.length }, text));
      break;
    }
    // An invalid roll is counted as a miss, so that later problems can still name their frame.
    const ball = lane.roll(isRoll(pins) ? pins : 0);
    if (!isRoll(pins)) {
      const text = phrase(
        'Roll {0}, in frame {1}, is {2}. A roll is a whole number from 0 to 10.',
        index + 1,
        ball.frame + 1,
        clip(String(pins)),
      );
      problems.push(problem('error', 'bad-roll', { start: index, end: index + 1 }, text));
    } else if (balls.length === index) {
      balls.push(ball);
    }
    if (ball.result === 'impossible') problems.push(tooManyPins(rolls, index, ball.frame, rules));
  }

  const frames = toFrames(balls, rules);
  if (problems.some(isError)) return { complete: false, problems, frames };
  const complete = lane.isOver;
  const total = pointsOf(frames);
  while (!lane.isOver) balls.push(lane.roll(lane.standing));
  return { total, complete, maxPossible: complete ? total : pointsOf(toFrames(balls, rules)), problems, frames };
}

function tooManyPins(rolls: readonly number[], index: number, frame: number, { strict }: BowlingOptions): Problem {
  const [first, second] = [rolls[index - 1], rolls[index]];
  const fact = phrase('Frame {0} is impossible: {1} and {2} make more than ten pins.', frame + 1, first, second);
  const text = strict ? fact : phrase('{0} It is scored as given, with no bonus.', fact);
  return problem(strict ? 'error' : 'warning', 'too-many-pins', { start: index - 1, end: index + 1 }, text);
}

function toFrames(balls: readonly Ball[], { scoring }: BowlingOptions): ScoredFrame[] {
  const frames: ScoredFrame[] = [];
  let total = 0;
  let isSettled = true;
  for (let first = 0, next = 0; first < balls.length; first = next) {
    while (next < balls.length && balls[next].frame === frames.length) next++;
    const own = balls.slice(first, next);
    const decider = own[0].result === 'strike' ? own[0] : own.at(1);
    const kind = !decider || decider.result === 'count' ? 'open' : decider.result;
    const points = own[0].value + (own.at(1)?.value ?? 0);
    const frame: ScoredFrame = { balls: own, kind, bonus: [], points, runningTotal: undefined };
    if (kind === 'strike' || kind === 'spare') {
      if (scoring === 'current-frame') {
        frame.bonus = [kind === 'strike' ? CURRENT_FRAME_STRIKE - PINS : own[0].pins];
      } else {
        for (let at = first + (kind === 'strike' ? 1 : 2); at < Math.min(first + 3, balls.length); at++)
          frame.bonus.push(balls[at].value);
        isSettled &&= first + 3 <= balls.length;
      }
      frame.points = PINS + sum(frame.bonus);
    }
    total += frame.points;
    isSettled &&= decider !== undefined;
    if (isSettled) frame.runningTotal = total;
    frames.push(frame);
  }
  return frames;
}

function pointsOf(frames: readonly ScoredFrame[]): number {
  return frames.reduce((total, { points }) => total + points, 0);
}
