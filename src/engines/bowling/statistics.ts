import type { Phrase, Work } from '../common';
import { Lane } from './lane';
import { BATCH_SIZE, finalScore, isGame, nameKey, type LogEntry, type Log, type LoggedGame } from './log/types';
import type { WrittenGame } from './notation/types';
import { handicapFor, rulesLabel, type Handicap } from './options';
import { FRAMES, PINS } from './types';

/** Successes out of attempts. */
export interface Tally {
  made: number;
  chances: number;
}

/** The figures that only games with rolls can give. */
interface FrameFigures {
  strikes: Tally;
  spares: Tally;
  /** The spares by the number of pins that the first ball left. Only numbers that came up are keys. */
  sparesByPinsLeft: Partial<Record<number, Tally>>;
  splits: Tally;
  /** The pins of all balls thrown at a fresh rack. `strikes.chances` counts those balls. */
  firstBallPins: number;
  openFrames: number;
  cleanGames: number;
}

/** The statistics of one player's games under one set of scoring rules. */
export interface PlayerStatistics extends FrameFigures {
  /** As first written. Absent for the games that have no name. */
  player?: string;
  /** The label of the scoring rules. Absent for traditional scoring. */
  format?: Phrase;
  games: number;
  pinfall: number;
  /** Rounded down, as leagues do. */
  average: number;
  handicap: number;
  highGame: number;
  /** The best three games in a row on one date. */
  highSeries?: number;
  /** The last 150: by date where every game has one, and otherwise as written. */
  scores: { total: number; runningAverage: number; date?: string }[];
}

export interface Season {
  players: PlayerStatistics[];
  handicap: Handicap;
  /** The numbers of pins that any first ball left, single pins first. */
  pinsLeft: number[];
  /** Games that stay out of the figures. */
  leftOut: { unfinished: number; impossible: number; unreadable: number };
}

const CHART_POINTS = 150;

/** A cache, since an edit leaves most games of a log unchanged. */
const figuresCache = new WeakMap<WrittenGame, FrameFigures>();

/** Runs after every edit, so it allocates no object per game: the garbage collection would stall the editor. */
export function* seasonOf({ entries, options, handicap }: Log): Work<Season> {
  const leftOut = { unfinished: 0, impossible: 0, unreadable: 0 };
  const byPlayer = new Map<string, LogEntry[]>();
  for (let index = 0; index < entries.length; index++) {
    if (index % BATCH_SIZE === 0) yield;
    const entry = entries[index];
    const key = playerAndRulesKey(entry);
    if (!byPlayer.get(key)?.push(entry)) byPlayer.set(key, [entry]);
    if (entry.outcome.kind === 'unreadable') leftOut.unreadable++;
    else if (isGame(entry) && finalScore(entry) === undefined)
      leftOut[entry.outcome.score.problems.length > 0 ? 'impossible' : 'unfinished']++;
  }
  const players: PlayerStatistics[] = [];
  for (const own of byPlayer.values()) {
    const statistics = yield* statisticsOf(own);
    if (statistics.games === 0) continue;
    statistics.handicap = handicapFor(statistics.average, handicap, options.handicapCap);
    players.push(statistics);
  }
  const pinsLeft = Array.from({ length: PINS }, (_, index) => index + 1).filter((left) =>
    players.some(({ sparesByPinsLeft }) => sparesByPinsLeft[left]),
  );
  return { players, handicap, pinsLeft, leftOut };
}

/** The sum of a player's games of one day. Undefined across a game that does not count, or for an unreadable date. */
export function seriesOf(entries: readonly LogEntry[]): number | undefined {
  const totals = entries
    .filter(({ outcome }) => outcome.kind === 'game' || outcome.kind === 'unreadable')
    .map(finalScore);
  const counted = totals.slice(0, totals.findLastIndex((total) => total !== undefined) + 1);
  if (counted.length < 2 || counted.includes(undefined) || entries[0].day !== entries[0].date) return undefined;
  return counted.reduce<number>((sum, total = 0) => sum + total, 0);
}

