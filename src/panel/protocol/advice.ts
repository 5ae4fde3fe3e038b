// What a game and a position share.
import type { BestPlays } from '../../app/game/advice';
import type { Phrase } from '../../engines/common';

export interface AdviceView {
  /** The best moves, or why there are none. */
  readonly advice?: BestPlays | Phrase;
  /** From 0 to 1, while better advice is being worked out. */
  readonly adviceProgress?: number;
  /** The word list in use, if the text picked it by name; or the one that it names, if that is not loaded. */
  readonly wordList: { readonly name?: string; readonly missing?: string };
}

export type HistoryMessage = { readonly type: 'undo' } | { readonly type: 'redo' };

export interface AdviceMessage {
  readonly type: 'lookAhead' | 'cancelLookAhead' | 'chooseWords' | 'copyCgp';
}
