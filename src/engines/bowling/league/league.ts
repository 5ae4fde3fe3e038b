// Goes through a league's nights in order: line-ups, handicaps as they stood, points, standings.
import { clip, finish, groupBy, phrase, problem, type Work } from '../../common';
import { ProblemList } from '../log/problemList';
import { readLog } from '../log/read';
import { BATCH, finalScore, nameKey, type Dated, type Entry, type Log, type WrittenMatch } from '../log/types';
import type { LogProblem } from '../notation/types';
import { DEFAULT_HANDICAP, DEFAULT_LEAGUE_RULES, type LogOptions } from '../options';
import { Averages, sum } from './averages';
import { LineupReader, slotOf, type Bookings } from './lineups';
import { Roster } from './roster';
import type {
  League,
  LeagueScore,
  Lineups,
  Night,
  ScoredMatch,
  ScoredSide,
  Slot,
  Standing,
  Team,
  TeamScore,
} from './types';

/** The standings and the bowlers' figures of a league's text. A match with a mistake gives no points; the others count. */
export function scoreLeague(text: string): LeagueScore {
  return summaryOf(finish(leagueOf(readLog(text))));
}

export function summaryOf({ problems, standings, bowlers }: League): LeagueScore {
  return {
    problems,
    teams: standings.map(({ name, won, lost, pins }) => ({ name, won, lost, pins })),
    bowlers: bowlers.map(({ name, games, pins, average, handicap }) => ({
      name,
      games,
      pins,
      ...(average !== undefined && { average }),
      ...(handicap !== undefined && { handicap }),
    })),
  };
}

export function isLeague({ rosters, matches }: Log): boolean {
  return matches.length > 0 || rosters.some(({ name }) => name === 'team');
}

export function* leagueOf(log: Log): Work<League> {
  const problems = new ProblemList(log.problems);
  const rules = rulesOfLeague(log.options);
  const roster = new Roster(log, problems);
  const averages = new Averages(rules);
  const teams = [...roster.teams.values()];
  const table = new Map(teams.map((team) => [team, { name: team.name, won: 0, lost: 0, pins: 0, scratchPins: 0 }]));
  const nights: Night[] = [];

  for (const { date, day, matches, others } of nightsOf(log)) {
    const bookings: Bookings = new Map();
    const lineups: Lineups[] = [];
    for (const match of matches) {
      lineups.push(new LineupReader(match, roster, bookings, problems).read());
      yield;
    }
    const slots = lineups.flatMap(({ sides }) => sides.flatMap(({ places }) => places.flatMap((place) => place.slots)));
    for (const [index, entry] of others.entries()) {
      if (index % BATCH === 0) yield;
      slots.push(...outsideMatches(entry, roster, problems));
    }
    averages.openNight(slots);
    const scored = lineups.map((match) => scoreMatch(match, averages, rules));
    averages.closeNight();
    for (const match of scored) {
      problems.add(absencesWithoutAverage(match));
      if (match.state === 'finished') addToTable(table, match);
    }
    if (scored.length > 0) nights.push({ date, day, matches: scored, standings: ranked(table) });
  }
  const bowlers = Array.from(roster.bowlers.values(), (bowler) => averages.seasonOf(bowler));
  return { rules, teams, nights, standings: ranked(table), bowlers, problems: problems.toArray() };
}

function rulesOfLeague(options: LogOptions): League['rules'] {
  const { base = DEFAULT_HANDICAP.base, percentage = DEFAULT_HANDICAP.percentage } = options;
  const hasHandicap = (options.base ?? options.percentage) !== undefined;
  return { ...DEFAULT_LEAGUE_RULES, ...options, handicap: hasHandicap ? { base, percentage } : undefined };
}

/** By date, with what has none first. Where a date cannot be read, as they are written. */
function nightsOf(log: Log): (Dated & { matches: WrittenMatch[]; others: Entry[] })[] {
  const others = groupBy(
    log.entries.filter(({ match }) => !match),
    ({ day }) => day,
  );
  const matches = groupBy(log.matches, ({ day }) => day);
  const firsts = [...matches.values(), ...others.values()].map(([first]) => first).sort((a, b) => a.start - b.start);
  const nights = [...new Map(firsts.map(({ date, day }) => [day, { date, day }])).values()];
  if (nights.every(({ date, day }) => date === day))
    nights.sort(({ date: a = '' }, { date: b = '' }) => (a < b ? -1 : 1));
  return nights.map((night) => ({
    ...night,
    matches: matches.get(night.day) ?? [],
    others: others.get(night.day) ?? [],
  }));
}

