import type { Fix, Problem, Span } from '../../common';
import type { SourceBook } from '../types';

/** Text that can be read in two ways. Its problem says which reading was taken, and its fixes offer the other. */
export interface Ambiguity {
  problem: Problem;
  /** An error inside this span has the same cause, so it is reported instead of `problem`, and gets these fixes. */
  covers: Span;
  /** For formatting and sorting: lines from this offset on move only as a whole, and those above stay in place. */
  rowsFrom?: number;
  fixes(book: SourceBook): Fix[];
  /** Fixes that keep the reading that was taken, and silence the problem. */
  dismissals?(book: SourceBook): Fix[];
}
