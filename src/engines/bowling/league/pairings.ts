// Who meets whom on the next night.
import { isPlayoff, loserOf, standingsAsOf } from './standings';
import type { League, Night, Team } from './types';

/** A missing team is the bye. */
export type Pairing = [Team, Team | undefined];

/** After this many steps, the search for a round without a repeat stops, and the plain rotation is used. */
const MAX_STEPS = 20_000;

/** First against second, and so on, in the last segment that has points. The last of an odd number has the bye. */
export function positionRound(league: League, fixed: readonly Pairing[]): Pairing[] {
  const { season, segments } = standingsAsOf(league);
  const standings = segments.findLast(({ winner }) => winner)?.standings ?? season;
  const teams = standings.map(({ team }) => team).filter((team) => !team.hasWithdrawn && !fixed.flat().includes(team));
  return [
    ...fixed,
    ...teams.flatMap((team, index): Pairing[] => (index % 2 === 0 ? [[team, teams.at(index + 1)]] : [])),
  ];
}

/**
 * The segments' winners who have lost no playoff, the season's best against its worst. Of an odd number, the best waits
 * for the next round. A sole winner meets the best of the others. There is none while a playoff is unfinished.
 */
export function playoffRound(league: League): Pairing[] {
  const { season, segments } = standingsAsOf(league);
  const playoffs = league.nights.flatMap(({ matches }) => matches).filter(isPlayoff);
  if (playoffs.some(({ state, sides }) => state !== 'finished' && sides.length === 2)) return [];
  // In a season that is not split, a tie-break is the final.
  const tieBreaks = segments.length > 1 ? segments.flatMap((segment) => segment.tieBreaks) : [];
  const finals = playoffs.filter((match) => !tieBreaks.includes(match));
  const ranked = season.map(({ team }) => team).filter(({ hasWithdrawn }) => !hasWithdrawn);
  const qualified = new Set([
    ...segments.flatMap(({ winner }) => winner ?? []),
    ...finals.flatMap(({ sides }) => sides.map(({ team }) => team)),
  ]);
  for (const team of ranked) if (qualified.size < 2) qualified.add(team);
  const losers = finals.map(loserOf);
  const left = ranked.filter((team) => qualified.has(team) && !losers.includes(team));
  const paired = left.slice(left.length % 2);
  return paired.slice(0, paired.length / 2).map((team, index) => [team, paired.at(-1 - index)]);
}

/**
 * The next round, which pairs each team with one that it has met least often. It is a round-robin rotation of the first
 * night's pairings or, if later nights departed from that rotation, the result of a search. `fixed` are the
 * matches that were bowled early for it, which stand under the night `reserved`.
 */
export function nextRound({ teams, nights }: League, fixed: readonly Pairing[], reserved?: Night): Pairing[] {
  const meetings = new Map<Team | undefined, Map<Team | undefined, number>>();
  const played = nights
    .filter((night) => night !== reserved)
    .map(({ matches }) =>
      matches.flatMap(({ sides, written }) =>
        sides.length > 0 && !written.round ? [[sides[0].team, sides.at(1)?.team]] : [],
      ),
    )
    .filter(({ length }) => length > 0);
  const field: (Team | undefined)[] = teams.filter(({ hasWithdrawn }) => !hasWithdrawn);
  if (field.length < 2) return [];
  if (field.length % 2 === 1) field.push(undefined);
  for (const team of field) meetings.set(team, new Map());
  const met = (a: Team | undefined, b: Team | undefined): number => meetings.get(a)?.get(b) ?? 0;
  const rounds = played.map((pairs) => {
    const busy = new Set(pairs.flat());
    const idle = field.filter((team) => !busy.has(team));
    return [...pairs, ...(idle.length === 2 && !idle[1] ? [idle] : [])];
  });
  for (const [a, b] of rounds.flat()) {
    const count = met(a, b) + 1;
    meetings.get(a)?.set(b, count);
    meetings.get(b)?.set(a, count);
  }

  const first = [...new Set([...(rounds.at(0)?.flat() ?? []), ...field])].filter((team) => meetings.has(team));
  const circle = [
    ...first.filter((_, index) => index % 2 === 0),
    ...first.filter((_, index) => index % 2 === 1).reverse(),
  ];
  const partners = new Map(fixed.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  const isFree = (a?: Team, b?: Team): boolean => !partners.has(a) && !partners.has(b);
  const isFixed = (a?: Team, b?: Team): boolean => partners.has(a) && partners.get(a) === b;
  const repeats = (round: readonly (Team | undefined)[][]): number =>
    round.reduce((total, [a, b]) => total + (isFixed(a, b) ? 0 : isFree(a, b) ? met(a, b) : nights.length + 1), 0);
  const [rotated] = circle
    .slice(1)
    .map((_, turn) => rotation(circle, turn))
    .sort((a, b) => repeats(a) - repeats(b));
  const maxMeetings = Math.floor(played.length / (field.length - 1));
  const isNew = (a?: Team, b?: Team): boolean => isFixed(a, b) || (isFree(a, b) && met(a, b) <= maxMeetings);
  const isAllowed = (a?: Team, b?: Team): boolean => isFixed(a, b) || isFree(a, b);
  const roundWhere = (mayMeet: typeof isNew): (Team | undefined)[][] | undefined =>
    rotated.every(([a, b]) => mayMeet(a, b)) ? rotated : search(field, mayMeet, { steps: 0 });
  const round = roundWhere(isNew) ?? roundWhere(isAllowed) ?? rotated;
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
