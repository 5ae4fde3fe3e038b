// What an offset in a log points at.
import { isGame, type LogEntry, type Log, type LoggedGame } from '../../engines/bowling';

/** The entry at an offset, else the last above it, else the first. On the line of a date or a match, the first below. */
export function entryAt({ entries, headings }: Log, offset: number): LogEntry | undefined {
  const index = entries.findLastIndex(({ start }) => start <= offset);
  const isUnderHeading = index < 0 || (headings.findLast((start) => start <= offset) ?? -1) > entries[index].start;
  return entries.at(isUnderHeading ? Math.min(index + 1, entries.length - 1) : index);
}

/** The game at an offset, else the last above it, else the first. None on a line that is no game. */
export function gameAt(log: Log, offset: number): LoggedGame | undefined {
  const entry = entryAt(log, offset);
  if (!entry || isGame(entry)) return entry;
  if (entry.match ?? (entry.start <= offset && offset <= entry.end)) return undefined;
  return log.games.findLast(({ start }) => start <= offset) ?? log.games.at(0);
}

/** What was bowled together with an entry: in its match, or else on its day. */
export function sessionOf({ entries }: Log, { day, match }: LogEntry): LogEntry[] {
  return match?.entries ?? entries.filter((entry) => entry.day === day && !entry.match);
}
