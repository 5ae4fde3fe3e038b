import { byPosition, isError, phrase, problem } from '../../common';
import { shiftedProblem, type LogProblem } from '../notation/types';

const MAX_PROBLEMS = 500;

/** Keeps up to `MAX_PROBLEMS` problems, preferring errors, and only counts the rest. */
export class ProblemList {
  private readonly errors: LogProblem[] = [];
  private readonly others: LogProblem[] = [];
  private count = 0;
  private errorCount = 0;

  /** `earlier` is the result of another list's `toArray`, whose count of omitted problems is carried over. */
  constructor(earlier: readonly LogProblem[] = []) {
    this.add(earlier.slice(0, MAX_PROBLEMS));
    const rest = earlier.at(MAX_PROBLEMS);
    if (!rest) return;
    this.count += Number(rest.phrase.args[0]);
    if (isError(rest)) this.errorCount++;
  }

  /** `origin` is the offset from which the problems' spans count. */
  add(problems: readonly LogProblem[], origin = 0): void {
    for (const found of problems) {
      const kept = isError(found) ? this.errors : this.others;
      if (kept.length < MAX_PROBLEMS) kept.push(shiftedProblem(found, origin));
      this.count++;
      if (isError(found)) this.errorCount++;
    }
  }

  /** Calls `build` only if the problem will be kept. The problem must not be an error. */
  addLazily(build: () => LogProblem): void {
    if (this.others.length < MAX_PROBLEMS) this.others.push(build());
    this.count++;
  }

  toArray(): LogProblem[] {
    const listed = [...this.errors, ...this.others].slice(0, MAX_PROBLEMS).sort(byPosition);
    if (this.count === listed.length) return listed;
    const text = phrase('Problems not shown: {0}. They appear as you mend the others.', this.count - listed.length);
    const severity = this.errorCount > MAX_PROBLEMS ? 'error' : 'info';
    return [...listed, problem(severity, 'more-problems', listed[listed.length - 1], text)];
  }
}
