import type { Board } from '../board';
import type { GameName } from '../games';

export interface Move {
  /** Where the word starts: `8D` across, `D8` down. */
  at: string;
  /** The whole word, with the tiles that it runs through. A small letter is a blank. */
  word: string;
  points: number;
  /** What stays on the rack, in alphabetical order and with blanks last. */
  leave: string;
}

/** What the player on turn can see. */
export interface TurnPosition {
  board: Board;
  /** `?` is a blank, and a tile of two letters stands in brackets: `A[CH]E?`. */
  rack: string;
  /** 2 by default. The bag holds what is neither on the board nor on the players' racks. */
  players?: number;
  /** How many tiles the player holds, where that is known and `rack` may name fewer. */
  held?: number;
  /** `scrabble` by default. */
  game?: GameName;
  /** How often the player has exchanged so far, which Polish rules limit. */
  exchanges?: number;
}

export interface ScoredPosition extends TurnPosition {
  /** The score of the player on turn, then that of the opponent. */
  totals: [number, number];
}

/** A play, the tiles to put back, or null for a pass. */
export type AnyMove = Move | { exchange: string } | null;

export type Effort = 'normal' | 'high';
