// Finds dates whose year is wrong, as after New Year: with another year, they continue the dates beside them.
import { groupBy, phrase, problem, replace, shifted, type Problem, type ProblemList } from '../../common';
import { daysBetween } from '../notation/dates';
import type { LogDate } from './types';

/** Dates that are further apart than this, in days, do not belong to one run. */
const MAX_GAP_IN_RUN = 120;
/** The longest pause, in days, across which a corrected date still continues its neighbours. */
const MAX_PAUSE = 45;
/** A longer run is another season, or another bowler's part of the log. */
const MAX_WRONG_DATES = 10;

export function checkYears(dates: readonly LogDate[], problems: ProblemList): void {
  const written = groupBy(dates, ({ iso }) => iso);
  const runs: string[][] = [];
  // A date that comes again was judged where it first stood.
  for (const iso of written.keys()) {
    const run = runs.at(-1);
    if (run && Math.abs(daysBetween(run[run.length - 1], iso)) <= MAX_GAP_IN_RUN) run.push(iso);
    else runs.push([iso]);
  }
  const report = (run: readonly string[], years: number): void => {
    for (const iso of run) problems.addLazily('warning', () => unlikelyYear(written.get(iso) ?? [], years));
  };

  // The first date has nothing above it, so it is judged from below.
  const firstError = runs.length > 1 && runs[0].length === 1 ? yearsToAdd(runs[1].toReversed(), runs[0]) : 0;
  if (firstError) report(runs[0], firstError);
  let above = runs.at(0) ?? [];
  for (let index = 1; index < runs.length; index++) {
    const run = runs[index];
    const years = index === 1 && firstError ? 0 : yearsToAdd(above, run, runs.at(index + 1)?.[0]);
    if (years) report(run, years);
    above = years ? [above[0], ...run.map((iso) => plusYears(iso, years))] : run;
  }
}

/** The years by which `run` must move to continue the dates above it, or 0. `below` is the date that follows it. */
function yearsToAdd(above: readonly string[], run: readonly string[], below?: string): number {
  const last = above[above.length - 1];
  const isEnclosed = below !== undefined && Math.abs(daysBetween(last, below)) <= MAX_GAP_IN_RUN;
  // 1 where the log is kept oldest first, -1 where newest first, and 0 where nothing shows which.
  const direction = Math.sign(isEnclosed ? daysBetween(last, below) : daysBetween(above[0], last));
  const years = Math.round(daysBetween(run[0], last) / 365.25);
  const pause = direction * daysBetween(last, plusYears(run[0], years));
  if (direction === 0 || run.length > MAX_WRONG_DATES || !(pause >= 0 && pause <= MAX_PAUSE)) return 0;
  // A date that is in order may follow a long break, unless the other year would also keep the day of the week.
  const isInOrder = !isEnclosed && direction * years < 0;
  return isInOrder && pause % 7 !== 0 ? 0 : years;
}

function unlikelyYear(dates: readonly LogDate[], years: number): Problem {
  const [{ iso, origin, written }] = dates;
  const meant = plusYears(iso, years);
  if (iso.endsWith('-02-29') && new Date(meant).getUTCMonth() !== 1) {
    const text = phrase('The year of {0} is out of line with the dates beside it.', iso);
    return problem('warning', 'unlikely-year', shifted(written, origin), text);
  }
  const text = phrase('The year of {0} is out of line with the dates beside it. Did you mean {1}?', iso, meant);
  const edits = dates.map((date) => {
    const corrected = date.written.text.replace(iso.slice(0, 4), meant.slice(0, 4));
    return replace(shifted(date.written, date.origin), corrected === date.written.text ? meant : corrected);
  });
  const fix = {
    title: phrase('Change the year to {0}', meant.slice(0, 4)),
    titleForAll: phrase('Correct all such years'),
    edits,
  };
  return { ...problem('warning', 'unlikely-year', shifted(written, origin), text), fixes: [fix] };
}

function plusYears(iso: string, years: number): string {
  return String(Number(iso.slice(0, 4)) + years).padStart(4, '0') + iso.slice(4);
}
