// The match at the cursor, with how each handicap and point was worked out, and the standings as of its night.
import {
  pinsWithHandicap,
  pointsLabel,
  pointsWon,
  standingsAfter,
  type Basis,
  type League,
  type LeagueScore,
  type Log,
  type ScoredMatch,
  type ScoredSide,
  type ScoredLineupGame,
  type TeamScore,
} from '../../engines/bowling';
import { groupBy, phrase, sum, type Phrase } from '../../engines/common';
import { entryAt } from './atOffset';

const MAX_ROWS = 300;

type Rules = League['rules'];

export interface Explained {
  readonly text: string;
  readonly why?: Phrase;
}

export interface BowlerRow {
  /** Absent for a vacancy. */
  readonly name?: string;
  readonly replaces?: string;
  readonly average?: number;
  readonly handicap: Explained;
  readonly games: readonly (Explained & { readonly kind?: ScoredLineupGame['kind'] })[];
  readonly series?: number;
}

export interface SideTable {
  readonly team: string;
  /** Absent until the match gives points. */
  readonly points?: string;
  readonly hasBowled: boolean;
  readonly rows: readonly BowlerRow[];
  /** For each game, and last for all of them. */
  readonly totals: readonly (Omit<TeamScore, 'points'> & { readonly points?: Explained })[];
}

export interface LeagueNight {
  readonly date?: string;
  readonly hasHandicap: boolean;
  readonly match?: {
    readonly start: number;
    readonly state: ScoredMatch['state'];
    readonly sides: readonly SideTable[];
  };
  readonly standings: readonly { name: string; won: string; lost: string; pins: number }[];
  /** At the end of the season so far. */
  readonly bowlers: readonly (LeagueScore['bowlers'][number] & { team?: string })[];
}

/** If the cursor is above the first match, the last match bowled is shown. */
export function leagueNightAt(league: League, log: Log, cursor: number): LeagueNight {
  const { nights, rules } = league;
  const entry = entryAt(log, cursor);
  const above = log.matches.findLast(({ start }) => start <= cursor);
  const isOutside = entry && !entry.match && entry.start <= cursor && entry.start > (above?.start ?? -1);
  const bowled = nights
    .flatMap(({ matches }) => matches)
    .findLast(({ state }) => state !== 'planned' && state !== 'repeated');
  const written = isOutside ? undefined : (above ?? bowled?.written ?? log.matches.at(0));
  const night = nights.find(({ matches }) => matches.some((match) => match.written === written));
  const match = night?.matches.find((each) => each.written === written);
  return {
    date: night?.date,
    hasHandicap: rules.handicap !== undefined,
    match: match && {
      start: match.written.start,
      state: match.state,
      sides: match.sides.map((side, index) => sideTable(side, match.sides.at(1 - index), rules)),
    },
    standings: standingsAfter(night ? nights.slice(0, nights.indexOf(night) + 1) : nights, league.teams)
      .slice(0, MAX_ROWS)
      .map(({ name, won, lost, pins }) => ({ name, won: pointsLabel(won), lost: pointsLabel(lost), pins })),
    bowlers: league.bowlers.slice(0, MAX_ROWS).map(({ name, team, games, pins, average, handicap }) => ({
      name,
      team: team?.name,
      games,
      pins,
      average,
      handicap,
    })),
  };
}

function sideTable(side: ScoredSide, other: ScoredSide | undefined, rules: Rules): SideTable {
  const rows = side.places.slice(0, MAX_ROWS).flatMap(({ owner, slots }) =>
    [...groupBy(slots, ({ bowler }) => bowler)].map(([bowler, own]): BowlerRow => {
      const [{ basis, handicap }] = own;
      const scores = own.flatMap(({ score }) => score ?? []);
      return {
        name: bowler?.name,
        replaces: bowler === owner ? undefined : owner?.name,
        average: basis?.average,
        handicap: basis ? { text: String(handicap), why: explainHandicap(basis, handicap, rules) } : { text: '–' },
        games: side.games.map((_, game) =>
          slots.at(game)?.bowler === bowler && slots.at(game) ? gameCell(slots[game], rules) : { text: '' },
        ),
        series: scores.length > 0 ? sum(scores) : undefined,
      };
    }),
  );
  const against = other && [...other.games, other.series];
  return {
    team: side.team.name,
    points: side.series.points === undefined ? undefined : pointsLabel(pointsWon(side)),
    hasBowled: side.hasBowled,
    rows,
    totals: [...side.games, side.series].map((score, index) => ({
      ...score,
      points: against && explainPoints(score, against[index], side.hasBowled),
    })),
  };
}

function gameCell({ kind, score, basis }: ScoredLineupGame, { absentDeduction }: Rules): BowlerRow['games'][number] {
  const text = String(score ?? '…');
  if (kind === 'bowled' || !basis || score === undefined) return { text, kind };
  const why =
    basis.source === 'vacancy'
      ? phrase('Nobody with an average bowled here, so the vacancy score counts: {0}.', score)
      : phrase('Absent: the average of {0} less {1} is {2}.', basis.average, absentDeduction, score);
  return { text, kind, why };
}

function explainHandicap({ average, source, games, pins }: Basis, handicap: number, rules: Rules): Phrase | undefined {
  if (!rules.handicap) return undefined;
  const { percentage, base } = rules.handicap;
  const origin = {
    season: phrase('The average is {0} pins ÷ {1} games of earlier nights.', pins, games),
    tonight: phrase('With no average yet, it is this night’s {0} pins ÷ {1} games.', pins, games),
    entering: phrase('The entering average holds until there are {0} games.', rules.averageGames),
    vacancy: phrase('The vacancy score stands for the average.'),
  }[source];
  if (average >= base)
    return phrase('An average of {0} reaches the base of {1}, and gets no handicap. {2}', average, base, origin);
  return handicap === rules.handicapCap
    ? phrase('{0}% of ({1} − {2}), but at most the cap: {3}. {4}', percentage, base, average, handicap, origin)
    : phrase('{0}% of ({1} − {2}), rounded down: {3}. {4}', percentage, base, average, handicap, origin);
}

function explainPoints(own: TeamScore, other: TeamScore, hasBowled: boolean): Explained | undefined {
  if (own.points === undefined) return undefined;
  if (!hasBowled) return { text: '0', why: phrase('Nobody of this team bowled, so it gets no points.') };
  const [ours, theirs] = [own, other].map((score) =>
    score.handicap > 0 ? `${score.scratch} + ${score.handicap} = ${pinsWithHandicap(score)}` : score.scratch,
  );
  const lead = pinsWithHandicap(own) - pinsWithHandicap(other);
  const why =
    lead === 0
      ? phrase('Tied, which gives half the points: {0} against {1}.', ours, theirs)
      : lead > 0
        ? phrase('Won by {0}: {1} against {2}.', lead, ours, theirs)
        : phrase('Lost by {0}: {1} against {2}.', -lead, ours, theirs);
  return { text: pointsLabel(own.points), why };
}
