import { sum } from '../../common';
import type { LeagueRules } from '../options';
import type { Averages } from './averages';
import type { Lineups, Night, ScoredMatch, ScoredSide, Standing, Team, TeamScore } from './types';

export function scoreMatch({ written, sides, state }: Lineups, averages: Averages, rules: LeagueRules): ScoredMatch {
  const count = sides.flatMap(({ places }) => places).reduce((most, { slots }) => Math.max(most, slots.length), 0);
  const scored = sides.map(({ team, places: lineup }): ScoredSide => {
    const places = lineup.map(({ owner, slots }) => ({ owner, slots: slots.map((slot) => averages.score(slot)) }));
    const games = Array.from({ length: count }, (_, game): TeamScore => {
      const slots = places.flatMap((place) => (place.slots.at(game)?.score === undefined ? [] : place.slots[game]));
      return {
        scratch: sum(slots.map(({ score = 0 }) => score)),
        handicap: sum(slots.map(({ handicap }) => handicap)),
      };
    });
    const series = {
      scratch: sum(games.map(({ scratch }) => scratch)),
      handicap: sum(games.map(({ handicap }) => handicap)),
    };
    return { team, places, games, series };
  });
  if (state === 'finished' && scored.length === 2) {
    const [home, away] = scored;
    home.games.forEach((game, index) => award(game, away.games[index], rules.gamePoints));
    award(home.series, away.series, rules.pinPoints);
  }
  return { written, sides: scored, state };
}

function award(home: TeamScore, away: TeamScore, points: number): void {
  home.points = (points * (1 + Math.sign(pinsWithHandicap(home) - pinsWithHandicap(away)))) / 2;
  away.points = points - home.points;
}

export function pinsWithHandicap({ scratch, handicap }: TeamScore): number {
  return scratch + handicap;
}

export function pointsWon({ games, series }: ScoredSide): number {
  return sum([...games, series].map(({ points = 0 }) => points));
}

/** The leader first. A bye adds nothing. */
export function standingsAfter(nights: readonly Night[], teams: readonly Team[]): Standing[] {
  const table = new Map(teams.map((team) => [team, { name: team.name, won: 0, lost: 0, pins: 0, scratchPins: 0 }]));
  for (const { state, sides } of nights.flatMap(({ matches }) => matches)) {
    if (state !== 'finished' || sides.length < 2) continue;
    sides.forEach((side, index) => {
      const standing = table.get(side.team);
      if (!standing) return;
      standing.won += pointsWon(side);
      standing.lost += pointsWon(sides[1 - index]);
      standing.pins += pinsWithHandicap(side.series);
      standing.scratchPins += side.series.scratch;
    });
  }
  return [...table.values()].sort((a, b) => b.won - a.won || b.pins - a.pins);
}

/** As standings sheets write them: `2½`. */
export function pointsLabel(points: number): string {
  const whole = Math.floor(points);
  const part = ['', '¼', '½', '¾'][(points - whole) * 4];
  return `${whole === 0 && part ? '' : whole}${part}`;
}
