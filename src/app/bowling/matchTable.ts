// One side of a match as the panel shows it, game by game.
import {
  pinsWithHandicap,
  pointsLabel,
  type Award,
  type League,
  type LineupGame,
  type ScoredSide,
  type TeamScore,
} from '../../engines/bowling';
import { groupBy, sum, type Phrase } from '../../engines/common';
import {
  explainAverage,
  explainAward,
  explainDifference,
  explainHandicap,
  explainPoints,
  explainUnbowled,
} from './explanations';

type Rules = League['rules'];

export interface Explained {
  readonly text: string;
  /** The sentences that say how it came about. */
  readonly why?: readonly Phrase[];
  /** Whether it is points that were won, or a game that won some. */
  readonly isWon?: boolean;
}

interface BowlerRow {
  /** Absent for a vacancy. */
  readonly name?: string;
  readonly replaces?: string;
  readonly average: Explained;
  readonly handicap: Explained;
  readonly games: readonly (Explained & { readonly kind?: LineupGame['kind'] })[];
  readonly series?: number;
  /** Present where single bowlers win points. */
  readonly points?: string;
}

export interface TeamColumn {
  readonly scratch: number;
  readonly handicap: Explained;
  readonly total: number;
  /** The scratch pins that earn the points, where there is no opponent. */
  readonly target?: number;
  readonly points?: Explained;
}

export interface SideTable {
  readonly team: string;
  /** Absent until the match gives points. */
  readonly points?: Explained;
  /** Absent where there are none. */
  readonly unearned?: string;
  readonly hasForfeited: boolean;
  readonly rows: readonly BowlerRow[];
  /** For each game, and last for all of them. */
  readonly totals: readonly TeamColumn[];
}

export function sideTable(side: ScoredSide, other: ScoredSide | undefined, rules: Rules): SideTable {
  const { team, points, hasForfeited, games, series, awards } = side;
  const opposing = other?.hasForfeited ? undefined : other;
  const column = (score: TeamScore, game?: number): TeamColumn => {
    const own = awards.filter((award) => !award.single && award.game === game);
    const why = game === undefined ? undefined : explainDifference(score, opposing?.games.at(game), rules);
    return {
      scratch: score.scratch,
      handicap: explained(score.handicap, hasForfeited ? undefined : why),
      total: pinsWithHandicap(score),
      target: own.at(0)?.target,
      points: own.length > 0 ? { ...explained(labelOf(own), ...own.map(explainAward)), isWon: isWon(own) } : undefined,
    };
  };
  return {
    team: team.name,
    points: points && explained(pointsLabel(points.won), explainPoints(side)),
    unearned: points?.unearned ? pointsLabel(points.unearned) : undefined,
    hasForfeited,
    rows: bowlerRows(side, rules),
    totals: [...games.map(column), column(series)],
  };
}

function bowlerRows({ places, games, awards }: ScoredSide, rules: Rules): BowlerRow[] {
  const singles = awards.filter(({ single }) => single);
  return places.flatMap(({ owner, slots }) =>
    Array.from(
      groupBy(slots, ({ bowler }) => bowler),
      ([bowler, own]): BowlerRow => {
        const [first] = own;
        const scores = own.flatMap(({ score }) => score ?? []);
        const won = singles.filter(({ single }) => single && own.includes(single));
        return {
          name: bowler?.name,
          replaces: bowler === owner ? undefined : owner?.name,
          average: explained(first.basis?.average ?? '–', first.basis && explainAverage(first.basis, first, rules)),
          handicap: explained(first.basis ? first.handicap : '–', explainHandicap(first, rules)),
          games: games.map((_, game) => {
            const slot = slots.at(game);
            const contests = won.filter((award) => award.game === game);
            return slot && slot.bowler === bowler ? gameCell(slot, contests, rules) : { text: '' };
          }),
          series: scores.length > 0 ? sum(scores) : undefined,
          points: singles.length > 0 ? labelOf(won) : undefined,
        };
      },
    ),
  );
}

function gameCell(slot: LineupGame, awards: readonly Award[], rules: Rules): BowlerRow['games'][number] {
  const { kind, score } = slot;
  const text = score ?? (kind === 'out' ? '–' : '…');
  return { ...explained(text, explainUnbowled(slot, rules), ...awards.map(explainAward)), kind, isWon: isWon(awards) };
}

function explained(text: string | number, ...sentences: (Phrase | undefined)[]): Explained {
  const why = sentences.filter((sentence) => sentence !== undefined);
  return { text: String(text), why: why.length > 0 ? why : undefined };
}

function labelOf(awards: readonly Award[]): string {
  return pointsLabel(sum(awards.map(({ points }) => points)));
}

function isWon(awards: readonly Award[]): boolean {
  return awards.some(({ points }) => points > 0);
}
