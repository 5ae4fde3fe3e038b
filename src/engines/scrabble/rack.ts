/** A blank on a rack. Once laid, it is the small letter that it stands for. */
export const BLANK = '?';

/**
 * The tiles of a rack, in capitals. A rack can hold a C beside an H, so a tile of two letters stands in brackets:
 * `A[CH]E?` is four tiles, and `ACHE?` five.
 */
export function readRack(text: string): string[] {
  const tiles = text.normalize('NFC').match(/\[\p{L}+\]|[\p{L}?]/gu) ?? [];
  return tiles.map((tile) => tile.replace(/[[\]]/g, '').toUpperCase());
}

export function writeTiles(tiles: readonly string[]): string {
  return tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join('');
}

export function isLaidBlank(tile: string): boolean {
  return tile !== tile.toUpperCase();
}

/** What a tile of the board was on its rack. */
export function onRack(tile: string): string {
  return isLaidBlank(tile) ? BLANK : tile;
}

export function rackTiles(placed: readonly { tile: string }[]): string[] {
  return placed.map(({ tile }) => onRack(tile));
}

/** The tiles that are left when each of `taken` has been removed once. */
export function without(tiles: readonly string[], taken: readonly string[]): string[] {
  const left = [...tiles];
  for (const tile of taken) {
    const index = left.indexOf(tile);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
