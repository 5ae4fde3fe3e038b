import { shifted, shiftedProblem, type OptionLine, type Problem, type Span, type TextSpan } from '../../common';
import type { Statement } from '../notation/line';
import type { MatchLine } from '../notation/match';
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

/** A line such as `Strikers vs Spares`, with the entries below it. Its spans are in the whole text. */
export interface WrittenMatch extends Span, Dated, MatchLine {
  /** The night in whose standings it counts. That is its own day, unless it was bowled early or late. */
  night: Dated;
  entries: LogEntry[];
  /** Its `points:` lines. `value` is what follows the colon. */
  rulings: (Span & { value: TextSpan })[];
  /** Whether the same teams already meet on this day, for the same night. */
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
  /** The `# team:`, `# substitutes:` and `# roster:` lines. */
  rosters: (OptionLine & { written: string })[];
  /** The `# segment:` lines. */
  segments: OptionLine[];
  /** With spans in the whole text. After 500 problems, one more gives the number omitted. */
  problems: Problem[];
  /** Whether the text is a table with a header. */
  isTable: boolean;
  /** What each column of that table was taken for. */
  columns?: { name: string; role: LogRole }[];
  /** A cache of parsed lines, keyed by the rules in force and then by the line's text. */
  statements: Map<string, Map<string, Statement>>;
}

export function isGame(entry: LogEntry): entry is LoggedGame {
  return entry.outcome.kind === 'game';
}

/** Whether it is a game with a ball or a total, and not a name that waits for its scores. */
export function hasBegun({ outcome }: LogEntry): boolean {
  return outcome.kind === 'game' && (outcome.rolls.length > 0 || outcome.style === 'total');
}

export function isLeague({ rosters, matches }: Log): boolean {
  return matches.length > 0 || hasTeams(rosters);
}

export function hasTeams(rosters: Log['rosters']): boolean {
  return rosters.some(({ name }) => name === 'team');
}

/** Where the last line under a match ends. */
export function endOf({ end, entries, rulings }: WrittenMatch): number {
  return Math.max(end, entries.at(-1)?.end ?? 0, rulings.at(-1)?.end ?? 0);
}

/** The index of the match that an offset is in, or else of the first one below it. */
export function matchFrom({ matches }: Log, offset: number): number {
  return indexAfter(matches, offset, endOf);
}

/** The index of the first item past an offset, by binary search. */
export function indexAfter<T>(items: readonly T[], offset: number, offsetOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offsetOf(items[middle]) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Equal for two entries of one match: the same teams, for the same night. A playoff may follow on that night. */
export function matchKey({ night, round, teams }: WrittenMatch): string {
  return [night.day, round === 'playoff', ...teams.map(({ text }) => nameKey(text)).sort()].join('\n');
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
