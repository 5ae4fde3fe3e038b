// Reads a league's matches in the order in which they were bowled, as the rosters stood.
import { clip, getOrCreate, groupBy, phrase, problem, type ProblemList, type Work } from '../../common';
import { BATCH_SIZE, finalScore, matchKey, nameKey, type LogEntry, type WrittenMatch } from '../log/types';
import type { Calendar } from './calendar';
import { FormerBowlers } from './formerBowlers';
import { LineupReader, toLineupGame, type Bookings, type LeagueContext } from './lineups';
import type { Roster } from './roster';
import type { League, LineupGame, Match, Team } from './types';

/** Every match, and every game by the day on which it was bowled. */
export function* readMatches(
  { days }: Calendar,
  rules: League['rules'],
  roster: Roster,
  problems: ProblemList,
): Work<{ matches: Match[]; slots: Map<string | undefined, LineupGame[]> }> {
  const entered = days.flatMap((day) => day.matches).filter(({ isRepeat }) => !isRepeat);
  const context: LeagueContext = {
    rules,
    roster,
    problems,
    formerBowlers: new FormerBowlers(entered, roster, problems),
  };
  const partsOf = partsOfMatches(entered);
  const readers = new Map<WrittenMatch[], LineupReader>();
  const nights = new Map<string | undefined, Bookings>();
  const [matches, slots]: [Match[], LineupGame[]] = [[], []];

  const read = (part: WrittenMatch): void => {
    const parts = partsOf.get(part) ?? [];
    const bookings = getOrCreate(nights, part.night.day, () => new Map<Team, LineupReader>());
    const reader = getOrCreate(readers, parts, () => {
      // A playoff may follow on the same night, and so may its next round.
      const isPlayoff = parts.some(({ round }) => round === 'playoff');
      return new LineupReader(parts, isPlayoff ? new Map<Team, LineupReader>() : bookings, context);
    });
    reader.add(part);
    if (part !== parts.at(-1)) return;
    const match = reader.finish();
    matches.push(match);
    slots.push(...reader.unplaced);
    for (const { places } of match.sides) for (const place of places) slots.push(...place.slots);
  };
  for (const day of days) {
    for (const part of day.matches) {
      roster.advanceTo(part);
      if (part.isRepeat) matches.push({ written: part, parts: [part], sides: [], state: 'repeated', problems: [] });
      else read(part);
      yield;
    }
    for (const [index, entry] of day.others.entries()) {
      if (index % BATCH_SIZE === 0) yield;
      slots.push(...outsideMatches(entry, roster, problems));
    }
  }
  roster.advanceTo();
  return { matches, slots: groupBy(slots, ({ entry }) => entry.day) };
}

/** For each entry, all the entries of its match. One that is only `for` the night of its teams' playoff is part of that. */
function partsOfMatches(entered: readonly WrittenMatch[]): Map<WrittenMatch, WrittenMatch[]> {
  const onOwnNight = new Set(entered.filter(({ countsFor }) => !countsFor).map(matchKey));
  const matches = groupBy(entered, (part) => {
    const key = matchKey(part);
    const asPlayoff = part.countsFor && !onOwnNight.has(key) && matchKey({ ...part, round: 'playoff' });
    return asPlayoff && onOwnNight.has(asPlayoff) ? asPlayoff : key;
  });
  return new Map([...matches.values()].flatMap((parts) => parts.map((part) => [part, parts] as const)));
}

/** A game outside any match counts in the average. If the league has teams, the bowler must be on the roster. */
function outsideMatches(entry: LogEntry, roster: Roster, problems: ProblemList): LineupGame[] {
  const { player, origin, start, statement, outcome } = entry;
  if (outcome.kind === 'forfeit')
    problems.add([
      problem('warning', 'no-match', entry, phrase('This forfeit is under no match, so it has no effect.')),
    ]);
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
