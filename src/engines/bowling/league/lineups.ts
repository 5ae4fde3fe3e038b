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
import { absenceOf } from '../notation/totals';
import { checkCounts } from './counts';
import type { Roster } from './roster';
import type { Bowler, LineupGame, Lineups, Place, Team } from './types';
import { assignVacancies, type WrittenPlace } from './vacancies';

const BYE = /^(bye|spielfrei|freilos)$/i;
/** Per match, for all its bowlers together. */
const MAX_GAMES_PER_MATCH = 200;

/** The match that each team or bowler is already in on one night. */
export type Bookings = Map<Team | Bowler, WrittenMatch>;

export class LineupReader {
  private isFaulty = false;
  private readonly teams: Team[] = [];
  private readonly places: WrittenPlace[] = [];

  constructor(
    private readonly match: WrittenMatch,
    private readonly roster: Roster,
    private readonly bookings: Bookings,
    private readonly problems: ProblemList,
  ) {}

  read(): Lineups {
    const { match, teams, places } = this;
    if (match.isRepeat) return { written: match, sides: [], unplaced: [], state: 'repeated' };
    for (const name of match.teams)
      if (!BYE.test(name.text) || this.roster.teams.has(nameKey(name.text))) this.addTeam(name);
    if (match.entries.length > MAX_GAMES_PER_MATCH) {
      const text = phrase('A match holds at most {0} games. Is the line of the next one missing?', MAX_GAMES_PER_MATCH);
      this.fault('too-large', match, text);
      return { written: match, sides: [], unplaced: [], state: 'faulty' };
    }
    if (this.isFaulty || teams.length === 0)
      return { written: match, sides: [], unplaced: this.gamesForAverages(), state: 'faulty' };

    for (const line of groupBy(match.entries, ({ origin }) => origin).values()) this.addLine(line);
    this.problems.add(assignVacancies(places, teams));
    const sides = teams.map((team) => ({ team, places: places.filter((place) => place.team === team) }));
    const state = checkCounts(match, sides, this.isFaulty, this.problems);
    return { written: match, sides, unplaced: [], state };
  }

  /** Where a team is wrong there is no line-up, but the finished games of known bowlers are still theirs. */
  private gamesForAverages(): LineupGame[] {
    return this.match.entries.flatMap((entry) => {
      const { name } = entry.statement;
      if (!name || finalScore(entry) === undefined) return [];
      const { bowler: written, replaced } = splitSubstitute(shifted(name, entry.origin));
      const bowler = replaced ? this.substitute(written) : this.roster.bowlers.get(nameKey(written.text));
      if (!bowler || (this.bookings.get(bowler) ?? this.match) !== this.match) return [];
      this.bookings.set(bowler, this.match);
      return toLineupGame(entry, bowler);
    });
  }

  private addTeam(name: TextSpan): void {
    const { teams } = this.roster;
    const team = teams.get(nameKey(name.text));
    if (!team) {
      const text = phrase(
        'There is no team “{0}”. A team needs a line such as “# team: {0} = Ann, Ben”.',
        clip(name.text),
      );
      this.fault('unknown-team', name, text, this.roster.names.corrections(name, teams.values()));
    } else if (this.bookings.has(team)) {
      const text = phrase('{0} already has a match on this night. Is the date right?', clip(team.name));
      this.fault('entered-twice', name, text);
    } else {
      this.bookings.set(team, this.match);
      this.teams.push(team);
    }
  }

  private addLine(line: readonly LogEntry[]): void {
    const [{ statement, origin, outcome }] = line;
    const hasMistake = ({ outcome }: LogEntry): boolean =>
      outcome.kind === 'unreadable' || (outcome.kind === 'game' && outcome.score.problems.length > 0);
    if (line.some(hasMistake)) this.isFaulty = true;
    const name = statement.name && shifted(statement.name, origin);
    if (outcome.kind === 'vacant' && (!name || this.isVacancy(name))) {
      const slots = line.map((entry) => toLineupGame(entry, undefined));
      this.places.push({ team: name && this.teamCalled(name), slots });
      return;
    }
    if (!name) {
      if (outcome.kind !== 'unreadable')
        this.fault('unknown-bowler', line[0], phrase('In a match, each line needs a bowler’s name.'));
      return;
    }

    const { bowler: written, replaced } = splitSubstitute(name);
    const fillsVacancy = replaced && !this.roster.bowlers.has(nameKey(replaced.text)) && this.isVacancy(replaced);
    const owned = fillsVacancy ? undefined : this.placeOf(replaced ?? written, replaced !== undefined);
    if (!fillsVacancy && !owned) return;
    const bowler = replaced ? this.substitute(written) : owned?.owner;
    const place = owned ?? this.vacancyFor(bowler, replaced ?? written);
    const earlier = bowler && this.bookings.get(bowler);
    const hasBowledIn = (other: Place): boolean =>
      other !== place && other.slots.some((slot) => slot.bowler === bowler && slot.kind === 'bowled');
    const isEntered = earlier === this.match ? this.places.some(hasBowledIn) : !!earlier;
    const isBowling = line.some((entry) => finalScore(entry) !== undefined);
    if (isBowling && bowler && isEntered) {
      const text = phrase('{0} is already entered on this night.', clip(bowler.name));
      const edits = [replace({ start: origin, end: line[line.length - 1].end }, '')];
      this.fault('entered-twice', written, text, [{ title: phrase('Remove this line'), edits }]);
      return;
    }
    if (isBowling && bowler) this.bookings.set(bowler, this.match);
    place.slots.push(...line.map((entry) => toLineupGame(entry, bowler)));
    if (!this.places.includes(place)) this.places.push(place);
  }

  /** `vacant`, or a team's name, which says whose vacancy it is. */
  private isVacancy(name: TextSpan): boolean {
    return absenceOf(name)?.kind === 'vacant' || this.teamCalled(name) !== undefined;
  }

  private teamCalled({ text }: TextSpan): Team | undefined {
    return this.teams.find(({ name }) => nameKey(name) === nameKey(text));
  }

  /** A substitute who has a line for each game stays in one place. */
  private vacancyFor(substitute: Bowler | undefined, word: TextSpan): WrittenPlace {
    const taken = this.places.find(({ filled, slots }) => filled && slots[0].bowler === substitute);
    const place = taken ?? { filled: word, slots: [] };
    place.team ??= this.teamCalled(word);
    return place;
  }

  private placeOf(name: TextSpan, isReplaced: boolean): WrittenPlace | undefined {
    const { roster, teams } = this;
    const owner = roster.bowlers.get(nameKey(name.text));
    if (owner?.team && teams.includes(owner.team))
      return this.places.find((place) => place.owner === owner) ?? { owner, team: owner.team, slots: [] };
    const members = teams.flatMap(({ bowlers }) => bowlers);
    const listed = new Set(this.match.entries.map(({ player }) => nameKey(player)));
    const missing = isReplaced ? [] : members.filter((member) => !listed.has(nameKey(member.name))).slice(0, 4);
    const fixes = [
      ...roster.names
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
    const isChecked = bowlers.has(nameKey(typed.text)) || this.roster.teams.size === 0;
    const similar = isChecked ? undefined : this.roster.names.check(typed, bowlers.values());
    if (similar) this.problems.add([similar]);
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
