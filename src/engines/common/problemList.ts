import { phrase } from './phrase';
import { problem, shiftedProblem, type Problem, type Severity } from './problem';
import { byPosition } from './span';

const MAX_LISTED = 500;

/** Keeps up to 500 problems, the most severe ones, and only counts the rest. */
export class ProblemList {
  private readonly kept: Record<Severity, Problem[]> = { error: [], warning: [], info: [] };
  private readonly counts: Record<Severity, number> = { error: 0, warning: 0, info: 0 };

  constructor(problems: readonly Problem[] = []) {
    this.add(problems);
  }

  /** `origin` is the offset from which their spans count. The `more-problems` of another list adds its count. */
  add(problems: readonly Problem[], origin = 0): void {
    for (const found of problems) {
      if (found.count) this.counts[found.severity] += found.count;
      else this.addLazily(found.severity, () => (origin ? shiftedProblem(found, origin) : found));
    }
  }

  /** Calls `build` only if the problem may be kept. */
  addLazily(severity: Severity, build: () => Problem): void {
    if (this.kept[severity].length < MAX_LISTED) this.kept[severity].push(build());
    this.counts[severity]++;
  }

  /** In the order of the text. If any are left out, `more-problems` comes last, and is an error if one of those is. */
  toArray(): Problem[] {
    const { kept, counts } = this;
    const listed = [...kept.error, ...kept.warning, ...kept.info].slice(0, MAX_LISTED).sort(byPosition);
    const count = counts.error + counts.warning + counts.info - listed.length;
    if (count === 0) return listed;
    const text = phrase('Problems not shown: {0}. They appear as you mend the others.', count);
    const severity = counts.error > MAX_LISTED ? 'error' : 'info';
    return [...listed, { ...problem(severity, 'more-problems', listed[listed.length - 1], text), count }];
  }
}

/** As many of these problems as a person is shown. */
export function capProblems(problems: readonly Problem[]): Problem[] {
  return new ProblemList(problems.toSorted(byPosition)).toArray();
}
