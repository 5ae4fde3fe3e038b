import { rackTiles } from '../../engines/scrabble';
import { NO_DRAFT, type DraftPlay } from './draft';

/** A tile's index in the rack as it was dealt. It stays the same however the tiles are arranged. */
export type TileId = number;

/** What a player is in the middle of: laying tiles, or choosing some to exchange, and never both. */
export type PendingMove =
  | { readonly mode: 'lay'; readonly draft: DraftPlay }
  | { readonly mode: 'exchange'; readonly chosen: readonly TileId[] };

export const NO_MOVE: PendingMove = { mode: 'lay', draft: NO_DRAFT };
export const NEW_EXCHANGE: PendingMove = { mode: 'exchange', chosen: [] };

export function draftOf(move: PendingMove): DraftPlay {
  return move.mode === 'lay' ? move.draft : NO_DRAFT;
}

/** The tiles that are not on the board, in the order in which the player has arranged them. */
export function tilesInHand(move: PendingMove, rack: readonly string[], order: readonly TileId[]): TileId[] {
  return rackTiles(draftOf(move).placed).reduce<TileId[]>(
    (left, tile) => {
      const laid = left.find((id) => rack[id] === tile);
      return left.filter((id) => id !== laid);
    },
    // The order may still be that of another rack.
    [...new Set([...order.filter((id) => id < rack.length), ...rack.keys()])],
  );
}
