import { changeTo, phrase, problem, replace, type Edit, type Phrase, type Problem } from '../../common';
import type { TurnLine } from './types';
import { signed } from './write';

/** One player's running total, checked against the points and totals that the record gives. */
export class RunningTotal {
  total = 0;
  /** The edits that fix each earlier mistake, keyed by how far that mistake puts the written totals off. */
  private readonly editsByDifference = new Map<number, Edit[]>();
  private readonly wrongScores = new Map<TurnLine, Edit[]>();
  private isOutOfSync = false;

  /** After a line that could not be read, the next written total is taken as it stands. */
  markOutOfSync(): void {
    this.isOutOfSync = true;
  }

  /**
   * Adds a turn's points, and reports a wrong score or total. Later totals that only carry the error forward are added
   * to its fix instead of being reported, as is the withdrawal of a play with a wrong score.
   */
  addTurn(line: TurnLine, points: number, wrongScore: Phrase, withdraws?: TurnLine): Problem | undefined {
    this.total = this.isOutOfSync && line.total ? line.total.value : this.total + points;
    this.isOutOfSync &&= !line.total;
    let found: Problem | undefined;
    let edits: Edit[] | undefined;

    if (line.points && line.points.value !== points) {
      const undoesWrittenScore = withdraws?.points?.value === -line.points.value;
      edits = undoesWrittenScore ? this.wrongScores.get(withdraws) : undefined;
      if (edits) edits.push(replace(line.points, signed(points)));
      else {
        const fix = changeTo(line.points, signed(points));
        found = { ...problem('error', 'wrong-score', line.points, wrongScore), fixes: [fix] };
        this.wrongScores.set(line, (edits = fix.edits));
      }
    }
    if (!line.total) return found;

    const offBy = line.total.value - this.total;
    edits ??= this.editsByDifference.get(offBy);
    if (offBy === 0) this.editsByDifference.clear();
    else if (edits) {
      edits.push(replace(line.total, String(this.total)));
      this.editsByDifference.set(offBy, edits);
    } else {
      const fix = changeTo(line.total, String(this.total));
      const message = phrase('The total is {0}, not {1}.', this.total, line.total.value);
      found = { ...problem('error', 'wrong-total', line.total, message), fixes: [fix] };
      this.editsByDifference.set(offBy, fix.edits);
    }
    return found;
  }
}
