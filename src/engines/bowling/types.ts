import type { Problem } from '../common';

export const PINS = 10;
export const FRAMES = 10;
export const PERFECT_GAME = 300;

export interface BowlingOptions {
  /** Makes a frame of more than ten pins an error instead of a warning. */
  strict?: boolean;
  /** In current-frame scoring a strike is 30, a spare is 10 plus its first ball, and there are no fill balls. */
  scoring?: 'traditional' | 'current-frame';
  /** So many pins on a fresh rack count as a strike. */
  noTap?: 8 | 9;
}

export interface Frame {
  rolls: number[];
  /** Absent while this frame waits for a ball. */
  runningTotal?: number;
}

export interface GameScore {
  /** The pins and bonuses so far. Absent where a problem is an error. */
  total?: number;
  complete: boolean;
  /** The score if every ball from here on clears the rack. Absent where a problem is an error. */
  maxPossible?: number;
  problems: Problem[];
  /** The frames that have been begun. */
  frames: Frame[];
}

export interface Game {
  player?: string;
  /** As `YYYY-MM-DD`. */
  date?: string;
  /** Empty where only the total is known. */
  rolls: number[];
  /** Present where only the total is known. */
  total?: number;
  /** The rules in force for this game, to pass to `scoreRolls`. */
  rules: BowlingOptions;
}

/** A roll with what a score sheet notes about it. */
export interface Roll {
  pins: number;
  split?: boolean;
  foul?: boolean;
}
