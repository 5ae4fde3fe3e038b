// Goes through a league's nights in order: line-ups, handicaps as they stood, points, standings.
import { clip, finish, groupBy, phrase, problem, ProblemList, type Problem, type Work } from '../../common';
import { readLog } from '../log/read';
import { BATCH_SIZE, finalScore, nameKey, type Dated, type Log, type LogEntry, type WrittenMatch } from '../log/types';
import { DEFAULT_LEAGUE_RULES, handicapOf, type LogOptions } from '../options';
import { Averages } from './averages';
import { LineupReader, toLineupGame, type Bookings } from './lineups';
import { scoreMatch, standingsAfter } from './points';
import { Roster } from './roster';
import type { League, LeagueScore, LineupGame, Lineups, Night, ScoredMatch } from './types';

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

export function* leagueOf(log: Log): Work<League> {
  const problems = new ProblemList(log.problems);
  const rules = rulesOfLeague(log.options);
  const roster = new Roster(log, problems);
  if (roster.teams.size > 0) yield* roster.names.index(log.games);
  const averages = new Averages(rules);
  const teams = [...roster.teams.values()];
  const nights: Night[] = [];

  for (const { date, day, matches, others } of nightsOf(log)) {
    const bookings: Bookings = new Map();
    const lineups: Lineups[] = [];
    for (const match of matches) {
      lineups.push(new LineupReader(match, roster, bookings, problems).read());
      yield;
    }
    const slots = lineups.flatMap(({ sides, unplaced }) =>
      unplaced.concat(sides.flatMap(({ places }) => places.flatMap((place) => place.slots))),
    );
    for (const [index, entry] of others.entries()) {
      if (index % BATCH_SIZE === 0) yield;
      slots.push(...outsideMatches(entry, roster, problems));
    }
    averages.openNight(slots);
    const scored = lineups.map((match) => scoreMatch(match, averages, rules));
    averages.closeNight();
    problems.add(scored.flatMap(absencesWithoutAverage));
    if (scored.length > 0) nights.push({ date, day, matches: scored });
  }
  const bowlers = Array.from(roster.bowlers.values(), (bowler) => averages.seasonOf(bowler));
  return { rules, teams, nights, standings: standingsAfter(nights, teams), bowlers, problems: problems.toArray() };
}

function rulesOfLeague(options: LogOptions): League['rules'] {
  const hasHandicap = (options.base ?? options.percentage) !== undefined;
  return { ...DEFAULT_LEAGUE_RULES, ...options, handicap: hasHandicap ? handicapOf(options) : undefined };
}

/** Sorted by date, undated first. If any date is unreadable, the nights stay in their written order. */
function nightsOf(log: Log): (Dated & { matches: WrittenMatch[]; others: LogEntry[] })[] {
  const unmatched = log.entries.filter(({ match }) => !match);
  const others = groupBy(unmatched, ({ day }) => day);
  const matches = groupBy(log.matches, ({ day }) => day);
  const firsts = [...matches.values(), ...others.values()].map(([first]) => first).sort((a, b) => a.start - b.start);
  const nights = [...new Map(firsts.map(({ date, day }) => [day, { date, day }])).values()];
  if (nights.every(({ date, day }) => date === day))
    nights.sort(({ date: a = '' }, { date: b = '' }) => (a < b ? -1 : 1));
  return nights.map(({ date, day }) => ({ date, day, matches: matches.get(day) ?? [], others: others.get(day) ?? [] }));
}

/** A game outside any match counts in the average. If the league has teams, the bowler must be on the roster. */
function outsideMatches(entry: LogEntry, roster: Roster, problems: ProblemList): LineupGame[] {
  const { player, origin, start, statement } = entry;
  if (!player || finalScore(entry) === undefined) return [];
  if (roster.teams.size === 0) return [toLineupGame(entry, roster.enrol(player))];
  const bowler = roster.bowlers.get(nameKey(player));
  const name = { text: player, start: origin + (statement.name?.start ?? 0), end: origin + (statement.name?.end ?? 0) };
  if (start === origin && bowler) {
    const text = phrase('This line is under no match, so it counts in the average, but for no team.');
    problems.add([problem('warning', 'no-match', name, text)]);
  } else if (start === origin) {
    const text = phrase('“{0}” is on no team, and this line is under no match, so it is left out.', clip(player));
    const fixes = roster.names.corrections(name, roster.bowlers.values());
    problems.add([{ ...problem('error', 'unknown-bowler', name, text), fixes }]);
  }
  return bowler ? [toLineupGame(entry, bowler)] : [];
}

function absencesWithoutAverage({ sides }: ScoredMatch): Problem[] {
  return sides
    .flatMap(({ places }) => places)
    .flatMap(({ slots }) => slots.find(({ kind, basis }) => kind === 'absent' && basis?.source === 'vacancy') ?? [])
    .map(({ entry, bowler }) => {
      const text = phrase('{0} has no average yet, so the vacancy score is used.', clip(bowler?.name ?? ''));
      return problem('warning', 'no-average', entry, text);
    });
}
