import { changeTo, phrase, problem, replace, type Edit, type Phrase } from '../../common';
import type { RecordProblem, TurnLine } from './types';
import { signed } from './write';

/** One player's running total, beside the figures that the record gives for it. */
export class Ledger {
  total = 0;
  /** By how far the written totals are off, the edits of the fix for the slip that put them there. */
  private readonly slips = new Map<number, Edit[]>();
  private readonly wrongScores = new Map<TurnLine, Edit[]>();
  private isLost = false;

  /** After a line that could not be read, the next written total is taken as it stands. */
  lose(): void {
    this.isLost = true;
  }

  /**
   * Adds a turn's points, and reports a wrong figure. Later figures that only carry it on join its fix, as does the
   * withdrawal of a play with a wrong score.
   */
  enter(line: TurnLine, points: number, wrongScore: Phrase, withdraws?: TurnLine): RecordProblem | undefined {
    this.total = this.isLost && line.total ? line.total.value : this.total + points;
    this.isLost &&= !line.total;
    let found: RecordProblem | undefined;
    let edits: Edit[] | undefined;

    if (line.points && line.points.value !== points) {
      const carriesOn = withdraws?.points?.value === -line.points.value;
      edits = carriesOn ? this.wrongScores.get(withdraws) : undefined;
      if (edits) edits.push(replace(line.points, signed(points)));
      else {
        const fix = changeTo(line.points, signed(points));
        found = { ...problem('error', 'wrong-score', line.points, wrongScore), fixes: [fix] };
        this.wrongScores.set(line, (edits = fix.edits));
      }
    }
    if (!line.total) return found;

    const offBy = line.total.value - this.total;
    edits ??= this.slips.get(offBy);
    if (offBy === 0) this.slips.clear();
    else if (edits) {
      edits.push(replace(line.total, String(this.total)));
      this.slips.set(offBy, edits);
    } else {
      const fix = changeTo(line.total, String(this.total));
      const message = phrase('The total is {0}, not {1}.', this.total, line.total.value);
      found = { ...problem('error', 'wrong-total', line.total, message), fixes: [fix] };
      this.slips.set(offBy, fix.edits);
    }
    return found;
  }
}
