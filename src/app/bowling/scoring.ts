import { isLeague, leagueOf, readingLog, type League, type Log, type LogOptions } from '../../engines/bowling';
import type { Problem, Work } from '../../engines/common';

/** A bowling text, read and scored. */
export interface ScoredLog {
  text: string;
  log: Log;
  /** Present where the text has teams or matches. */
  league?: League;
  problems: readonly Problem[];
}

/** `earlier` is the log before an edit, and only serves as a cache. */
export function* scoreText(text: string, defaults?: LogOptions, earlier?: Log): Work<ScoredLog> {
  const log = yield* readingLog(text, defaults, earlier);
  const league = isLeague(log) ? yield* leagueOf(log) : undefined;
  return { text, log, league, problems: (league ?? log).problems };
}
