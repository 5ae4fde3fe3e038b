import type * as vscode from 'vscode';
import {
  Lane,
  legalRolls,
  pinsOf,
  playerKey,
  scorecard,
  seasonOf,
  type Log,
  type LoggedGame,
  type PlayerStatistics,
} from '../../engines/bowling';
import { groupBy, type Problem } from '../../engines/common';
import type { BowlingView } from '../../panel/protocol';
import { toNotice } from '../shared/documents';
import { gameAt, type LogExcerpt } from './subject';

const MAX_CARDS = 36;
const MAX_PLAYERS = 60;
const MAX_CHART_POINTS = 150;
const MAX_NOTICES = 20;

/** Moving the cursor draws the view again, but does not change the season. */
const seasons = new WeakMap<Log, BowlingView['season']>();

export function bowlingView(
  { log, base }: LogExcerpt,
  cursor: number,
  document: vscode.TextDocument | undefined,
): BowlingView {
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
    kind: 'bowling',
    date: current?.date,
    players: Array.from(groupBy(shown, playerKey).values(), (games) => ({
      name: games[0].player,
      games: games.map((game) => ({
        card: scorecard(game.notation.rolls, game.rules),
        start: game.start,
        isCurrent: game === current,
      })),
    })),
    hiddenGames: sameDay.length - shown.length,
    notices: noticesFor(log, shown, cursor).map((problem) =>
      toNotice(document, { ...problem, start: base + problem.start, end: base + problem.end }),
    ),
    pad: current && legal.length > 0 ? { legal, isFresh: Lane.after(pinsOf(current), current.rules).fresh } : undefined,
    season: seasons.get(log),
  };
}

/** The problems of the games that are shown and of the lines that gave no game, those nearest the cursor. */
function noticesFor(log: Log, shown: readonly LoggedGame[], cursor: number): Problem[] {
  const ofGames = new Set(log.games.flatMap(({ problems }) => problems));
  return [...shown.flatMap(({ problems }) => problems), ...log.problems.filter((problem) => !ofGames.has(problem))]
    .sort((a, b) => Math.abs(a.start - cursor) - Math.abs(b.start - cursor))
    .slice(0, MAX_NOTICES)
    .sort((a, b) => a.start - b.start);
}

/** A single game is no season. */
function season(log: Log): BowlingView['season'] {
  if (log.games.length + log.unreadable.length < 2 && !log.games.at(0)?.player) return undefined;
  const { players, leftOut } = seasonOf(log);
  const shown = players
    .slice(0, MAX_PLAYERS)
    .map((player): PlayerStatistics => ({ ...player, scores: player.scores.slice(-MAX_CHART_POINTS) }));
  return { players: shown, hiddenPlayers: players.length - shown.length, leftOut, handicap: log.handicap };
}
