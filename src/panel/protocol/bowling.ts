import type { BowlingDay } from '../../app/bowling/day';
import type { Span } from '../../engines/common';
import type { Notice } from './notice';

/** A text of its own, a span of a document, or a whole document. */
export interface BowlingSource {
  readonly version: 1;
  readonly text?: string;
  readonly uri?: string;
  readonly span?: Span;
  /** An offset into that text, span or document. */
  readonly cursor: number;
}

export interface BowlingView extends Omit<BowlingDay, 'problems'> {
  readonly notices: readonly Notice[];
}

export type BowlingMessage =
  { readonly type: 'roll'; readonly pins: number } | { readonly type: 'pick'; readonly start: number };

export interface BowlingProtocol {
  view: BowlingView;
  message: BowlingMessage;
  source: BowlingSource;
  stored: BowlingSource;
}
