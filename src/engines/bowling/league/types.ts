import type { Problem } from '../../common';
import type { Dated, LogEntry, WrittenMatch } from '../log/types';
import type { Handicap } from '../options';
import type { LeagueRules } from './rules';

/** What `scoreLeague` returns. */
export interface LeagueScore {
  problems: Problem[];
  /** The whole season, the leader first. `pins` has the handicaps in it. `unearned` is absent where it is 0. */
  teams: { name: string; won: number; lost: number; unearned?: number; pins: number }[];
  /** Each part of the season, in order. A season that is not split has one. */
  segments: { title?: string; teams: LeagueScore['teams'] }[];
  /** `average` is absent before the first game. `handicap` is for the next night, and absent if not yet known. */
  bowlers: { name: string; games: number; pins: number; average?: number; handicap?: number }[];
}

/** As it stands at the match that is being read, and afterwards as it stands at the end of the text. */
export interface Team {
  name: string;
  bowlers: Bowler[];
  /** The places that the roster gives as `vacant`. */
  vacancies: number;
  /** Whether a `# roster:` line has left it empty. New nights pass over it. */
  hasWithdrawn?: boolean;
}

/** What a bowler brings from another season. */
export interface Entering {
  readonly average?: number;
  /** These count in the average. */
  readonly carried?: { readonly games: number; readonly pins: number };
}

export interface Bowler {
  name: string;
  entering: Entering;
  /** Absent for a substitute. */
  team?: Team;
}

/** The average that a handicap was worked out from, and where it came from. */
export interface Basis {
  average: number;
  source: 'season' | 'entering' | 'tonight' | 'vacancy';
  games: number;
  pins: number;
}

/** One game of one place in a line-up. `Averages` fills in the last three. */
export interface LineupGame {
  kind: 'bowled' | 'absent' | 'vacant' | 'out' | 'waiting';
  /** Absent for a vacancy. */
  bowler?: Bowler;
  /** The bowler's, as it stood at this line. */
  entering?: Entering;
  entry: LogEntry;
  basis?: Basis;
  /** Absent until the game is finished, and for one that was sat out. */
  score?: number;
  handicap: number;
}

/** A line of a side's score sheet. A substitute may take it for some games or for all. */
export interface Place {
  owner?: Bowler;
  slots: LineupGame[];
}

export interface Side {
  team: Team;
  places: Place[];
  /** Whether the text says so, or nobody of it bowled. It then gets no points and no pins. */
  hasForfeited: boolean;
  /** The points that a `points:` line gives it. */
  ruling?: number;
}

export interface Match {
  /** Its entry under its own night, or else its first. */
  written: WrittenMatch;
  /** All its entries: more than one where some bowled early or late. */
  parts: WrittenMatch[];
  /** Only one for a bye, and none where a team is unknown. */
  sides: Side[];
  /** Only a `finished` match gives points. A `repeated` one is a second entry of another, and counts nowhere. */
  state: 'planned' | 'in-progress' | 'faulty' | 'repeated' | 'finished';
  /** What its state rests on, such as a missing game. */
  problems: Problem[];
}

export interface MatchSize {
  games: number;
  /** Of one side. */
  places: number;
}

/** Some games of a side, added up. */
export interface TeamScore {
  scratch: number;
  handicap: number;
  /** The sum of the averages behind those games. */
  averages: number;
  /** How many single games they are. */
  count: number;
}

/** How one contest ended for one side. */
export interface Award {
  /** 0-based. Absent for the series. */
  game?: number;
  /** Present in a contest of single bowlers. */
  single?: LineupGame;
  points: number;
  own: TeamScore;
  /** What `own` had to beat, and the single bowler who bowled it. */
  against?: TeamScore;
  opponent?: LineupGame;
  /** Without an opponent, the scratch pins that earn the points. Absent where they come for nothing. */
  target?: number;
}

interface Points {
  won: number;
  lost: number;
  /** Those at stake that went to neither side. */
  unearned: number;
}

export interface ScoredSide extends Side {
  games: TeamScore[];
  series: TeamScore;
  /** Empty after a ruling or its own forfeit. */
  awards: Award[];
  /** Absent until the match is finished, and for a bye that gives none. */
  points?: Points;
}

export interface ScoredMatch extends Match {
  sides: ScoredSide[];
}

export interface Standing extends Points {
  team: Team;
  /** With handicap. */
  pins: number;
  scratchPins: number;
}

export interface Night extends Dated {
  /** Those that count for it, whenever they were bowled. */
  matches: ScoredMatch[];
  /** A `reserved` night has only a match that is bowled early, and lacks its others. */
  state: 'reserved' | 'planned' | 'bowled';
}

export interface Segment {
  title?: string;
  nights: Night[];
}

export interface BowlerSeason {
  name: string;
  team?: Team;
  /** With those carried over. */
  games: number;
  pins: number;
  average?: number;
  /** The average and the handicap for the next night. */
  basis?: Basis;
  handicap?: number;
  highs: Highs;
}

export type Highs = Partial<Record<'game' | 'series' | 'handicapGame' | 'handicapSeries', number>>;

export interface League {
  /** A scratch league has neither `handicap` nor `shareOfDifference`, which is a percentage. */
  rules: LeagueRules & { handicap?: Handicap; shareOfDifference?: number };
  teams: Team[];
  /** In the order of their dates. */
  nights: Night[];
  segments: Segment[];
  /** Of its usual match. */
  size: MatchSize;
  bowlers: Map<Bowler, BowlerSeason>;
  /** Those of the log, and the league's own. */
  problems: Problem[];
}
