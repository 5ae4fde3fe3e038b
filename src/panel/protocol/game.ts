import type { GameAction, MoveAction } from '../../app/game/actions';
import type { Review } from '../../app/game/review';
import type { GameSnapshot } from '../../app/game/snapshot';
import type { Notice } from './notice';

export interface GameSource {
  readonly version: 1;
  readonly uri: string;
  /** An offset into the document, or `AT_THE_END`. */
  readonly cursor: number;
}

export interface GameView extends GameSnapshot {
  /** Of the document. */
  readonly version: number;
  readonly notices: readonly Notice[];
  readonly review?: Review;
  /** Why the last request was not carried out. */
  readonly refusal?: string;
}

/** A request that writes holds for that version of the document alone, so a double click is one move. */
export type GameMessage =
  | { readonly type: 'step'; readonly step: number }
  | { readonly type: 'player'; readonly player: number }
  | { readonly type: 'hint' | 'review' }
  | { readonly type: 'act'; readonly version: number; readonly action: GameAction }
  /** Makes the move in place of an earlier turn, in a copy of the game. */
  | { readonly type: 'vary'; readonly version: number; readonly step: number; readonly action: MoveAction };

export interface GameProtocol {
  view: GameView;
  message: GameMessage;
  source: GameSource;
  stored: GameSource;
}
