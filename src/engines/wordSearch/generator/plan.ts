import type { Size, Work } from '../../common';
import { cellCount } from '../geometry';
import { classic } from './classic';
import type { Job, AttemptResult } from './job';
import { badness, search } from './search';
import { exactSizes, fittedSizes, largerSizes } from './sizes';

/** In the grid's units of effort. A core does about 30 million a second. */
const BUDGET = { normal: 80_000_000, high: 800_000_000 } as const;
const TRIAL_BUDGET = 4_000_000;
/** A list shorter than this has fewer layouts to try, and gives up sooner. */
const FULL_BUDGET_WORDS = 24;
/** Only made-up lists fit at a higher density, and those fit at once. */
const HOPELESS_DENSITY = 1.6;
/** How many sizes a fitted grid tries for one without flaws. */
const MOST_FLAWED_SIZES = 3;

/** Finds a layout, in the size that was asked for or in one that suits. Where there is none, it finds a size that works. */
export function* plan(job: Job): Work<AttemptResult & { suggestion?: Size }> {
  const { width, height } = job.options;
  const outcome = width && height ? yield* attempt(job, { width, height }, true) : yield* fit(job);
  if (outcome.isComplete) return outcome;
  for (const size of largerSizes(job, outcome.grid.size)) {
    if ((yield* attempt(job, size, false)).isComplete) return { ...outcome, suggestion: size };
  }
  return outcome;
}

function* fit(job: Job): Work<AttemptResult> {
  const isClassic = job.options.placement === 'classic';
  for (const size of job.message.length > 0 && !isClassic ? exactSizes(job) : []) {
    const outcome = yield* silently(search(job, size, TRIAL_BUDGET, true));
    if (outcome.isComplete && outcome.flaws.length === 0) return outcome;
  }
  const sizes = [...fittedSizes(job)];
  const complete: AttemptResult[] = [];
  for (const size of sizes) {
    const isLast = size === sizes.at(-1);
    const outcome = yield* attempt(job, size, isLast && complete.length === 0);
    if (outcome.isComplete) complete.push(outcome);
    else if (isLast && complete.length === 0) return outcome;
    if (complete.at(-1)?.flaws.length === 0 || complete.length === (isClassic ? 1 : MOST_FLAWED_SIZES)) break;
  }
  return complete.reduce((best, next) => (badness(next.flaws) < badness(best.flaws) ? next : best));
}

function attempt(job: Job, size: Size, hasFullBudget: boolean): Work<AttemptResult> {
  const { placement, effort = 'normal', shape } = job.options;
  if (placement === 'classic') return classic(job, size);
  if (!hasFullBudget) return silently(search(job, size, TRIAL_BUDGET));
  const isHopeless = job.letters + job.message.length > HOPELESS_DENSITY * cellCount(shape, size);
  const share = Math.min(1, job.words.length / FULL_BUDGET_WORDS);
  return search(job, size, Math.max(TRIAL_BUDGET, BUDGET[effort] * (isHopeless ? 0.05 : share * share)));
}

/** A trial's progress says nothing about the whole. */
function* silently<T>(work: Work<T>): Work<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield;
  }
}
