import { groupBy } from '../common';
import { framesOf, type Log, type LoggedGame } from './log';
import type { Handicap } from './options';

/** So many out of so many chances. */
export interface Tally {
  made: number;
  chances: number;
}

export interface PlayerStatistics {
  /** As first written. Absent for the games that have no name. */
  player?: string;
  games: number;
  pinfall: number;
  /** Rounded down, as leagues do. */
  average: number;
  handicap: number;
  highGame: number;
  /** The best three games in a row on one date. */
  highSeries?: number;
  strikes: Tally;
  spares: Tally;
  splits: Tally;
  /** The pins of all balls thrown at a fresh rack. `strikes.chances` counts those balls. */
  firstBallPins: number;
  openFrames: number;
  cleanGames: number;
  /** By date where every game has one, and otherwise as written. */
  scores: { total: number; runningAverage: number; date?: string }[];
}

export interface Season {
  players: PlayerStatistics[];
  /** Games that stay out of the figures. */
  leftOut: { unfinished: number; impossible: number; unreadable: number };
}

export function seasonOf(log: Log): Season {
  const leftOut = { unfinished: 0, impossible: 0, unreadable: log.unreadable.length };
  const counted: LoggedGame[] = [];
  for (const game of log.games) {
    if (game.score.problems.length > 0) leftOut.impossible++;
    else if (!game.score.complete) leftOut.unfinished++;
    else counted.push(game);
  }
  return {
    players: Array.from(groupBy(counted, playerKey).values(), (games) => statisticsOf(games, log.handicap)),
    leftOut,
  };
}

/** The same for all games of one player, however the name is capitalised. */
export function playerKey({ player }: { player?: string }): string {
  return player?.toLowerCase() ?? '';
}

/** In whole numbers throughout, since 0.7 × 90 is a hair under 63 in floating point. */
export function handicapFor(average: number, { base, percentage }: Handicap): number {
  return Math.max(0, Math.floor(((base - Math.floor(average)) * percentage) / 100));
}

function statisticsOf(written: readonly LoggedGame[], handicap: Handicap): PlayerStatistics {
  const byDate = written.toSorted(({ date: a = '' }, { date: b = '' }) => (a < b ? -1 : Number(a > b)));
  let pinfall = 0;
  const scores = (byDate[0].date ? byDate : written).map(({ score: { total = 0 }, date }, index) => {
    pinfall += total;
    return { total, runningAverage: pinfall / (index + 1), date };
  });
  const average = Math.floor(pinfall / scores.length);
  const statistics: PlayerStatistics = {
    player: written[0].player,
    games: scores.length,
    pinfall,
    average,
    handicap: handicapFor(average, handicap),
    highGame: scores.reduce((high, { total }) => Math.max(high, total), 0),
    highSeries: highSeries(byDate),
    strikes: { made: 0, chances: 0 },
    spares: { made: 0, chances: 0 },
    splits: { made: 0, chances: 0 },
    firstBallPins: 0,
    openFrames: 0,
    cleanGames: 0,
    scores,
  };
  for (const game of written) addBalls(statistics, game);
  return statistics;
}

function highSeries(byDate: readonly LoggedGame[]): number | undefined {
  let high: number | undefined;
  for (let last = 2; last < byDate.length; last++) {
    const series = byDate.slice(last - 2, last + 1);
    if (series[0].date === series[2].date)
      high = Math.max(
        high ?? 0,
        series.reduce((sum, { score }) => sum + (score.total ?? 0), 0),
      );
  }
  return high;
}

function addBalls(statistics: PlayerStatistics, game: LoggedGame): void {
  const frames = framesOf(game);
  const count = (tally: Tally, isMade: boolean): void => {
    tally.chances++;
    if (isMade) tally.made++;
  };
  let index = 0;
  for (const { balls } of frames) {
    for (const { fresh, pins, result } of balls) {
      if (fresh) statistics.firstBallPins += pins;
      count(fresh ? statistics.strikes : statistics.spares, result !== 'count');
      if (!fresh && game.notation.rolls[index - 1].split) count(statistics.splits, result === 'spare');
      index++;
    }
  }
  const open = frames.filter(({ kind }) => kind === 'open').length;
  statistics.openFrames += open;
  if (open === 0) statistics.cleanGames++;
}
