import type { Edit, Problem } from '../../engines/common';

/** A problem as the panel lists it. Its span is in the document. */
export interface Notice extends Pick<Problem, 'severity' | 'message' | 'start' | 'end'> {
  /** 1-based. Absent where there is no document to jump to. */
  readonly line?: number;
  /** Shown as buttons. */
  readonly fixes: readonly { readonly title: string; readonly version: number; readonly edits: readonly Edit[] }[];
}
