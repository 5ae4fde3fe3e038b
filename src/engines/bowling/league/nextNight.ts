// Plans the next night of a league, and writes it.
import { insert, lineEnding, slice, type Edit } from '../../common';
import { addDays, daysBetween } from '../notation/dates';
import { spellerOf } from '../notation/words';
import { assignLanes, lanesLabel, type Lanes } from './lanes';
import { nextRound, playoffRound, positionRound, type Pairing } from './pairings';
import { sizeOf } from './size';
import type { League, ScoredSide, Team } from './types';

/** So many of the last nights show the league's weekday. */
const RECENT_NIGHTS = 5;

type NightKind = 'round' | 'position' | 'segment' | 'playoff';

export interface NightPlan {
  kind: NightKind;
  date: string;
  pairings: Pairing[];
  /** The sides of the matches that are entered for this night already. */
  early: ScoredSide[];
}

/** The nights that could come next: always the next round, and the others once there are standings. */
export function planNights(league: League, today: string): NightPlan[] {
  const { nights, segments } = league;
  const date = nextDate(league) ?? today;
  const reserved = nights.find((night) => night.date === date && night.state === 'reserved');
  const sides = reserved?.matches.map((match) => match.sides).filter(({ length }) => length > 0) ?? [];
  const fixed = sides.map((match): Pairing => [match[0].team, match.at(1)?.team]);
  const round = nextRound(league, fixed, reserved);
  const hasStandings = nights.some(({ state }) => state === 'bowled');
  const isSegmentBegun = segments[segments.length - 1].nights.some(({ state }) => state !== 'reserved');
  const plans: [NightKind, Pairing[]][] = [
    ['round', round],
    ['position', hasStandings ? positionRound(league, fixed) : []],
    ['segment', isSegmentBegun ? round : []],
    ['playoff', hasStandings ? playoffRound(league) : []],
  ];
  return plans.flatMap(([kind, pairings]) =>
    pairings.length > 0 ? { kind, date, pairings, early: kind === 'playoff' ? [] : sides.flat() } : [],
  );
}

/** Adds a night to the end of the league's text, with the names ready for their scores. `title` is a new segment's. */
export function addNight(text: string, league: League, { kind, date, pairings, early }: NightPlan, title = ''): Edit {
  const versus = league.nights.at(-1)?.matches.at(-1)?.written.words[0];
  const say = spellerOf(versus && slice(text, versus));
  const lineup = (team: Team): string[] => {
    const side = early.find((each) => each.team === team);
    if (side && (side.hasForfeited || sizeOf(side).places >= Math.max(1, league.size.places))) return [];
    // One who has bowled early keeps a blank line, which holds that place in the order.
    const { bowlers, vacancies } = team;
    return [
      ...bowlers.map(({ name }) => `${name}: `),
      ...Array<string>(vacancies).fill(`${team.name}: ${say('vacant')}`),
    ];
  };
  const teamsOf = (pairing: Pairing): Team[] => pairing.filter((team) => team !== undefined);
  const open = pairings.filter(([home]) => !early.some(({ team, points }) => team === home && points));
  // A team with a bye comes to bowl only where it has to earn its points.
  const bowling = open.filter(([, away]) => away ?? league.rules.byePoints === 'earned');
  const lanes = assignLanes(bowling.map(teamsOf), league.nights);
  const lanesFor = (pairing: Pairing): Lanes | undefined => lanes[bowling.indexOf(pairing)];
  open.sort((a, b) => (lanesFor(a)?.[0] ?? Infinity) - (lanesFor(b)?.[0] ?? Infinity) || 0);
  const matches = open.map((pairing) => {
    const [[home, away], own] = [pairing, lanesFor(pairing)];
    const heading = [
      `${date} ${home.name} ${say('versus')} ${away?.name ?? say('bye')}`,
      ...(own ? [`${say('lanes')} ${lanesLabel(own)}`] : []),
      ...(kind === 'position' || kind === 'playoff' ? [say(kind)] : []),
    ];
    return [heading.join(', '), ...(bowling.includes(pairing) ? teamsOf(pairing).flatMap(lineup) : [])].join('\n');
  });
  const breaks = /\n?\r?\n?$/.exec(text.slice(-3))?.[0].split('\n').length ?? 1;
  const paragraphs = kind === 'segment' ? [`# segment: ${title}`, ...matches] : matches;
  const added = `${'\n'.repeat(3 - breaks)}${paragraphs.join('\n\n')}\n`;
  return insert(text.length, added.replaceAll('\n', lineEnding(text)));
}

/** The last night's date plus the shortest gap between two nights, since a longer one is a holiday. At least a week. */
function nextDate({ nights }: League): string | undefined {
  const written = nights.flatMap(({ date, state }) => (date && state !== 'reserved' ? date : [])).sort();
  const dates = [...new Set(written.map((date) => onUsualWeekday(date, written.slice(-RECENT_NIGHTS))))];
  const gaps = dates.slice(1).map((date, index) => daysBetween(dates[index], date));
  const shortest = gaps.length > 1 ? gaps.reduce((a, b) => Math.min(a, b)) : 7;
  return dates.length > 0 ? addDays(dates[dates.length - 1], Math.max(7, shortest)) : undefined;
}

/** The night for which a date stands, up to two days later or four earlier, if most recent nights share a weekday. */
function onUsualWeekday(date: string, recent: readonly string[]): string {
  const usual = recent.find(
    (each) => 2 * recent.filter((other) => daysBetween(each, other) % 7 === 0).length > recent.length,
  );
  return usual ? addDays(usual, 7 * Math.floor((daysBetween(usual, date) + 2) / 7)) : date;
}
