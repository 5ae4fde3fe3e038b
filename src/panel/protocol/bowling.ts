import type { BowlingDay } from '../../app/bowling/day';
import type { Span } from '../../engines/common';
import type { Notice } from './viewParts';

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
  /** The name of the file that the pad writes to. */
  readonly file?: string;
  /** Whether it is the whole of its text, so that lines can be added. */
  readonly isWhole: boolean;
  /** Whether the pad made the last edit, so that it stays when that ball has ended the game. */
  readonly isPadInUse: boolean;
}

export type BowlingMessage =
  /** `all` is a strike or a spare, whichever is possible. */
  | { readonly type: 'roll'; readonly pins: number | 'all' }
  | { readonly type: 'takeBack' }
  | { readonly type: 'addGames' }
  | { readonly type: 'addNight' }
  | { readonly type: 'columns' }
  | { readonly type: 'pick'; readonly start: number };

export interface BowlingProtocol {
  view: BowlingView;
  message: BowlingMessage;
  source: BowlingSource;
  stored: BowlingSource;
}
