import { Lane, type Ball } from '../lane';
import { PINS, type BowlingOptions, type Roll } from '../types';

export function toArray(rolls: readonly Roll[]): string {
  return `[${rolls.map(({ pins }) => pins).join(', ')}]`;
}

/** Rolls as a score sheet has them, in a form that reads back as the same rolls. */
export function toMarks(rolls: readonly Roll[], rules: BowlingOptions): string {
  const lane = new Lane(rules);
  const frames: string[] = [];
  for (const roll of rolls) {
    const ball = lane.roll(roll.pins);
    // An impossible frame such as “78” would read back as a total.
    if (ball.result === 'impossible') return rolls.map(({ pins }) => pins).join(' ');
    frames[ball.frame] = (frames.at(ball.frame) ?? '') + toMark(ball, roll);
  }
  const marks = frames.join(' ');
  // With no-tap strikes among open frames, as in “9 81 8”, marks look like plain rolls, so rolls are written instead.
  return /^[\d ]*\b\d [\d ]*$/.test(marks) ? rolls.map(({ pins }) => pins).join(' ') : marks;
}

export function toMark({ result, pins }: Ball, { split, foul }: Roll = { pins }): string {
  if (result === 'spare') return '/';
  if (pins === PINS) return 'X';
  return split ? `(${pins})` : foul ? 'F' : pins === 0 ? '-' : String(pins);
}
