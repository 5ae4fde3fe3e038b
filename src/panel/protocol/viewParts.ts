import type { Edit, Problem } from '../../engines/common';

/** A problem as the panel lists it. Its span is in the document. */
export interface Notice extends Pick<Problem, 'severity' | 'message' | 'start' | 'end'> {
  /** 1-based. Absent where there is no document to jump to. */
  readonly line?: number;
  /** Shown as buttons. */
  readonly fixes: readonly NoticeFix[];
}

/** Its edits hold for that version of that document alone. */
export interface NoticeFix {
  readonly title: string;
  readonly uri: string;
  readonly version: number;
  readonly edits: readonly Edit[];
}

/** An option, with each value that it offers and that value's name. */
export interface Control {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly choices: readonly (readonly [value: string, label: string])[];
}
