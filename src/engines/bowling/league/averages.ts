import { groupBy, sum } from '../../common';
import { handicapFor } from '../options';
import type { Basis, Bowler, BowlerSeason, Highs, League, ScoredLineupGame, LineupGame } from './types';

interface GamesSoFar {
  games: number;
  pins: number;
  highs: Highs;
}

const GAMES_PER_SERIES = 3;

/** Each bowler's games so far, from which the averages and handicaps of a night follow. */
export class Averages {
  private readonly seasons = new Map<Bowler, GamesSoFar>();
  private tonight = new Map<Bowler | undefined, number[]>();

  constructor(private readonly rules: League['rules']) {}

  /** `slots` are all the games of one night. They count in the season's averages after `closeNight`. */
  openNight(slots: readonly LineupGame[]): void {
    const bowled = slots.filter(({ kind }) => kind === 'bowled');
    const byBowler = groupBy(bowled, ({ bowler }) => bowler);
    this.tonight = new Map(Array.from(byBowler, ([bowler, games]) => [bowler, games.map(({ pins = 0 }) => pins)]));
  }

  score(slot: LineupGame): ScoredLineupGame {
    const { kind, bowler, pins, entry } = slot;
    const { vacancyScore, absentDeduction } = this.rules;
    const own = bowler && this.basisOf(bowler);
    const vacancy: Basis = { average: vacancyScore, source: 'vacancy', games: 0, pins: 0 };
    const basis = own ?? (kind === 'waiting' ? undefined : vacancy);
    const absentScore = own ? Math.max(0, own.average - absentDeduction) : vacancyScore;
    const score = kind === 'absent' || kind === 'vacant' ? absentScore : pins;
    return { kind, bowler, pins, entry, basis, score, handicap: basis ? this.handicapFor(basis.average) : 0 };
  }

  closeNight(): void {
    for (const [bowler, games] of this.tonight) {
      if (!bowler) continue;
      const handicap = this.handicapFor(this.basisOf(bowler)?.average ?? 0);
      const season = this.seasons.get(bowler) ?? { games: 0, pins: 0, highs: {} };
      const raise = (name: keyof Highs, pins: number): void => {
        season.highs[name] = Math.max(season.highs[name] ?? 0, pins);
      };
      games.forEach((pins, index) => {
        raise('game', pins);
        raise('handicapGame', pins + handicap);
        if (index < GAMES_PER_SERIES - 1) return;
        const series = sum(games.slice(index + 1 - GAMES_PER_SERIES, index + 1));
        raise('series', series);
        raise('handicapSeries', series + GAMES_PER_SERIES * handicap);
      });
      season.games += games.length;
      season.pins += sum(games);
      this.seasons.set(bowler, season);
    }
    this.tonight = new Map();
  }

  seasonOf(bowler: Bowler): BowlerSeason {
    const { games, pins, highs } = this.seasons.get(bowler) ?? { games: 0, pins: 0, highs: {} };
    const next = this.settledBasis(bowler);
    const handicap = next ? this.handicapFor(next.average) : this.rules.handicap ? undefined : 0;
    return { ...bowler, games, pins, highs, average: games > 0 ? Math.floor(pins / games) : undefined, handicap };
  }

  /** Without an established or entering average, uses tonight's games or, for an absentee, the few earlier ones. */
  private basisOf(bowler: Bowler): Basis | undefined {
    const settled = this.settledBasis(bowler);
    if (settled) return settled;
    const tonight = this.tonight.get(bowler);
    if (tonight) return basis('tonight', tonight.length, sum(tonight));
    const season = this.seasons.get(bowler);
    return season && basis('season', season.games, season.pins);
  }

  /** The average that is known before the night begins. */
  private settledBasis(bowler: Bowler): Basis | undefined {
    const { games = 0, pins = 0 } = this.seasons.get(bowler) ?? {};
    if (games >= this.rules.averageGames) return basis('season', games, pins);
    const average = bowler.enteringAverage;
    return average === undefined ? undefined : { average, source: 'entering', games, pins };
  }

  private handicapFor(average: number): number {
    const { handicap, handicapCap } = this.rules;
    return handicap ? handicapFor(average, handicap, handicapCap) : 0;
  }
}

function basis(source: Basis['source'], games: number, pins: number): Basis {
  return { average: Math.floor(pins / games), source, games, pins };
}
