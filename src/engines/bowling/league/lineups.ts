// Assigns the lines under a match to places in its two teams' line-ups, and reports their problems.
import {
  changeTo,
  clip,
  groupBy,
  phrase,
  problem,
  type ProblemList,
  shifted,
  type Fix,
  type Phrase,
  type Problem,
  type Span,
  type TextSpan,
} from '../../common';
import { lineSpans } from '../log/repeats';
import { finalScore, nameKey, type LogEntry, type WrittenMatch } from '../log/types';
import { MIN_SCORE_AFTER_NAME, splitSubstitute } from '../notation/names';
import { leagueWordOf } from '../notation/words';
import { PERFECT_GAME } from '../types';
import { ownerOf, type FormerBowlers } from './formerBowlers';
import { mergeParts, removeLineFix } from './places';
import type { Roster } from './roster';
import { readRuling } from './ruling';
import { settleMatch } from './state';
import type { Bowler, League, LineupGame, Match, Place, Side, Team } from './types';
import { assignVacancies, type WrittenPlace } from './vacancies';

/** Per match, for all its bowlers together. */
const MAX_GAMES_PER_MATCH = 200;

/** The match that each team or bowler is already in on one night. */
export type Bookings = Map<Team | Bowler, LineupReader>;

export interface LeagueContext {
  rules: League['rules'];
  roster: Roster;
  formerBowlers: FormerBowlers;
  problems: ProblemList;
}

/** Reads one match. Each of its entries is added when its day comes, so that it meets the roster of that day. */
export class LineupReader {
  /** The games of a match without sides, which count only in averages. */
  readonly unplaced: LineupGame[] = [];
  private isFaulty = false;
  /** False where a team is wrong, or the match is too large. */
  private hasSides = true;
  private readonly teams: Team[] = [];
  private readonly forfeits = new Map<Team, LogEntry>();
  private readonly places: WrittenPlace[] = [];
  private readonly roster: Roster;
  private readonly written: WrittenMatch;

  constructor(
    private readonly parts: WrittenMatch[],
    private bookings: Bookings,
    private readonly context: LeagueContext,
  ) {
    this.roster = context.roster;
    this.written = parts.find(({ day, night }) => day === night.day) ?? parts[0];
    for (const name of this.written.teams)
      if (leagueWordOf(name.text) !== 'bye' || this.roster.teams.has(nameKey(name.text))) this.addTeam(name);
    this.hasSides = !this.isFaulty && this.teams.length > 0;
    // Those who bowl on their team's bye are free to substitute in another match.
    if (this.hasSides && this.teams.length === 1) this.bookings = new Map();
  }

  add(part: WrittenMatch): void {
    if (part.entries.length > MAX_GAMES_PER_MATCH) {
      const text = phrase('A match holds at most {0} games. Is the line of the next one missing?', MAX_GAMES_PER_MATCH);
      this.fault('too-large', part, text);
      this.hasSides = false;
    } else if (this.hasSides) {
      for (const line of groupBy(part.entries, ({ origin }) => origin).values()) this.addLine(line, part);
    } else {
      this.addForAverages(part);
    }
  }

  finish(): Match {
    const { written, parts, teams, places, forfeits } = this;
    if (!this.hasSides) return { written, parts, sides: [], state: 'faulty', problems: [] };
    const present = teams.filter((team) => !forfeits.has(team) || places.some((place) => place.team === team));
    this.context.problems.add(assignVacancies(places, present));
    const rulings = parts.flatMap((part) => part.rulings);
    const ruled = rulings.length > 0 ? readRuling(rulings, teams) : [];
    if (!Array.isArray(ruled)) this.report(ruled);
    const sides = teams.map((team, index) => {
      const own = places.filter((place) => place.team === team);
      return {
        team,
        places: parts.length > 1 ? mergeParts(own, written) : own,
        hasForfeited: forfeits.has(team),
        ruling: Array.isArray(ruled) ? ruled.at(index) : undefined,
      };
    });
    this.context.problems.add(sides.flatMap((side) => this.checkMadeUp(side)));
    return { written, parts, sides, ...settleMatch({ written, parts, sides }, this.isFaulty, this.context.rules) };
  }

  /** A forfeit holds even where its side has scores on another day, which likely made the match up. */
  private checkMadeUp({ team, places }: Side): Problem[] {
    const forfeit = this.forfeits.get(team);
    const isElsewhere = ({ kind, entry }: LineupGame): boolean => kind === 'bowled' && entry.day !== forfeit?.day;
    if (!forfeit || !places.some(({ slots }) => slots.some(isElsewhere))) return [];
    const text = phrase('{0} bowled this match on another day, but its forfeit still counts.', clip(team.name));
    const fixes = [removeLineFix(forfeit)];
    return [{ ...problem('warning', 'bad-forfeit', forfeit, text), fixes }];
  }

