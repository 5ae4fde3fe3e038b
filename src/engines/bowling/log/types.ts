import type { OptionLine, Span } from '../../common';
import type { Statement } from '../notation/line';
import { shiftedProblem, type LogProblem, type Name, type LineResult, type WrittenGame } from '../notation/types';
import type { Handicap, LogOptions } from '../options';
import type { BowlingOptions } from '../types';

/** So many lines or entries are handled between two chances to pause. */
export const BATCH = 100;

export interface Dated {
  /** As `YYYY-MM-DD`. */
  date?: string;
  /** The same for all that happened on one day: the date, or its text where that could not be read. */
  day?: string;
}

/** A game, an absence or an unreadable line, where it stands in a text. Its span is its line, or its share of it. */
export interface LogEntry<O extends LineResult = LineResult> extends Span, Dated {
  player?: string;
  rules: BowlingOptions;
  match?: WrittenMatch;
  /** The offset from which the spans in `outcome` and `statement` count. Equal lines share those two. */
  origin: number;
  outcome: O;
  statement: Statement;
}

export type LoggedGame = LogEntry<WrittenGame>;

/** A line such as `Strikers vs Spares`, with what stands under it. */
export interface WrittenMatch extends Span, Dated {
  teams: Name[];
  entries: LogEntry[];
}

export interface Log {
  /** As they stand at the end of the text. */
  options: LogOptions;
  /** That of the season's figures, where the defaults fill in for the text. A league has only what the text gives. */
  handicap: Handicap;
  entries: LogEntry[];
  /** The entries that are games. */
  games: LoggedGame[];
  matches: WrittenMatch[];
  /** Where each line starts that is only a date or a match. */
  headings: number[];
  /** The `# team:` and `# substitutes:` lines. */
  rosters: (OptionLine & { written: string })[];
  /** At their places in the text. Past 500, a last one counts the rest. */
  problems: LogProblem[];
  /** Whether the text is a CSV or TSV with a header. */
  isTable: boolean;
  /** What each line says, by the rules in force and the line's text. */
  statements: Map<string, Map<string, Statement>>;
}

export function isGame(entry: LogEntry): entry is LoggedGame {
  return entry.outcome.kind === 'game';
}

export function pinsOf({ outcome }: LoggedGame): number[] {
  return outcome.rolls.map(({ pins }) => pins);
}

/** The total of a game that is finished and possible. No other counts in any figure. */
export function finalScore({ outcome }: LogEntry): number | undefined {
  return outcome.kind === 'game' && outcome.score.complete && outcome.score.problems.length === 0
    ? outcome.score.total
    : undefined;
}

/** An entry's own problems, at their places in the text. */
export function problemsOf({ outcome, origin }: LogEntry): LogProblem[] {
  return 'problems' in outcome ? outcome.problems.map((found) => shiftedProblem(found, origin)) : [];
}

/** The same for all spellings of a name that differ only in capitals, in an apostrophe's shape or in outer quotes. */
export function nameKey(name = ''): string {
  return name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^["'“‘]|["'”]$/g, '');
}