/** Such a game counts in an average, but in a league only for a bowler whom it knows. */
function outsideMatches(entry: Entry, roster: Roster, problems: ProblemList): Slot[] {
  const { player, origin, start, statement } = entry;
  if (!player || finalScore(entry) === undefined) return [];
  if (roster.teams.size === 0) return [slotOf(entry, roster.enrol(player))];
  const bowler = roster.bowlers.get(nameKey(player));
  const name = { text: player, start: origin + (statement.name?.start ?? 0), end: origin + (statement.name?.end ?? 0) };
  if (start === origin && bowler) {
    const text = phrase('This line is under no match, so it counts in the average, but for no team.');
    problems.add([problem('warning', 'no-match', name, text)]);
  } else if (start === origin) {
    const text = phrase('“{0}” is on no team, and this line is under no match, so it is left out.', clip(player));
    problems.add([
      { ...problem('error', 'unknown-bowler', name, text), fixes: roster.corrections(name, roster.bowlers.values()) },
    ]);
  }
  return bowler ? [slotOf(entry, bowler)] : [];
}

function scoreMatch({ written, sides, state }: Lineups, averages: Averages, rules: League['rules']): ScoredMatch {
  const count = sides.flatMap(({ places }) => places).reduce((most, { slots }) => Math.max(most, slots.length), 0);
  const scored = sides.map(({ team, places: lineup }): ScoredSide => {
    const places = lineup.map(({ owner, slots }) => ({ owner, slots: slots.map((slot) => averages.score(slot)) }));
    const games = Array.from({ length: count }, (_, game): TeamScore => {
      const slots = places.flatMap((place) => (place.slots.at(game)?.score === undefined ? [] : place.slots[game]));
      return {
        scratch: sum(slots.map(({ score = 0 }) => score)),
        handicap: sum(slots.map(({ handicap }) => handicap)),
      };
    });
    const series = {
      scratch: sum(games.map(({ scratch }) => scratch)),
      handicap: sum(games.map(({ handicap }) => handicap)),
    };
    return { team, places, games, series };
  });
  if (state === 'finished' && scored.length === 2) {
    const [home, away] = scored;
    home.games.forEach((game, index) => award(game, away.games[index], rules.gamePoints));
    award(home.series, away.series, rules.pinPoints);
  }
  return { written, sides: scored, state };
}

function award(home: TeamScore, away: TeamScore, points: number): void {
  home.points = (points * (1 + Math.sign(pinsWithHandicap(home) - pinsWithHandicap(away)))) / 2;
  away.points = points - home.points;
}

export function pinsWithHandicap({ scratch, handicap }: TeamScore): number {
  return scratch + handicap;
}

export function pointsOf({ games, series }: ScoredSide): number {
  return sum([...games, series].map(({ points = 0 }) => points));
}

/** A bye adds nothing. */
function addToTable(table: ReadonlyMap<Team, Standing>, { sides }: ScoredMatch): void {
  sides.forEach((side, index) => {
    const standing = table.get(side.team);
    if (!standing || sides.length < 2) return;
    standing.won += pointsOf(side);
    standing.lost += pointsOf(sides[1 - index]);
    standing.pins += pinsWithHandicap(side.series);
    standing.scratchPins += side.series.scratch;
  });
}

function ranked(table: ReadonlyMap<Team, Standing>): Standing[] {
  return Array.from(table.values(), (standing) => ({ ...standing })).sort((a, b) => b.won - a.won || b.pins - a.pins);
}

function absencesWithoutAverage({ sides }: ScoredMatch): LogProblem[] {
  return sides
    .flatMap(({ places }) => places)
    .flatMap(({ slots }) => slots.find(({ kind, basis }) => kind === 'absent' && basis?.source === 'vacancy') ?? [])
    .map(({ entry, bowler }) => {
      const text = phrase('{0} has no average yet, so the vacancy score is used.', clip(bowler?.name ?? ''));
      return problem('warning', 'no-average', entry, text);
    });
}

/** As standings sheets write them: `2½`. */
export function pointsLabel(points: number): string {
  const whole = Math.floor(points);
  const part = ['', '¼', '½', '¾'][(points - whole) * 4];
  return `${whole === 0 && part ? '' : whole}${part}`;
}
