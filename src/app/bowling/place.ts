// What an offset in a log points at.
import { isGame, type Entry, type Log, type LoggedGame } from '../../engines/bowling';

/** The entry at an offset, else the last above it, else the first. On a match's own line, the first of that match. */
export function entryAt({ entries, matches }: Log, offset: number): Entry | undefined {
  const above = entries.findLast(({ start }) => start <= offset);
  const match = matches.findLast(({ start }) => start <= offset);
  return (match && match.start > (above?.start ?? -1) ? match.entries.at(0) : above) ?? above ?? entries.at(0);
}

/** The game at an offset, else the last above it, else the first. None on a line that is no game. */
export function gameAt(log: Log, offset: number): LoggedGame | undefined {
  const entry = entryAt(log, offset);
  if (!entry || isGame(entry)) return entry;
  if (entry.match ?? (entry.start <= offset && offset <= entry.end)) return undefined;
  return log.games.findLast(({ start }) => start <= offset) ?? log.games.at(0);
}

/** What was bowled together with an entry: in its match, or else on its day. */
export function sessionOf({ entries }: Log, { day, match }: Entry): Entry[] {
  return match?.entries ?? entries.filter((entry) => entry.day === day && !entry.match);
}
