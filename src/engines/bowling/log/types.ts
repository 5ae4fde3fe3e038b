import { shifted, shiftedProblem, type OptionLine, type Problem, type Span, type TextSpan } from '../../common';
import type { Statement } from '../notation/line';
import type { LineResult, WrittenGame } from '../notation/types';
import type { Handicap, LogOptions } from '../options';
import type { LogRole } from '../tables/read';
import type { BowlingOptions } from '../types';

/** How many lines or entries are handled between two yields. */
export const BATCH_SIZE = 100;

export interface Dated {
  /** As `YYYY-MM-DD`. */
  date?: string;
  /** The key for grouping by day: the ISO date, or the date's text if it could not be read. */
  day?: string;
}

/** A game, an absence or an unreadable line. Its span is its line, or its part of a line with several games. */
export interface LogEntry<O extends LineResult = LineResult> extends Span, Dated {
  player?: string;
  rules: BowlingOptions;
  match?: WrittenMatch;
  /** The offset from which the spans in `outcome` and `statement` count. Identical lines share both objects. */
  origin: number;
  outcome: O;
  statement: Statement;
}

export type LoggedGame = LogEntry<WrittenGame>;

/** A line such as `Strikers vs Spares`, with the entries below it. */
export interface WrittenMatch extends Span, Dated {
  teams: TextSpan[];
  entries: LogEntry[];
  /** Whether the same teams already meet on this day. */
  isRepeat?: boolean;
}

export interface LogDate {
  iso: string;
  /** The start of its line, from which the span in `written` counts. */
  origin: number;
  written: TextSpan;
}

export interface Log {
  /** As they stand at the end of the text. */
  options: LogOptions;
  /** For the season's statistics, with defaults for what the text omits. A league uses only the text's own handicap. */
  handicap: Handicap;
  entries: LogEntry[];
  /** The entries that are games. */
  games: LoggedGame[];
  matches: WrittenMatch[];
  /** The start offsets of the lines that hold only a date or a match. */
  headings: number[];
  /** Each date that could be read, in the order of the text. */
  dates: LogDate[];
  /** The `# team:` and `# substitutes:` lines. */
  rosters: (OptionLine & { written: string })[];
  /** With spans in the whole text. After 500 problems, one more gives the number omitted. */
  problems: Problem[];
  /** Whether the text is a CSV or TSV with a header. */
  isTable: boolean;
  /** What each column of that table was taken for. */
  columns?: { name: string; role: LogRole }[];
  /** A cache of parsed lines, keyed by the rules in force and then by the line's text. */
  statements: Map<string, Map<string, Statement>>;
}

export function isGame(entry: LogEntry): entry is LoggedGame {
  return entry.outcome.kind === 'game';
}

export function isLeague({ rosters, matches }: Log): boolean {
  return matches.length > 0 || hasTeams(rosters);
}

export function hasTeams(rosters: Log['rosters']): boolean {
  return rosters.some(({ name }) => name === 'team');
}

/** Where a game's name stands in the whole text. */
export function nameOf({ statement, origin, start, end }: LoggedGame): TextSpan {
  return statement.name ? shifted(statement.name, origin) : { start, end, text: '' };
}

export function pinsOf({ outcome }: LoggedGame): number[] {
  return outcome.rolls.map(({ pins }) => pins);
}

/** The total of a finished, valid game. Only such games count in statistics. */
export function finalScore({ outcome }: LogEntry): number | undefined {
  return outcome.kind === 'game' && outcome.score.complete && outcome.score.problems.length === 0
    ? outcome.score.total
    : undefined;
}

/** An entry's own problems, with spans in the whole text. */
export function problemsOf({ outcome, origin }: LogEntry): Problem[] {
  return 'problems' in outcome ? outcome.problems.map((found) => shiftedProblem(found, origin)) : [];
}

/** A key for comparing names. It ignores case, the apostrophe's shape and outer quotes. */
export function nameKey(name = ''): string {
  return name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^["'“‘]|["'”]$/g, '');
}
