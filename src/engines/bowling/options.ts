import {
  choiceOption,
  lenient,
  optionValue,
  phrase,
  readNumber,
  readSwitch,
  switchOption,
  textOption,
  type OptionSpec,
  type Phrase,
} from '../common';
import type { BowlingOptions } from './types';

export interface Handicap {
  base: number;
  percentage: number;
}

export interface LeagueRules {
  gamePoints: number;
  pinPoints: number;
  averageGames: number;
  absentDeduction: number;
  vacancyScore: number;
  handicapCap?: number;
}

export interface LogOptions extends BowlingOptions, Partial<Handicap>, Partial<LeagueRules> {
  title?: string;
}

export const DEFAULT_LEAGUE_RULES: LeagueRules = {
  gamePoints: 1,
  pinPoints: 1,
  averageGames: 3,
  absentDeduction: 10,
  vacancyScore: 120,
};

const DEFAULT_HANDICAP: Handicap = { base: 220, percentage: 90 };

/** A bad value of one of these is an error, since the scores would not be those that were meant. */
const SCORING_OPTIONS: readonly OptionSpec<LogOptions>[] = [
  choiceOption({
    name: 'scoring',
    help: phrase(
      'How the games below are scored. In “current-frame”, a strike is 30 and a spare is 10 plus its first ball.',
    ),
    values: ['traditional', 'current-frame'],
  }),
  {
    name: 'noTap',
    help: phrase('In the games below, so many pins on a fresh rack count as a strike.'),
    examples: ['9', '8', 'no'],
    read: (value) => {
      const noTap = ([8, 9] as const).find((pins) => String(pins) === value);
      return noTap || readSwitch(value) === false ? { noTap } : undefined;
    },
  },
  switchOption({
    name: 'strict',
    help: phrase('In the games below, a frame of more than ten pins is an error instead of a warning.'),
  }),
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
  numberOption('base', readBase, {
    help: phrase('The score that handicaps are measured from, up to 300.'),
    examples: ['220', '200'],
  }),
  numberOption('percentage', readPercentage, {
    help: phrase('The share of the base minus the average that is given as handicap, up to 100.'),
    examples: ['90', '80'],
  }),
];

const LEAGUE_OPTIONS: readonly OptionSpec<LogOptions>[] = [
  textOption({ name: 'title', help: phrase('The name of the league or the log, printed at the top of its sheets.') }),
  {
    name: 'team',
    help: phrase('A team and its bowlers. A number after a name is the entering average.'),
    examples: ['Strikers = Ann 152, Ben 171, Cy'],
    // `Roster` reads the names, since it needs their offsets.
    read: (value) => (/^[^=]+=/.test(value) ? {} : undefined),
  },
  {
    name: 'substitutes',
    help: phrase('Bowlers who are on no team. A number after a name is the entering average.'),
    examples: ['Gus 135, Hal'],
    read: () => ({}),
  },
  numberOption('gamePoints', readPoints, {
    help: phrase('The points for winning a game, handicap included. The default is 1.'),
    examples: ['1', '2'],
  }),
  numberOption('pinPoints', readPoints, {
    help: phrase('The points for the most pins in a match, handicap included. The default is 1.'),
    examples: ['1', '2', '0'],
  }),
  numberOption('averageGames', (value) => readNumber(value, 1, 999), {
    help: phrase('So many games establish an average. Until then the entering average holds. The default is 3.'),
    examples: ['3', '9', '12'],
  }),
  numberOption('absentDeduction', readBase, {
    help: phrase('An absent bowler scores the average less so many pins. The default is 10.'),
    examples: ['10', '15', '0'],
  }),
  numberOption('vacancyScore', readBase, {
    help: phrase('What a vacant place scores in each game, before its handicap. The default is 120.'),
    examples: ['120', '140'],
  }),
  {
    name: 'handicapCap',
    help: phrase('The highest handicap for one bowler in one game. The default is no cap.'),
    examples: ['60', '80', 'no'],
    read: (value) =>
      readSwitch(value) === false ? { handicapCap: undefined } : optionValue('handicapCap', readBase(value)),
  },
];

/** Every option of a `.bowling` file. Reading, completion, hover help and fixes all come from this table. */
export const LOG_OPTIONS = [...SCORING_OPTIONS, ...LEAGUE_OPTIONS.map(lenient)];

/** The options that change how a game is scored, without those that are unset. */
export function rulesOf({ strict, scoring, noTap }: BowlingOptions): BowlingOptions {
  return { ...(strict && { strict }), ...(scoring === 'current-frame' && { scoring }), ...(noTap && { noTap }) };
}

/** Undefined for traditional scoring. */
export function rulesLabel({ noTap, scoring }: BowlingOptions): Phrase | undefined {
  if (scoring !== 'current-frame') return noTap && phrase('{0}-pin no-tap', noTap);
  return noTap ? phrase('current-frame, {0}-pin no-tap', noTap) : phrase('current-frame');
}

export function handicapOf(given: Partial<Handicap>, fallback = DEFAULT_HANDICAP): Handicap {
  const { base = fallback.base, percentage = fallback.percentage } = given;
  return { base, percentage };
}

/** Multiplies before it divides, since 0.7 × 90 is slightly less than 63 in floating point. */
export function handicapFor(average: number, { base, percentage }: Handicap, cap = Infinity): number {
  return Math.min(cap, Math.max(0, Math.floor(((base - Math.floor(average)) * percentage) / 100)));
}

function numberOption(
  name: keyof Handicap | keyof LeagueRules,
  read: (value: string) => number | undefined,
  entry: Pick<OptionSpec<LogOptions>, 'help' | 'examples'>,
): OptionSpec<LogOptions> {
  return { name, ...entry, read: (value) => optionValue(name, read(value)) };
}

/** Whole or half points, which add up exactly. */
function readPoints(value: string): number | undefined {
  return /^\d{1,3}(?:[.,][05])?$/.test(value) ? Number(value.replace(',', '.')) : undefined;
}

function readBase(value: string): number | undefined {
  return readNumber(value, 0, 300);
}

function readPercentage(value: string): number | undefined {
  return readNumber(value.replace(/ ?%$/, ''), 0, 100);
}
