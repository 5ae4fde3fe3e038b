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
    const hasBowled = places.some(({ slots }) => slots.some(({ kind }) => kind === 'bowled'));
    return { team, places, hasBowled, pointsLost: 0, games, series };
  });
  if (state === 'finished' && scored.length === 2) {
    award(scored[0], scored[1], rules);
    award(scored[1], scored[0], rules);
  }
  return { written, sides: scored, state };
}

function award(side: ScoredSide, other: ScoredSide, { gamePoints, pinPoints }: LeagueRules): void {
  const compare = (own: TeamScore, theirs: TeamScore, atStake: number): void => {
    const share = side.hasBowled ? (1 + Math.sign(pinsWithHandicap(own) - pinsWithHandicap(theirs))) / 2 : 0;
    own.points = atStake * share;
    side.pointsLost += atStake - own.points;
  };
  side.games.forEach((game, index) => compare(game, other.games[index], gamePoints));
  compare(side.series, other.series, pinPoints);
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
    for (const side of sides) {
      const standing = table.get(side.team);
      if (!standing) continue;
      standing.won += pointsWon(side);
      standing.lost += side.pointsLost;
      standing.pins += pinsWithHandicap(side.series);
      standing.scratchPins += side.series.scratch;
    }
  }
  return [...table.values()].sort((a, b) => b.won - a.won || b.pins - a.pins);
}

/** As standings sheets write them: `2½`. */
export function pointsLabel(points: number): string {
  const whole = Math.floor(points);
  const part = ['', '¼', '½', '¾'][(points - whole) * 4];
  return `${whole === 0 && part ? '' : whole}${part}`;
}
