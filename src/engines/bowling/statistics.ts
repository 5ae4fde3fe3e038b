import type { Phrase, Work } from '../common';
import { Lane } from './lane';
import { BATCH, finalScore, isGame, nameKey, type Entry, type Log, type LoggedGame } from './log/types';
import type { WrittenGame } from './notation/types';
import { handicapFor, rulesLabel, type Handicap } from './options';
import { FRAMES } from './types';

/** So many out of so many chances. */
export interface Tally {
  made: number;
  chances: number;
}

/** The figures that only games with rolls can give. */
export interface FrameFigures {
  strikes: Tally;
  spares: Tally;
  splits: Tally;
  /** The pins of all balls thrown at a fresh rack. `strikes.chances` counts those balls. */
  firstBallPins: number;
  openFrames: number;
  cleanGames: number;
}

/** Of one player's games under one way of scoring. */
export interface PlayerStatistics extends FrameFigures {
  /** As first written. Absent for the games that have no name. */
  player?: string;
  /** How the games were scored, unless traditionally. */
  format?: Phrase;
  games: number;
  pinfall: number;
  /** Rounded down, as leagues do. */
  average: number;
  handicap: number;
  highGame: number;
  /** The best three games in a row on one date. */
  highSeries?: number;
  /** By date where every game has one, and otherwise as written. */
  scores: { total: number; runningAverage: number; date?: string }[];
}

export interface Season {
  players: PlayerStatistics[];
  handicap: Handicap;
  /** Games that stay out of the figures. */
  leftOut: { unfinished: number; impossible: number; unreadable: number };
}

const SERIES = 3;

/** An edit leaves most games of a log as they were. */
const figuresOfGames = new WeakMap<WrittenGame, FrameFigures>();

export function* seasonOf({ entries, options, handicap }: Log): Work<Season> {
  const leftOut = { unfinished: 0, impossible: 0, unreadable: 0 };
  const players = new Map<string, PlayerStatistics>();
  /** Each player's last games of each day, since the last that did not count. */
  const runs = new Map<string, number[]>();
  for (const [index, entry] of entries.entries()) {
    if (index % BATCH === 0) yield;
    const key = formatKey(entry);
    const dayKey = `${entry.day ?? ''} ${key}`;
    const total = finalScore(entry);
    if (total === undefined || !isGame(entry)) {
      runs.delete(dayKey);
      if (entry.outcome.kind === 'unreadable') leftOut.unreadable++;
      else if (isGame(entry)) leftOut[entry.outcome.score.problems.length > 0 ? 'impossible' : 'unfinished']++;
      continue;
    }
    const statistics = players.get(key) ?? noGames(entry);
    const run = [...(runs.get(dayKey) ?? []).slice(1 - SERIES), total];
    players.set(key, statistics);
    runs.set(dayKey, run);
    addGame(statistics, entry, total);
    if (run.length === SERIES && entry.day === entry.date)
      statistics.highSeries = Math.max(statistics.highSeries ?? 0, run[0] + run[1] + run[2]);
  }
  let count = 0;
  for (const statistics of players.values()) {
    if (++count % BATCH === 0 || statistics.games > BATCH) yield;
    statistics.average = Math.floor(statistics.pinfall / statistics.games);
    statistics.handicap = handicapFor(statistics.average, handicap, options.handicapCap);
    addRunningAverages(statistics.scores);
  }
  return { players: [...players.values()], handicap, leftOut };
}

/** The sum of one player's games of one day. There is none across a game that does not count, or a date that was not read. */
export function seriesOf(entries: readonly Entry[]): number | undefined {
  const totals = entries
    .filter(({ outcome }) => outcome.kind !== 'absent' && outcome.kind !== 'vacant')
    .map(finalScore);
  const counted = totals.slice(0, totals.findLastIndex((total) => total !== undefined) + 1);
  if (counted.length < 2 || counted.includes(undefined) || entries[0].day !== entries[0].date) return undefined;
  return counted.reduce<number>((sum, total = 0) => sum + total, 0);
}

/** The same for one player's games that were scored in one way. */
export function formatKey({ player, rules }: Entry): string {
  return `${rules.noTap ?? ''} ${rules.scoring ?? ''} ${nameKey(player)}`;
}

function noGames({ player, rules }: Entry): PlayerStatistics {
  return {
    player,
    format: rulesLabel(rules),
    games: 0,
    pinfall: 0,
    average: 0,
    handicap: 0,
    highGame: 0,
    scores: [],
    ...noFigures(),
  };
}

function noFigures(): FrameFigures {
  const none = (): Tally => ({ made: 0, chances: 0 });
  return { strikes: none(), spares: none(), splits: none(), firstBallPins: 0, openFrames: 0, cleanGames: 0 };
}

function addGame(statistics: PlayerStatistics, game: LoggedGame, total: number): void {
  statistics.games++;
  statistics.pinfall += total;
  statistics.highGame = Math.max(statistics.highGame, total);
  statistics.scores.push({ total, runningAverage: 0, date: game.date });
  if (game.outcome.style === 'total') return;
  const figures = figuresOfGames.get(game.outcome) ?? figuresOf(game);
  figuresOfGames.set(game.outcome, figures);
  for (const name of ['strikes', 'spares', 'splits'] as const) {
    statistics[name].made += figures[name].made;
    statistics[name].chances += figures[name].chances;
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
    const { frame, fresh, result } = lane.roll(pins);
    if (fresh) figures.firstBallPins += pins;
    count(fresh ? figures.strikes : figures.spares, result !== 'count');
    if (!fresh && rolls[index - 1].split) count(figures.splits, result === 'spare');
    if (result !== 'count') marked.add(frame);
  });
  return { ...figures, openFrames: FRAMES - marked.size, cleanGames: Number(marked.size === FRAMES) };
}

function addRunningAverages(scores: PlayerStatistics['scores']): void {
  if (scores.every(({ date }) => date))
    scores.sort(({ date: a = '' }, { date: b = '' }) => (a < b ? -1 : Number(a > b)));
  let pinfall = 0;
  scores.forEach((score, index) => (score.runningAverage = (pinfall += score.total) / (index + 1)));
}
