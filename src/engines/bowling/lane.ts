import { FRAMES, PINS, type BowlingOptions } from './types';

/** What one ball did. */
export interface Ball {
  /** 0-based. */
  frame: number;
  pins: number;
  /** The pins that it counts for, which is ten for a no-tap strike. */
  value: number;
  /** Whether it was thrown at a fresh rack. */
  fresh: boolean;
  result: 'strike' | 'spare' | 'count' | 'impossible';
}

/** The rules of the game, ball by ball: the current frame, how many pins stand, and when the game is over. */
export class Lane {
  /** 0-based; `FRAMES` once the game is over. */
  frame = 0;
  standing = PINS;
  fresh = true;
  private thrown = 0;
  private earnedFill = false;

  constructor(private readonly rules: BowlingOptions) {}

  /** The lane after these rolls. */
  static after(rolls: readonly number[], rules: BowlingOptions): Lane {
    const lane = new Lane(rules);
    for (const pins of rolls) lane.roll(pins);
    return lane;
  }

  get isOver(): boolean {
    return this.frame >= FRAMES;
  }

  roll(pins: number): Ball {
    const { frame, fresh, standing, rules } = this;
    let result: Ball['result'] = 'count';
    if (pins > standing) result = 'impossible';
    else if (fresh && pins >= (rules.noTap ?? PINS)) result = 'strike';
    else if (pins === standing) result = 'spare';

    this.thrown++;
    this.fresh = !fresh || result !== 'count';
    this.standing = this.fresh ? PINS : standing - pins;
    const hasFills = frame === FRAMES - 1 && rules.scoring !== 'current-frame';
    this.earnedFill ||= hasFills && (result === 'strike' || result === 'spare');
    if (this.earnedFill ? this.thrown === 3 : this.fresh) {
      this.frame++;
      this.thrown = 0;
    }
    return { frame, pins, value: result === 'strike' ? PINS : pins, fresh, result };
  }
}

export function isRoll(pins: number): boolean {
  return Number.isInteger(pins) && pins >= 0 && pins <= PINS;
}
