import type { GameAction, MoveAction } from '../../app/game/actions';
import type { Review } from '../../app/game/review';
import type { GameSnapshot } from '../../app/game/snapshot';
import type { AdviceMessage, AdviceView, HistoryMessage } from './advice';
import type { Notice } from './viewParts';

export interface GameSource {
  readonly version: 1;
  readonly uri: string;
  /** An offset into the document, or `AT_THE_END`. */
  readonly cursor: number;
}

export interface GameView extends Omit<GameSnapshot, 'advice'>, AdviceView {
  /** Of the document. */
  readonly version: number;
  /** Changes when a turn is added or taken back and when a request is refused, but not with a rack. */
  readonly turnKey: string;
  readonly notices: readonly Notice[];
  readonly review?: Review;
  /** From 0 to 1, while a review is being made. */
  readonly reviewProgress?: number;
  /** Why the last request was not carried out. */
  readonly refusal?: string;
}

/** A request that writes holds only for the `turnKey` of the view that it was made in. */
export type GameMessage =
  | { readonly type: 'step'; readonly step: number }
  | { readonly type: 'player'; readonly player: number }
  | AdviceMessage
  | HistoryMessage
  | { readonly type: 'hint' | 'cancelReview' }
  | { readonly type: 'review'; readonly think?: boolean }
  | { readonly type: 'act'; readonly turnKey: string; readonly action: GameAction }
  /** Makes the move in place of an earlier turn, in a copy of the game. */
  | { readonly type: 'vary'; readonly turnKey: string; readonly step: number; readonly action: MoveAction };

export interface GameProtocol {
  view: GameView;
  message: GameMessage;
  source: GameSource;
  stored: GameSource;
}
