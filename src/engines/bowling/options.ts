import { phrase, readChoice, readNumber, readSwitch, setting, type OptionSpec } from '../common';
import type { BowlingOptions } from './types';

export interface Handicap {
  base: number;
  percentage: number;
}

export interface LogOptions extends BowlingOptions, Partial<Handicap> {}

export const DEFAULT_HANDICAP: Handicap = { base: 220, percentage: 90 };

const SCORINGS = ['traditional', 'current-frame'] as const;

/** Every option of a `.bowling` file. Reading, completion, hover help and fixes all come from this table. */
export const LOG_OPTIONS: readonly OptionSpec<LogOptions>[] = [
  {
    name: 'scoring',
    help: phrase(
      'How the games below are scored. In “current-frame”, a strike is 30 and a spare is 10 plus its first ball.',
    ),
    examples: SCORINGS,
    read: (value) => setting('scoring', readChoice(SCORINGS, value)),
  },
  {
    name: 'noTap',
    help: phrase('In the games below, so many pins on a fresh rack count as a strike.'),
    examples: ['9', '8', 'no'],
    read: (value) =>
      readSwitch(value) === false
        ? { noTap: undefined }
        : setting(
            'noTap',
            ([8, 9] as const).find((pins) => String(pins) === value),
          ),
  },
  {
    name: 'strict',
    help: phrase('In the games below, a frame of more than ten pins is an error instead of a warning.'),
    examples: ['yes', 'no'],
    read: (value) => setting('strict', readSwitch(value)),
  },
  {
    name: 'handicap',
    help: phrase('The league’s handicap: a percentage of the base minus the average.'),
    examples: ['90% of 220', '80% of 200', '100% of 210'],
    read: (value) => {
      const [, share = '', of = ''] = /^(\d+) ?%? (?:of|von) (\d+)$/i.exec(value) ?? [];
      const [percentage, base] = [readPercentage(share), readBase(of)];
      return percentage === undefined || base === undefined ? undefined : { percentage, base };
    },
  },
  {
    name: 'base',
    help: phrase('The score that handicaps are measured from, up to 300.'),
    examples: ['220', '200'],
    read: (value) => setting('base', readBase(value)),
  },
  {
    name: 'percentage',
    help: phrase('The share of the base minus the average that is given as handicap, up to 100.'),
    examples: ['90', '80'],
    read: (value) => setting('percentage', readPercentage(value)),
  },
];

function readBase(value: string): number | undefined {
  return readNumber(value, 0, 300);
}

function readPercentage(value: string): number | undefined {
  return readNumber(value.replace(/ ?%$/, ''), 0, 100);
}
