import { tileSet, type TileSet } from '../../common';
import { readStart, type Board } from '../board';
import { readWord } from '../record/letters';
import { layWord, withTiles } from '../record/placement';
import type { PlacedTile } from '../record/types';
import type { Move } from './types';

/** The tiles that a found play puts down. */
export function placedBy({ at, word }: Move, board: Board, language: string): PlacedTile[] {
  const [start, set] = [readStart(at), tileSet(language)];
  const play = start && layWord(board, start, readWord(word, set), set);
  return play && 'placed' in play ? play.placed : [];
}

/** A copy of the board with the move played. The move must have been found for this board. */
export function withMove(board: Board, move: Move, set: TileSet): Board {
  return withTiles(board, placedBy(move, board, set.language));
}
