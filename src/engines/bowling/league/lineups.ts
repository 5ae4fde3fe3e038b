// Assigns the lines under a match to places in its two teams' line-ups, and reports their problems.
import {
  changeTo,
  clip,
  groupBy,
  phrase,
  problem,
  type ProblemList,
  replace,
  shifted,
  type Fix,
  type Phrase,
  type Span,
  type TextSpan,
} from '../../common';
import { finalScore, nameKey, type LogEntry, type WrittenMatch } from '../log/types';
import { splitSubstitute } from '../notation/names';
import { checkCounts } from './counts';
import type { Roster } from './roster';
import type { Bowler, LineupGame, Lineups, Place, Team } from './types';

const BYE = /^(bye|spielfrei|freilos)$/i;
/** Per match, for all its bowlers together. */
const MAX_GAMES_PER_MATCH = 200;

/** The match that each team or bowler is already in on one night. */
export type Bookings = Map<Team | Bowler, WrittenMatch>;

export class LineupReader {
  private isFaulty = false;
  private readonly sides: Lineups['sides'] = [];

  constructor(
    private readonly match: WrittenMatch,
    private readonly roster: Roster,
    private readonly bookings: Bookings,
    private readonly problems: ProblemList,
  ) {}

  read(): Lineups {
    const { match, sides } = this;
    const teams = match.teams.filter(({ text }) => !BYE.test(text) || this.roster.teams.has(nameKey(text)));
    for (const name of teams) this.addSide(name);
    if (match.entries.length > MAX_GAMES_PER_MATCH) {
      const text = phrase('A match holds at most {0} games. Is the line of the next one missing?', MAX_GAMES_PER_MATCH);
      this.fault('too-large', match, text);
    }
    if (this.isFaulty || sides.length === 0) return { written: match, sides: [], state: 'faulty' };

    const vacancies: { line: LogEntry[]; above?: Place[] }[] = [];
    let above: Place[] | undefined;
    for (const line of groupBy(match.entries, ({ origin }) => origin).values()) {
      const isUnnamedVacancy = line[0].outcome.kind === 'vacant' && /^(vacant|)$/.test(nameKey(line[0].player));
      if (isUnnamedVacancy) vacancies.push({ line, above });
      else above = this.addLine(line) ?? above;
    }
    // A vacancy with no name goes to the side with fewer places or, in a tie, to the side of the line above it.
    for (const { line, above = sides[0].places } of vacancies) {
      const shortest = sides.map(({ places }) => places).reduce((a, b) => (b.length < a.length ? b : a), above);
      shortest.push({ slots: line.map((entry) => toLineupGame(entry, undefined)) });
    }
    const state = checkCounts(match, sides, this.isFaulty, this.problems);
    return { written: match, sides, state };
  }

  private addSide(name: TextSpan): void {
    const { teams } = this.roster;
    const team = teams.get(nameKey(name.text));
    if (!team) {
      const text = phrase(
        'There is no team “{0}”. A team needs a line such as “# team: {0} = Ann, Ben”.',
        clip(name.text),
      );
      this.fault('unknown-team', name, text, this.roster.corrections(name, teams.values()));
    } else if (this.bookings.has(team)) {
      const text = phrase('{0} already has a match on this night. Is the date right?', clip(team.name));
      this.fault('entered-twice', name, text);
    } else {
      this.bookings.set(team, this.match);
      this.sides.push({ team, places: [] });
    }
  }

