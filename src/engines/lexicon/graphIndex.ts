import { getOrCreate } from '../common';
import { ENDS_WORD, LAST_EDGE, NEXT_SHIFT, TILE_MASK, type Graph } from './graph';

/**
 * Each node's next tiles and word lengths, so that a search can prune without reading the node's edges. No tile set has
 * more than 32 kinds of tile, so a set of tiles fits the bits of one number.
 */
export class GraphIndex {
  readonly edges: Uint32Array;
  /** An edge that leads to the root. */
  readonly rootEdge: number;
  /** By node: bit `c` is set if an edge has the tile with code `c`. */
  readonly tiles: Int32Array;
  /** By node: bit `n` is set if a word ends after `n` more tiles. Longer words than any board holds are left out. */
  readonly lengths: Uint16Array;

  /** One pass is enough, as a graph stores each node after all that it leads to. */
  constructor({ edges, root }: Graph) {
    this.edges = edges;
    this.rootEdge = root << NEXT_SHIFT;
    const tiles = (this.tiles = new Int32Array(edges.length));
    const lengths = (this.lengths = new Uint16Array(edges.length));
    for (let index = 1, node = 1; index < edges.length; index++) {
      const edge = edges[index];
      tiles[node] |= 1 << (edge & TILE_MASK);
      lengths[node] |= (lengths[edge >>> NEXT_SHIFT] << 1) | (edge & ENDS_WORD ? 2 : 0);
      if (edge & LAST_EDGE) node = index + 1;
    }
  }

  /** The edge with this tile that comes after another edge, or 0 for none. */
  follow(edge: number, code: number): number {
    const node = edge >>> NEXT_SHIFT;
    const tiles = this.tiles[node];
    const bit = 1 << code;
    return tiles & bit ? this.edges[node + countBits(tiles & ((bit - 1) | 0))] | 0 : 0;
  }
}

const graphIndexes = new WeakMap<Graph, GraphIndex>();

export function graphIndexOf(graph: Graph): GraphIndex {
  return getOrCreate(graphIndexes, graph, () => new GraphIndex(graph));
}

export function countBits(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
