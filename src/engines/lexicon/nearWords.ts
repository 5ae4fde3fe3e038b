import { nextDistanceRow, toTiles, type TileSet } from '../common';
import { ENDS_WORD, LAST_EDGE, MAX_WORD_TILES, NEXT_SHIFT, TILE_MASK, type Graph } from './graph';

/** The words that a misspelt one may stand for, in capitals, each with a cost: its edit distance, less a discount. */
export function nearWords(graphs: readonly Graph[], set: TileSet, word: string): Map<string, number> {
  const tiles = toTiles(word, set);
  if (tiles.length > MAX_WORD_TILES) return new Map();
  const maxDistance = tiles.length > 4 ? 2 : 1;
  const typed = tiles.join('');
  const costs = new Map<string, number>();
  const path: string[] = [];
  const rows = [Array.from({ length: tiles.length + 1 }, (_, column) => column)];

  const walk = (edges: Uint32Array, node: number, depth: number): void => {
    for (let edge = 0; node !== 0 && !(edge & LAST_EDGE); node++) {
      edge = edges[node];
      path[depth - 1] = set.tiles[edge & TILE_MASK].text;
      const row = (rows[depth] = nextDistanceRow(rows, path, depth, tiles));
      if (edge & ENDS_WORD && row[tiles.length] <= maxDistance) {
        const candidate = path.slice(0, depth).join('');
        costs.set(candidate, row[tiles.length] - typoDiscount(typed, candidate));
      }
      if (Math.min(...row) <= maxDistance) walk(edges, edge >>> NEXT_SHIFT, depth + 1);
    }
  };
  for (const { edges, root } of graphs) walk(edges, root, 1);
  return costs;
}

/** A discount for the commonest typos: a doubled letter, a swap, a vowel. The word's ends are seldom wrong. */
function typoDiscount(typed: string, candidate: string): number {
  const same = (form: (word: string) => string): number => (form(typed) === form(candidate) ? 1 : 0);
  return (
    0.8 * same((word) => word.replace(/(.)\1/g, '$1')) +
    0.5 * same((word) => word.split('').sort().join('')) +
    0.3 * same((word) => word.replace(/[AEIOUYÄÖÜ]/g, '')) +
    0.3 * same((word) => word.slice(0, 1)) +
    0.1 * same((word) => word.slice(-1))
  );
}