  /** Returns the places of the side that the line belongs to. */
  private addLine(line: readonly LogEntry[]): Place[] | undefined {
    const [{ statement, origin, outcome }] = line;
    const hasMistake = ({ outcome }: LogEntry): boolean =>
      outcome.kind === 'unreadable' || (outcome.kind === 'game' && outcome.score.problems.length > 0);
    if (line.some(hasMistake)) this.isFaulty = true;
    if (!statement.name) {
      if (outcome.kind !== 'unreadable')
        this.fault('unknown-bowler', line[0], phrase('In a match, each line needs a bowler’s name.'));
      return undefined;
    }
    const name = shifted(statement.name, origin);
    const vacated =
      outcome.kind === 'vacant' ? this.sides.find(({ team }) => nameKey(team.name) === nameKey(name.text)) : undefined;
    if (vacated) {
      vacated.places.push({ slots: line.map((entry) => toLineupGame(entry, undefined)) });
      return vacated.places;
    }

    const { bowler: written, replaced } = splitSubstitute(name);
    const found = this.placeOf(replaced ?? written, replaced !== undefined);
    if (!found) return undefined;
    const { place, places } = found;
    const bowler = replaced ? this.substitute(written) : place.owner;
    const earlier = bowler && this.bookings.get(bowler);
    const hasBowledIn = (other: Place): boolean =>
      other !== place && other.slots.some((slot) => slot.bowler === bowler && slot.kind === 'bowled');
    const isEntered = earlier === this.match ? this.sides.some((side) => side.places.some(hasBowledIn)) : !!earlier;
    const isBowling = line.some((entry) => finalScore(entry) !== undefined);
    if (isBowling && bowler && isEntered) {
      const text = phrase('{0} is already entered on this night.', clip(bowler.name));
      const edits = [replace({ start: origin, end: line[line.length - 1].end }, '')];
      this.fault('entered-twice', written, text, [{ title: phrase('Remove this line'), edits }]);
      return undefined;
    }
    if (isBowling && bowler) this.bookings.set(bowler, this.match);
    place.slots.push(...line.map((entry) => toLineupGame(entry, bowler)));
    return places;
  }

  private placeOf(name: TextSpan, isReplaced: boolean): { places: Place[]; place: Place } | undefined {
    const { roster, sides } = this;
    const isVacancy = isReplaced && nameKey(name.text) === 'vacant';
    const owner = roster.bowlers.get(nameKey(name.text));
    const side = sides.find(({ team, places }) =>
      isVacancy ? places.filter((place) => !place.owner).length < team.vacancies : team === owner?.team,
    );
    if (side) {
      const place = (owner && side.places.find((each) => each.owner === owner)) ?? { owner, slots: [] };
      if (!side.places.includes(place)) side.places.push(place);
      return { places: side.places, place };
    }
    const members = sides.flatMap(({ team }) => team.bowlers);
    const listed = new Set(this.match.entries.map(({ player }) => nameKey(player)));
    const missing = isReplaced ? [] : members.filter((member) => !listed.has(nameKey(member.name))).slice(0, 4);
    const fixes = [
      ...roster
        .corrections(name, members)
        .map((fix) => ({ ...fix, titleForAll: phrase('Change every “{0}” to “{1}”', name.text, fix.edits[0].text) })),
      ...missing.map((member) => changeTo(name, `${name.text} for ${member.name}`)),
    ];
    const text = phrase(
      '“{0}” is on neither team of this match. A substitute is written as “Gus for Eli”.',
      clip(name.text),
    );
    this.fault('unknown-bowler', name, text, fixes);
    return undefined;
  }

  /** A new name that resembles a known one gets a warning but is not corrected, since it may be another person's. */
  private substitute(written: TextSpan): Bowler {
    const { name, average } = this.roster.splitAverage(written.text);
    const isAverage = average !== undefined && average > 20 && average <= 300;
    const typed = isAverage ? { ...written, text: name, end: written.start + name.length } : written;
    const { bowlers } = this.roster;
    const fixes = bowlers.has(nameKey(typed.text)) ? [] : this.roster.corrections(typed, bowlers.values());
    if (fixes.length > 0) {
      const text = phrase(
        '“{0}” counts as a new bowler. Did you mean “{1}”? If not, list the name under “# substitutes:”.',
        clip(typed.text),
        fixes[0].edits[0].text,
      );
      this.problems.add([{ ...problem('warning', 'similar-name', typed, text), fixes }]);
    }
    return this.roster.enrol(typed.text, isAverage ? average : undefined);
  }

  private fault(code: string, at: Span, text: Phrase, fixes: Fix[] = []): void {
    this.isFaulty = true;
    this.problems.add([{ ...problem('error', code, at, text), fixes }]);
  }
}

export function toLineupGame(entry: LogEntry, bowler: Bowler | undefined): LineupGame {
  const { kind } = entry.outcome;
  const pins = finalScore(entry);
  if (kind === 'absent' || kind === 'vacant') return { kind, bowler: kind === 'absent' ? bowler : undefined, entry };
  return { kind: pins === undefined ? 'waiting' : 'bowled', bowler, pins, entry };
}