/** A key that groups games by player and scoring rules. */
export function playerAndRulesKey({ player, rules }: LogEntry): string {
  return `${rules.noTap ?? ''} ${rules.scoring ?? ''} ${nameKey(player)}`;
}

function* statisticsOf(written: readonly LogEntry[]): Work<PlayerStatistics> {
  const byDay = written.toSorted(({ day: a = '' }, { day: b = '' }) => (a < b ? -1 : Number(a > b)));
  const counts = (entry: LogEntry): entry is LoggedGame => finalScore(entry) !== undefined;
  const games = (written.every(({ date }) => date) ? byDay : written).filter(counts);
  const { player, rules } = written[0];
  const statistics: PlayerStatistics = {
    player,
    format: rulesLabel(rules),
    games: games.length,
    pinfall: 0,
    average: 0,
    handicap: 0,
    highGame: 0,
    highSeries: highSeries(byDay),
    scores: [],
    ...noFigures(),
  };
  for (let index = 0; index < games.length; index++) {
    if (index % BATCH_SIZE === 0) yield;
    const game = games[index];
    const total = finalScore(game) ?? 0;
    statistics.pinfall += total;
    statistics.average = Math.floor(statistics.pinfall / (index + 1));
    statistics.highGame = Math.max(statistics.highGame, total);
    if (games.length - index <= CHART_POINTS)
      statistics.scores.push({ total, runningAverage: statistics.pinfall / (index + 1), date: game.date });
    if (game.outcome.style !== 'total') addFigures(statistics, game);
  }
  return statistics;
}

/** A game that does not count breaks a series. Games with an unreadable date form no series. */
function highSeries(byDay: readonly LogEntry[]): number | undefined {
  const totalAt = (index: number): number => finalScore(byDay[index]) ?? -Infinity;
  let high = -Infinity;
  for (let last = 2; last < byDay.length; last++) {
    const { day, date } = byDay[last];
    if (day === date && day === byDay[last - 2].day)
      high = Math.max(high, totalAt(last - 2) + totalAt(last - 1) + totalAt(last));
  }
  return high < 0 ? undefined : high;
}

function noTally(): Tally {
  return { made: 0, chances: 0 };
}

function noFigures(): FrameFigures {
  return {
    strikes: noTally(),
    spares: noTally(),
    sparesByPinsLeft: {},
    splits: noTally(),
    firstBallPins: 0,
    openFrames: 0,
    cleanGames: 0,
  };
}

function addTally(total: Tally, { made, chances }: Tally): void {
  total.made += made;
  total.chances += chances;
}

function addFigures(statistics: FrameFigures, game: LoggedGame): void {
  let figures = figuresCache.get(game.outcome);
  if (!figures) figuresCache.set(game.outcome, (figures = figuresOf(game)));
  for (const name of ['strikes', 'spares', 'splits'] as const) addTally(statistics[name], figures[name]);
  for (let left = 1; left <= PINS; left++) {
    const tally = figures.sparesByPinsLeft[left];
    if (tally) addTally((statistics.sparesByPinsLeft[left] ??= noTally()), tally);
  }
  for (const name of ['firstBallPins', 'openFrames', 'cleanGames'] as const) statistics[name] += figures[name];
}

function figuresOf({ outcome: { rolls }, rules }: LoggedGame): FrameFigures {
  const figures = noFigures();
  const lane = new Lane(rules);
  const marked = new Set<number>();
  const count = (tally: Tally, isMade: boolean): void => {
    tally.chances++;
    if (isMade) tally.made++;
  };
  rolls.forEach(({ pins }, index) => {
    const { standing } = lane;
    const { frame, fresh, result } = lane.roll(pins);
    if (fresh) figures.firstBallPins += pins;
    count(fresh ? figures.strikes : figures.spares, result !== 'count');
    if (!fresh) count((figures.sparesByPinsLeft[standing] ??= noTally()), result === 'spare');
    if (!fresh && rolls[index - 1].split) count(figures.splits, result === 'spare');
    if (result !== 'count') marked.add(frame);
  });
  return { ...figures, openFrames: FRAMES - marked.size, cleanGames: Number(marked.size === FRAMES) };
}
