import type { Fix, Problem, Span } from '../../common';
import type { SourceBook } from '../types';

/** A place where a text has a second reading. Its problem says which was taken, and its fixes offer the other. */
export interface Doubt {
  problem: Problem;
  /** An error in here has the same cause, so it stands in for the problem and gets its fixes. */
  covers: Span;
  /** Lines from here on move only as a whole, and those above stay where they are. */
  rowsFrom?: number;
  fixes(book: SourceBook): Fix[];
  /** Fixes that settle for the reading that was taken. */
  dismissals?(book: SourceBook): Fix[];
}
