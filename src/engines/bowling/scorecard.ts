import { phrase, type Phrase } from '../common';
import type { Ball } from './lane';
import { scoreGame, type ScoredFrame, type ScoredGame } from './score';
import { FRAMES, type BowlingOptions, type Roll } from './types';

/** What a score sheet shows in one small box. */
interface Mark {
  text: string;
  /** Splits are circled. */
  split: boolean;
}

export interface CardFrame {
  /** Two boxes, or three in a tenth frame that can have fill balls. An empty box is undefined. */
  boxes: (Mark | undefined)[];
  runningTotal?: number;
  state: 'empty' | 'waiting' | 'scored' | 'impossible';
  explanation: Phrase;
}

/** A game as the panel, the hover and the PDF draw it: always ten frames. */
export interface Scorecard extends Omit<ScoredGame, 'frames'> {
  frames: CardFrame[];
}

export function scorecard(rolls: readonly Roll[], rules: BowlingOptions): Scorecard {
  const pins = rolls.map((roll) => roll.pins);
  const game = scoreGame(pins, rules);
  let index = 0;
  const frames = Array.from({ length: FRAMES }, (_, number): CardFrame => {
    const frame = game.frames.at(number);
    const marks = (frame?.balls ?? []).map((ball) => markOf(ball, rolls[index++]));
    const hasFills = number === FRAMES - 1 && rules.scoring !== 'current-frame';
    // A strike is written in the frame's corner box.
    const shift = frame?.kind === 'strike' && !hasFills ? 1 : 0;
    const boxes = Array.from({ length: hasFills ? 3 : 2 }, (_, box) =>
      box < shift ? undefined : marks.at(box - shift),
    );
    return { boxes, runningTotal: frame?.runningTotal, state: stateOf(frame), explanation: explain(frame, number + 1) };
  });
  return { ...game, frames };
}

function markOf({ result, pins }: Ball, { split = false, foul }: Roll): Mark {
  if (result === 'strike' || result === 'spare') return { text: result === 'strike' ? 'X' : '/', split: false };
  return { text: foul ? 'F' : pins === 0 ? '-' : String(pins), split };
}

function stateOf(frame: ScoredFrame | undefined): CardFrame['state'] {
  if (!frame) return 'empty';
  if (frame.balls.some(({ result }) => result === 'impossible')) return 'impossible';
  return frame.runningTotal === undefined ? 'waiting' : 'scored';
}

function explain(frame: ScoredFrame | undefined, number: number): Phrase {
  if (!frame) return phrase('Frame {0} has not been bowled yet.', number);
  const { kind, bonus, balls, points } = frame;
  const isMark = kind === 'strike' || kind === 'spare';
  const terms = isMark ? [10, ...bonus] : balls.map(({ pins }) => pins);
  const sum = terms.length > 1 ? `${terms.join(' + ')} = ${points}` : String(points);
  if (stateOf(frame) === 'impossible')
    return phrase('Frame {0} has more pins than there are. As given: {1}.', number, sum);
  if (frame.runningTotal === undefined) return phrase('Frame {0} is waiting for a ball. So far: {1}.', number, sum);
  if (kind === 'strike') return phrase('Frame {0}: a strike and its bonus, {1}.', number, sum);
  return kind === 'spare'
    ? phrase('Frame {0}: a spare and its bonus, {1}.', number, sum)
    : phrase('Frame {0}: open, {1}.', number, sum);
}