  /** Where a team is wrong there is no line-up, but the finished games of known bowlers are still theirs. */
  private addForAverages({ entries }: WrittenMatch): void {
    for (const entry of entries) {
      const { name } = entry.statement;
      if (!name || finalScore(entry) === undefined) continue;
      const { bowler: written, replaced } = splitSubstitute(shifted(name, entry.origin));
      const bowler = replaced ? this.substitute(written) : this.roster.bowlers.get(nameKey(written.text));
      if (!bowler || (this.bookings.get(bowler) ?? this) !== this) continue;
      this.bookings.set(bowler, this);
      this.unplaced.push(toLineupGame(entry, bowler));
    }
  }

  private addTeam(name: TextSpan): void {
    const team = this.roster.teams.get(nameKey(name.text));
    if (!team) {
      this.report(this.roster.unknownTeam(name));
    } else if (this.bookings.has(team)) {
      const text = phrase(
        '{0} already has a match on this night. Is the date right? A match for another night ends in “, for” and that date.',
        clip(team.name),
      );
      this.fault('entered-twice', name, text);
    } else {
      this.bookings.set(team, this);
      this.teams.push(team);
    }
  }

  private addLine(line: readonly LogEntry[], part: WrittenMatch): void {
    const [{ statement, origin, outcome }] = line;
    const hasMistake = ({ outcome }: LogEntry): boolean =>
      outcome.kind === 'unreadable' || (outcome.kind === 'game' && outcome.score.problems.length > 0);
    if (line.some(hasMistake)) this.isFaulty = true;
    const name = statement.name && shifted(statement.name, origin);
    const isTeamAbsent =
      outcome.kind === 'absent' && name && !this.roster.bowlers.has(nameKey(name.text)) && this.teamCalled(name);
    if (isTeamAbsent || line.some((entry) => entry.outcome.kind === 'forfeit')) {
      this.addForfeit(line, name);
    } else if (outcome.kind === 'vacant' && (!name || this.isVacancy(name))) {
      const slots = line.map((entry) => toLineupGame(entry, undefined));
      this.places.push({ team: name && this.teamCalled(name), slots });
    } else if (name) {
      this.addBowler(line, name, part);
    } else if (outcome.kind !== 'unreadable') {
      this.fault('unknown-bowler', line[0], phrase('In a match, each line needs a bowler’s name.'));
    }
  }

  private addForfeit(line: readonly LogEntry[], name: TextSpan | undefined): void {
    const team = name && this.teamCalled(name);
    if (team && line.length === 1) {
      this.forfeits.set(team, line[0]);
      return;
    }
    const span = { start: name?.start ?? line[0].origin + line[0].outcome.start, end: line[line.length - 1].end };
    const text = phrase(
      'Only a team of this match can forfeit, and only the whole match, as in “{0}: forfeit”.',
      clip(this.teams[this.teams.length - 1].name),
    );
    const linesOf = (side: Team): number => this.places.filter((place) => place.team === side).length;
    const meant = team ? [team] : this.teams.toSorted((a, b) => linesOf(a) - linesOf(b));
    this.fault(
      'bad-forfeit',
      span,
      text,
      meant.map((each) => changeTo(span, `${each.name}: forfeit`)),
    );
  }

  private addBowler(line: readonly LogEntry[], name: TextSpan, part: WrittenMatch): void {
    const { bowler: written, replaced } = splitSubstitute(name);
    const fillsVacancy = replaced && !this.roster.bowlers.has(nameKey(replaced.text)) && this.isVacancy(replaced);
    const owned = fillsVacancy ? undefined : this.placeOf(replaced ?? written, replaced !== undefined, part);
    if (!fillsVacancy && !owned) return;
    const bowler = replaced ? this.substitute(written) : owned?.owner;
    const place = owned ?? this.vacancyFor(bowler, replaced ?? written);
    const earlier = bowler && this.bookings.get(bowler);
    const hasBowledIn = (other: Place): boolean =>
      other !== place && other.slots.some((slot) => slot.bowler === bowler && slot.kind === 'bowled');
    const isEntered = earlier === this ? this.places.some(hasBowledIn) : !!earlier;
    const isBowling = line.some((entry) => finalScore(entry) !== undefined);
    if (isBowling && bowler && isEntered) {
      const text = phrase('{0} is already entered on this night.', clip(bowler.name));
      this.fault('entered-twice', written, text, [removeLineFix(...lineSpans(line))]);
      return;
    }
    if (isBowling && bowler) this.bookings.set(bowler, this);
    place.slots.push(...line.map((entry) => toLineupGame(entry, bowler)));
    if (!this.places.includes(place)) this.places.push(place);
  }

