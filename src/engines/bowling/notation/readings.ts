// Chooses among the readings of a text. Each notation is a strict reader, which gives a reading only where it fits.
import { isError, type Fix, type Problem } from '../../common';
import type { LineResult, Scores } from './types';

export interface Reading<T extends Scores = Scores> {
  value: T;
  /** What to say where it is taken although another is as good. A reading without one is plain, and says nothing. */
  notice?: Problem;
  /** Rewrites the text so that it has only this reading. */
  fix?: Fix;
}

/** How well a reading holds, the best first. `finished` is a whole game, ball by ball. */
const RANK = { finished: 0, valid: 1, warned: 2, impossible: 3, unreadable: 4 };

/**
 * Takes the only valid reading; of several, the first, with its notice and a fix for each; of none, the nearest to valid.
 * At least one must fit. Those after a plain reading that can be scored are never made, so an ordinary line is read once.
 */
export function choose<T extends Scores>(readings: Iterable<Reading<T> | undefined>): T {
  let best: Reading<T>[] = [];
  let bestRank = Infinity;
  for (const reading of readings) {
    if (!reading) continue;
    const rank = rankOf(reading.value);
    if (rank < bestRank) [best, bestRank] = [[reading], rank];
    else if (rank === bestRank) best.push(reading);
    if (bestRank <= RANK.warned && !best[0].notice) break;
  }
  const [{ value, notice }] = best;
  if (notice && best.length > 1 && bestRank <= RANK.valid) {
    // The others come first, since whoever looks for a fix most likely meant one of them.
    const fixes = [...best.slice(1), best[0]].flatMap(({ fix }) => fix ?? []);
    value.outcomes.findLast((outcome) => outcome.kind === 'game')?.problems.push({ ...notice, fixes });
  }
  return value;
}

function rankOf({ outcomes }: Scores): number {
  return outcomes.length === 0 ? RANK.valid : outcomes.reduce((worst, each) => Math.max(worst, rankOfOne(each)), 0);
}

function rankOfOne(outcome: LineResult): number {
  if (outcome.kind !== 'game') return outcome.kind === 'unreadable' ? RANK.unreadable : RANK.valid;
  const { problems, score, style } = outcome;
  if (problems.some(isError)) return RANK.unreadable;
  if (score.problems.length > 0) return RANK.impossible;
  if (problems.some(({ severity }) => severity === 'warning')) return RANK.warned;
  return score.complete && style !== 'total' ? RANK.finished : RANK.valid;
}
