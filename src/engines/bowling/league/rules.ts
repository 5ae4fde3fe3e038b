// A league's rules. A new one is an entry in this table, and a function where it gives points.
import { optionValue, phrase, readNumber, readSwitch, type OptionSpec } from '../../common';
import { PERFECT_GAME } from '../types';

/** For each game, those who stand in it, in the order of their places. */
export type Lineups<T> = readonly (readonly T[])[];

/** What a side sets against the other for one award of points. */
interface Contest<T> {
  /** The games whose pins count. */
  lineups: Lineups<T>;
  /** 0-based. Absent where the contest is over the whole series. */
  game?: number;
  /** Present where it is one bowler's contest, and not the team's. */
  single?: T;
}

interface Rule<Value> extends Pick<OptionSpec<unknown>, 'germanName' | 'help' | 'examples'> {
  default: Value;
  /** Returns undefined for a bad value. */
  read(value: string): Value | undefined;
  /** Makes it a rule that gives points: its value goes to the winner of each contest. */
  contests?: <T>(lineups: Lineups<T>) => Contest<T>[];
}

/** To earn a point without an opponent, each bowler may stay so many pins under the average. */
export const EARNING_MARGIN = 10;

const RULES = {
  gamePoints: rule({
    germanName: 'Spielpunkte',
    help: phrase('The points for winning a game, handicap included. The default is 1.'),
    examples: ['1', '2'],
    default: 1,
    read: readPoints,
    contests: (lineups) => lineups.map((lineup, game) => ({ game, lineups: [lineup] })),
  }),
  pinPoints: rule({
    germanName: 'Pinpunkte',
    help: phrase('The points for the most pins in a match, handicap included. The default is 1.'),
    examples: ['1', '2', '0'],
    default: 1,
    read: readPoints,
    contests: (lineups) => [{ lineups }],
  }),
  matchPoints: rule({
    germanName: 'Einzelpunkte',
    help: phrase(
      'The points for each game in which a bowler beats the one in the same place of the other side, handicap included. The default is 0.',
    ),
    examples: ['1', '0.5', '0'],
    default: 0,
    read: readPoints,
    contests: (lineups) =>
      lineups.flatMap((lineup, game) => lineup.map((single) => ({ game, single, lineups: [[single]] }))),
  }),
  forfeitPoints: rule<'earned' | 'all'>({
    germanName: 'Kampflospunkte',
    help: phrase(
      'What a team gets whose opponent forfeits. With “earned”, the default, it gets each point for which it reaches its averages less 10 pins a bowler.',
    ),
    examples: ['earned', 'all'],
    default: 'earned',
    read: (value) => [readUnopposed(value)].find((read) => read !== 'none'),
  }),
  byePoints: rule<'none' | 'earned' | 'all'>({
    germanName: 'Freilospunkte',
    help: phrase('What a team gets on a bye. “earned” and “all” are as for a forfeit. The default is “none”.'),
    examples: ['none', 'earned', 'all'],
    default: 'none',
    read: readUnopposed,
  }),
  averageGames: rule({
    germanName: 'Schnittspiele',
    help: phrase('So many games establish an average. Until then the entering average holds. The default is 3.'),
    examples: ['3', '9', '12'],
    default: 3,
    read: (value) => readNumber(value, 1, 999),
  }),
  absentDeduction: rule<{ pins: number } | { percentage: number }>({
    germanName: 'Blindabzug',
    help: phrase('An absent bowler scores the average less so many pins, or less this share of it. The default is 10.'),
    examples: ['10', '15', '10%', '0'],
    default: { pins: 10 },
    read: (value) =>
      value.endsWith('%') ? optionValue('percentage', readPercentage(value)) : optionValue('pins', readScore(value)),
  }),
  absentScore: rule<number | undefined>({
    germanName: 'Blindwert',
    help: phrase('A fixed score for an absent bowler, in place of the average less a deduction.'),
    examples: ['140', '120'],
    default: undefined,
    read: readScore,
  }),
  vacancyScore: rule({
    germanName: 'Vakanzwert',
    help: phrase('What a vacant place scores in each game, before its handicap. The default is 120.'),
    examples: ['120', '140'],
    default: 120,
    read: readScore,
  }),
  handicapCap: rule({
    germanName: 'Handicapgrenze',
    help: phrase('The highest handicap for one bowler in one game. The default is no cap.'),
    examples: ['60', '80', 'no'],
    default: Infinity,
    read: (value) => (readSwitch(value) === false ? Infinity : readScore(value)),
  }),
};

export type LeagueRules = { [Name in keyof typeof RULES]: (typeof RULES)[Name]['default'] };

const ENTRIES = Object.entries(RULES) as [keyof LeagueRules, Rule<unknown>][];

export const DEFAULT_LEAGUE_RULES = Object.fromEntries(
  ENTRIES.map(([name, entry]) => [name, entry.default]),
) as LeagueRules;

export const RULE_OPTIONS = ENTRIES.map(([name, entry]): OptionSpec<Partial<LeagueRules>> => {
  const { germanName, help, examples } = entry;
  return { name, germanName, help, examples, read: (value) => optionValue(name, entry.read(value)) as object };
});

/** All that a side can win points for. Two sides with as many games and places have theirs in the same order. */
export function contestsOf<T>(lineups: Lineups<T>, rules: LeagueRules): { contest: Contest<T>; atStake: number }[] {
  const all: ReturnType<typeof contestsOf<T>> = [];
  for (const [name, { contests }] of ENTRIES)
    if (contests && rules[name])
      for (const contest of contests(lineups)) all.push({ contest, atStake: Number(rules[name]) });
  return all;
}

export function readScore(value: string): number | undefined {
  return readNumber(value, 0, PERFECT_GAME);
}

export function readPercentage(value: string): number | undefined {
  return readNumber(value.replace(/ ?%$/, ''), 0, 100);
}

/** Ties the type of a rule's default to that of its values. */
function rule<Value = number>(entry: Rule<Value>): Rule<Value> {
  return entry;
}

/** Whole or half points, which add up exactly. */
function readPoints(value: string): number | undefined {
  return /^\d{1,3}(?:[.,][05])?$/.test(value) ? Number(value.replace(',', '.')) : undefined;
}

function readUnopposed(value: string): 'none' | 'earned' | 'all' | undefined {
  if (/^(?:none|no|0|keine)$/i.test(value)) return 'none';
  if (/^(?:earned|erspielt)$/i.test(value)) return 'earned';
  return /^alle?$/i.test(value) ? 'all' : undefined;
}