  /** `vacant`, or a team's name, which says whose vacancy it is. */
  private isVacancy(name: TextSpan): boolean {
    return leagueWordOf(name.text) === 'vacant' || this.teamCalled(name) !== undefined;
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

  private placeOf(name: TextSpan, isReplaced: boolean, part: WrittenMatch): WrittenPlace | undefined {
    const { roster, teams } = this;
    const known = roster.bowlers.get(nameKey(name.text));
    const taken = known && this.places.find(({ owner }) => owner === known);
    if (taken) return taken;
    if (known?.team && teams.includes(known.team)) return { owner: known, team: known.team, slots: [] };

    if (!known && this.teamCalled(name)) {
      this.fault(
        'unknown-bowler',
        name,
        phrase('“{0}” is a team. After its name stands “forfeit” or “vacant”.', clip(name.text)),
      );
      return undefined;
    }
    const members = teams.flatMap(({ bowlers }) => bowlers);
    const corrections = roster.names.corrections(name, members);
    const listed = new Set(part.entries.map(({ player }) => nameKey(player)));
    const isTypo = !known && corrections.some(({ edits }) => !listed.has(nameKey(edits[0].text)));
    const guestOf = isTypo ? undefined : this.teamTakingTurnsWith(name, part);
    if (guestOf) return { owner: this.substitute(name), team: guestOf, slots: [] };
    const former = isTypo ? undefined : this.context.formerBowlers.teamOf(name);
    if (former && teams.includes(former)) return { owner: roster.enrol(name.text), team: former, slots: [] };

    const missing = isReplaced ? [] : members.filter((member) => !listed.has(nameKey(member.name))).slice(0, 4);
    const fixes = [
      ...corrections.map((fix) => ({
        ...fix,
        titleForAll: phrase('Change every “{0}” to “{1}”', name.text, fix.edits[0].text),
      })),
      ...missing.map((member) => changeTo(name, `${name.text} for ${member.name}`)),
    ];
    const text = phrase(
      '“{0}” is on neither team of this match. A substitute is written as “Gus for Eli”, and a change of bowlers as a “# roster:” line.',
      clip(name.text),
    );
    this.fault('unknown-bowler', name, text, fixes);
    return undefined;
  }

  /** A substitute with `out` needs no `for`, and joins the side whose bowlers sit out. Of two, that of the line above. */
  private teamTakingTurnsWith(name: TextSpan, { entries }: WrittenMatch): Team | undefined {
    const sittingOut = new Set(entries.filter(({ outcome }) => outcome.kind === 'out').map(ownerOf));
    if (!sittingOut.has(nameKey(name.text))) return undefined;
    const teams = this.teams.filter(({ bowlers }) => bowlers.some((bowler) => sittingOut.has(nameKey(bowler.name))));
    return teams.find((team) => team === this.places.at(-1)?.team) ?? teams.at(0);
  }

  private substitute(written: TextSpan): Bowler {
    const { name, average } = this.roster.splitAverage(written.text);
    const isAverage = average !== undefined && average >= MIN_SCORE_AFTER_NAME && average <= PERFECT_GAME;
    const typed = isAverage ? { ...written, text: name, end: written.start + name.length } : written;
    this.roster.checkNewName(typed);
    return this.roster.enrol(typed.text, isAverage ? average : undefined);
  }

  private fault(code: string, at: Span, text: Phrase, fixes: Fix[] = []): void {
    this.report({ ...problem('error', code, at, text), fixes });
  }

  private report(error: Problem): void {
    this.isFaulty = true;
    this.context.problems.add([error]);
  }
}

export function toLineupGame(entry: LogEntry, owner: Bowler | undefined): LineupGame {
  const { kind: written } = entry.outcome;
  const score = finalScore(entry);
  const isUnbowled = written === 'absent' || written === 'vacant' || written === 'out';
  const kind = isUnbowled ? written : score === undefined ? 'waiting' : 'bowled';
  const bowler = kind === 'vacant' ? undefined : owner;
  return { kind, bowler, entering: bowler?.entering, entry, basis: undefined, score, handicap: 0 };
}
