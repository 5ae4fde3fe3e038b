import type { PositionAction } from '../../app/position/actions';
import type { BoardWord, Position } from '../../engines/scrabble';
import type { AdviceMessage, AdviceView, HistoryMessage } from './advice';
import type { Notice } from './viewParts';

export interface PositionSource {
  readonly version: 1;
  readonly uri: string;
}

export interface PositionView extends Position, AdviceView {
  /** Of the document. */
  readonly uri: string;
  readonly version: number;
  readonly notices: readonly Notice[];
  /** False while a part of the text cannot be read. */
  readonly isEditable: boolean;
  readonly unknownWords: readonly BoardWord[];
  /** The bag and the opponent's rack. */
  readonly unseen: readonly string[];
  readonly inBag: number;
  /** Why the last request was not carried out. */
  readonly refusal?: string;
}

/** With a `version`, an action holds for that version of the document alone. */
export type PositionMessage =
  AdviceMessage | HistoryMessage | { readonly type: 'act'; readonly action: PositionAction; readonly version?: number };

export interface PositionProtocol {
  view: PositionView;
  message: PositionMessage;
  source: PositionSource;
  stored: PositionSource;
}
