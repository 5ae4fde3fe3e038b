import type { TileSet } from '../../common';
import { readStart, type Board } from '../board';
import { readWord } from '../record/letters';
import { layWord, withTiles } from '../record/placement';
import type { Move } from './types';

/** A new board, with a move on it that was found for the old one. */
export function withMove(board: Board, { at, word }: Move, set: TileSet): Board {
  const start = readStart(at);
  const play = start && layWord(board, start, readWord(word, set), set);
  return play && 'placed' in play ? withTiles(board, play.placed) : board;
}
