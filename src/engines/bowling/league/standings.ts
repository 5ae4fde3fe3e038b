import { phrase, type Phrase } from '../../common';
import { pinsWithHandicap } from './points';
import type { League, Night, ScoredMatch, Standing, Team } from './types';

/** The leader first. A playoff adds nothing, and neither does a bye that gives no points. */
function standingsOf(nights: readonly Night[], teams: readonly Team[]): Standing[] {
  const table = new Map(teams.map((team) => [team, { team, won: 0, lost: 0, unearned: 0, pins: 0, scratchPins: 0 }]));
  for (const match of nights.flatMap(({ matches }) => matches)) {
    if (isPlayoff(match)) continue;
    for (const { team, points, hasForfeited, series } of match.sides) {
      const standing = table.get(team);
      if (!standing || !points) continue;
      standing.won += points.won;
      standing.lost += points.lost;
      standing.unearned += points.unearned;
      if (hasForfeited) continue;
      standing.pins += pinsWithHandicap(series);
      standing.scratchPins += series.scratch;
    }
  }
  return [...table.values()].sort((a, b) => b.won - a.won || b.pins - a.pins);
}

interface SegmentStandings {
  title?: string;
  /** The title, or else what it is called without one. */
  label: Phrase;
  standings: Standing[];
  /** The playoffs in it between teams that are level on points at its top. */
  tieBreaks: ScoredMatch[];
  /** Its leader, who has lost none of those. Absent until it has points. */
  winner?: Team;
}

/** The season's standings as of a night, by default the last, and those of each segment that had begun by then. */
export function standingsAsOf(
  { nights, segments, teams }: League,
  night?: Night,
): { season: Standing[]; segments: SegmentStandings[] } {
  const counted = night ? nights.slice(0, nights.indexOf(night) + 1) : nights;
  const isCounted = new Set(counted);
  const begun = night ? segments.slice(0, segments.findIndex((each) => each.nights.includes(night)) + 1) : segments;
  return {
    season: standingsOf(counted, teams),
    segments: begun.map(({ title, nights: own }, index) => ({
      title,
      label: title ? phrase('{0}', title) : segmentLabel(index + 1, segments.length),
      ...rankSegment(
        own.filter((each) => isCounted.has(each)),
        teams,
      ),
    })),
  };
}

function rankSegment(nights: readonly Night[], teams: readonly Team[]): Omit<SegmentStandings, 'title' | 'label'> {
  const standings = standingsOf(nights, teams);
  const leaders = standings.flatMap(({ team, won }) => (won > 0 && won === standings[0].won ? team : []));
  const tieBreaks = nights
    .flatMap(({ matches }) => matches.filter(isPlayoff))
    .filter(({ sides }) => sides.length === 2 && sides.every(({ team }) => leaders.includes(team)));
  const losers = tieBreaks.map(loserOf);
  return { standings, tieBreaks, winner: leaders.find((team) => !losers.includes(team)) ?? leaders.at(0) };
}

/** What a segment is called that has no title, in a season of `count` segments. */
export function segmentLabel(number: number, count: number): Phrase {
  if (count !== 2) return phrase('Segment {0}', number);
  return number === 1 ? phrase('First half') : phrase('Second half');
}

export function isPlayoff({ written }: ScoredMatch): boolean {
  return written.round === 'playoff';
}

/** Of a finished match, by its points and then its pins. Undefined where both are level. */
export function loserOf({ state, sides }: ScoredMatch): Team | undefined {
  if (state !== 'finished' || sides.length < 2) return undefined;
  const [home, away] = sides.map(({ points, hasForfeited, series }) => [
    points?.won ?? 0,
    hasForfeited ? -1 : pinsWithHandicap(series),
  ]);
  const lead = home[0] - away[0] || home[1] - away[1];
  return lead === 0 ? undefined : sides[Number(lead > 0)].team;
}
