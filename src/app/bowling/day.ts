import {
  Lane,
  legalRolls,
  pinsOf,
  playerKey,
  scorecard,
  seasonOf,
  type Handicap,
  type Log,
  type LoggedGame,
  type PlayerStatistics,
  type Scorecard,
  type Season,
} from '../../engines/bowling';
import { groupBy, type Problem } from '../../engines/common';

const MAX_CARDS = 36;
const MAX_PLAYERS = 60;
const MAX_CHART_POINTS = 150;
const MAX_NOTICES = 20;

/** Moving the cursor draws the view again, but does not change the season. */
const seasons = new WeakMap<Log, BowlingDay['season']>();

export interface GameCard {
  readonly card: Scorecard;
  /** Where the game starts in its text. */
  readonly start: number;
  readonly isCurrent: boolean;
}

/** The game at the cursor, with its day and its season. */
export interface BowlingDay {
  readonly date?: string;
  /** The games of the current game's date, by player. */
  readonly players: readonly { readonly name?: string; readonly series: number; readonly games: readonly GameCard[] }[];
  readonly hiddenGames: number;
  readonly problems: readonly Problem[];
  /** The pins that the current game's next ball can take, and whether it meets a fresh rack. */
  readonly pad?: { readonly legal: readonly number[]; readonly isFresh: boolean };
  readonly season?: Season & { readonly handicap: Handicap; readonly hiddenPlayers: number };
}

export function dayAt(log: Log, cursor: number): BowlingDay {
  const current = gameAt(log, cursor);
  const sameDay = log.games.filter(({ date }) => current && date === current.date);
  const first = Math.max(
    0,
    Math.min(sameDay.findIndex((game) => game === current) - MAX_CARDS / 2, sameDay.length - MAX_CARDS),
  );
  const shown = sameDay.slice(first, first + MAX_CARDS);
  const legal = current ? legalRolls(current) : [];
  if (!seasons.has(log)) seasons.set(log, season(log));
  return {
    date: current?.date,
    players: Array.from(groupBy(shown, playerKey).values(), (games) => ({
      name: games[0].player,
      series: games.reduce((sum, { score }) => sum + (score.total ?? 0), 0),
      games: games.map((game) => ({
        card: scorecard(game.notation.rolls, game.rules),
        start: game.start,
        isCurrent: game === current,
      })),
    })),
    hiddenGames: sameDay.length - shown.length,
    problems: problemsNear(log, shown, cursor),
    pad: current && legal.length > 0 ? { legal, isFresh: Lane.after(pinsOf(current), current.rules).fresh } : undefined,
    season: seasons.get(log),
  };
}

/** The problems of the games that are shown and of the lines that gave no game, those nearest the cursor. */
function problemsNear(log: Log, shown: readonly LoggedGame[], cursor: number): Problem[] {
  const ofGames = new Set(log.games.flatMap(({ problems }) => problems));
  return [...shown.flatMap(({ problems }) => problems), ...log.problems.filter((problem) => !ofGames.has(problem))]
    .sort((a, b) => Math.abs(a.start - cursor) - Math.abs(b.start - cursor))
    .slice(0, MAX_NOTICES)
    .sort((a, b) => a.start - b.start);
}

/** A single game is no season. */
function season(log: Log): BowlingDay['season'] {
  if (log.games.length + log.unreadable.length < 2 && !log.games.at(0)?.player) return undefined;
  const { players, leftOut } = seasonOf(log);
  const shown = players
    .slice(0, MAX_PLAYERS)
    .map((player): PlayerStatistics => ({ ...player, scores: player.scores.slice(-MAX_CHART_POINTS) }));
  return { players: shown, hiddenPlayers: players.length - shown.length, leftOut, handicap: log.handicap };
}

/** The game at an offset, else the last above it, else the first. None on a line that cannot be read. */
export function gameAt({ games, unreadable }: Log, offset: number): LoggedGame | undefined {
  if (unreadable.some(({ start, end }) => start <= offset && offset <= end)) return undefined;
  return games.findLast(({ start }) => start <= offset) ?? games.at(0);
}
