import type { TileSet } from '../../common';
import { readStart, type Board } from '../board';
import { readWord } from '../record/letters';
import { layWord, withTiles } from '../record/placement';
import type { Move } from './types';

/** A copy of the board with the move played. The move must have been found for this board. */
export function withMove(board: Board, { at, word }: Move, set: TileSet): Board {
  const start = readStart(at);
  const play = start && layWord(board, start, readWord(word, set), set);
  return play && 'placed' in play ? withTiles(board, play.placed) : board;
}
