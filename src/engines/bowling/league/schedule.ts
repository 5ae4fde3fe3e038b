import { insert, lineEnding, type Edit } from '../../common';
import { addDays, daysBetween } from '../notation/dates';
import type { League, Team } from './types';

/** A missing team is the bye. */
type Pairing = [Team, Team | undefined];

/** After this many steps, the search for a round without a repeat stops, and the plain rotation is used. */
const MAX_STEPS = 20_000;

/** The last night's date plus the shortest gap between two nights, since a longer one is a holiday. At least a week. */
export function nextDate({ nights }: League): string | undefined {
  const dates = nights.flatMap(({ date }) => date ?? []).sort();
  const gaps = dates.slice(1).map((date, index) => daysBetween(dates[index], date));
  const shortest = gaps.length > 1 ? gaps.reduce((a, b) => Math.min(a, b)) : 7;
  return dates.length > 0 ? addDays(dates[dates.length - 1], Math.max(7, shortest)) : undefined;
}

/** Adds the next round to the end of the league's text, with the names ready for their scores. */
export function addNight(text: string, league: League, date: string): Edit {
  const lineup = ({ bowlers, vacancies, name }: Team): string[] => [
    ...bowlers.map((bowler) => `${bowler.name}: `),
    ...Array<string>(vacancies).fill(`${name}: vacant`),
  ];
  const matches = nextRound(league).map(([home, away]) =>
    away ? [`${date} ${home.name} vs ${away.name}`, ...lineup(home), ...lineup(away)] : [`${date} ${home.name} vs bye`],
  );
  const breaks = /\n?\r?\n?$/.exec(text.slice(-3))?.[0].split('\n').length ?? 1;
  const added = `${'\n'.repeat(3 - breaks)}${matches.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  return insert(text.length, added.replaceAll('\n', lineEnding(text)));
}

/**
 * The next round, which pairs each team with one that it has met least often. It is a round-robin rotation of the first
 * night's pairings or, if later nights departed from that rotation, the result of a search.
 */
export function nextRound({ teams, nights }: League): Pairing[] {
  const meetings = new Map<Team | undefined, Map<Team | undefined, number>>();
  const played = nights.map(({ matches }) =>
    matches.map(({ sides }) => sides.map(({ team }) => team)).filter(({ length }) => length > 0),
  );
  const field: (Team | undefined)[] = teams.length % 2 === 0 ? [...teams] : [...teams, undefined];
  for (const team of field) meetings.set(team, new Map());
  const met = (a: Team | undefined, b: Team | undefined): number => meetings.get(a)?.get(b) ?? 0;
  const rounds = played.map((pairs) => {
    const busy = new Set(pairs.flatMap((pair) => [pair[0], pair.at(1)]));
    const idle = field.filter((team) => !busy.has(team));
    return [...pairs.map((pair) => [pair[0], pair.at(1)]), ...(idle.length === 2 && !idle[1] ? [idle] : [])];
  });
  for (const [a, b] of rounds.flat()) {
    const count = met(a, b) + 1;
    meetings.get(a)?.set(b, count);
    meetings.get(b)?.set(a, count);
  }

  const first = [...new Set([...(rounds.at(0)?.flat() ?? []), ...field])];
  const circle = [
    ...first.filter((_, index) => index % 2 === 0),
    ...first.filter((_, index) => index % 2 === 1).reverse(),
  ];
  const repeats = (round: readonly (Team | undefined)[][]): number =>
    round.reduce((total, [a, b]) => total + met(a, b), 0);
  const [rotated] = circle
    .slice(1)
    .map((_, turn) => rotation(circle, turn))
    .sort((a, b) => repeats(a) - repeats(b));
  const maxMeetings = Math.floor(nights.length / (field.length - 1));
  const hasNoRepeat = rotated.every(([a, b]) => met(a, b) <= maxMeetings);
  const round = hasNoRepeat ? rotated : (search(field, (a, b) => met(a, b) <= maxMeetings, { steps: 0 }) ?? rotated);
  return round
    .flatMap(([a, b]): Pairing[] => {
      // Home and away swap from one meeting to the next.
      const [home, away] = !a || (b && met(a, b) % 2 === 1) ? [b, a] : [a, b];
      return home ? [[home, away]] : [];
    })
    .sort((a, b) => Number(!a[1]) - Number(!b[1]));
}

/** The circle method: the first team stays put, the others rotate by `turn`, and each meets the one opposite. */
function rotation<T>([fixed, ...others]: readonly T[], turn: number): T[][] {
  const circle = [fixed, ...others.slice(turn), ...others.slice(0, turn)];
  return circle.slice(0, circle.length / 2).map((team, index) => [team, circle[circle.length - 1 - index]]);
}

function search<T>(
  field: readonly T[],
  mayMeet: (a: T, b: T) => boolean,
  effort: { steps: number },
): T[][] | undefined {
  if (field.length === 0) return [];
  const [team, ...others] = field;
  for (const [index, other] of others.entries()) {
    if (++effort.steps > MAX_STEPS) break;
    const rest = mayMeet(team, other) ? search(others.toSpliced(index, 1), mayMeet, effort) : undefined;
    if (rest) return [[team, other], ...rest];
  }
  return undefined;
}
