import type { Problem } from '../../common';
import type { Dated, LogEntry, WrittenMatch } from '../log/types';
import type { Handicap, LeagueRules } from '../options';

/** What `scoreLeague` returns. */
export interface LeagueScore {
  problems: Problem[];
  /** The leader first. `pins` has the handicaps in it. */
  teams: { name: string; won: number; lost: number; pins: number }[];
  /** `average` is absent before the first game. `handicap` is for the next night, and absent if not yet known. */
  bowlers: { name: string; games: number; pins: number; average?: number; handicap?: number }[];
}

export interface Team {
  name: string;
  bowlers: Bowler[];
  /** The places that the roster gives as `vacant`. */
  vacancies: number;
}

export interface Bowler {
  name: string;
  enteringAverage?: number;
  /** Absent for a substitute. */
  team?: Team;
}

/** One game of one place in a line-up. */
export interface LineupGame {
  kind: 'bowled' | 'absent' | 'vacant' | 'waiting';
  /** Absent for a vacancy. */
  bowler?: Bowler;
  /** Present where it was bowled. */
  pins?: number;
  entry: LogEntry;
}

/** A place in a line-up, which a substitute may take for some games or for all. */
export interface Place {
  owner?: Bowler;
  slots: LineupGame[];
}

export interface Lineups {
  written: WrittenMatch;
  /** Only one for a bye, and none where a team is unknown. */
  sides: { team: Team; places: Place[] }[];
  /** The games of a match without sides, which count only in averages. */
  unplaced: LineupGame[];
  /** Only a `finished` match gives points. A `repeated` one is a second entry of another, and counts nowhere. */
  state: 'planned' | 'in-progress' | 'faulty' | 'repeated' | 'finished';
}

/** The average that a handicap was worked out from, and where it came from. */
export interface Basis {
  average: number;
  source: 'season' | 'entering' | 'tonight' | 'vacancy';
  games: number;
  pins: number;
}

export interface ScoredLineupGame extends LineupGame {
  basis?: Basis;
  /** Absent until the game is finished. */
  score?: number;
  handicap: number;
}

/** One game of a team, or all of them together. */
export interface TeamScore {
  scratch: number;
  handicap: number;
  /** Absent until the match is finished, and for a bye. */
  points?: number;
}

export interface ScoredSide {
  team: Team;
  places: { owner?: Bowler; slots: ScoredLineupGame[] }[];
  /** False where every place is absent or vacant. Such a side gets no points. */
  hasBowled: boolean;
  /** The points at stake that it did not win, whether or not the other side gets them. */
  pointsLost: number;
  games: TeamScore[];
  series: TeamScore;
}

export interface ScoredMatch extends Omit<Lineups, 'sides' | 'unplaced'> {
  sides: ScoredSide[];
}

export interface Standing {
  name: string;
  won: number;
  lost: number;
  /** With handicap. */
  pins: number;
  scratchPins: number;
}

export interface Night extends Dated {
  matches: ScoredMatch[];
}

export interface BowlerSeason extends Bowler {
  games: number;
  pins: number;
  average?: number;
  /** For the next night. */
  handicap?: number;
  highs: Highs;
}

export type Highs = Partial<Record<'game' | 'series' | 'handicapGame' | 'handicapSeries', number>>;

export interface League {
  /** `handicap` is absent in a scratch league. */
  rules: LeagueRules & { handicap?: Handicap };
  teams: Team[];
  /** In the order of their dates. */
  nights: Night[];
  standings: Standing[];
  bowlers: BowlerSeason[];
  /** Those of the log, and the league's own. */
  problems: Problem[];
}
