/**
 * A word graph (DAWG) in one typed array. A node is a run of edges in the order of their tiles, and an edge is
 *
 *     bits 0-5: the tile's code   6: a word ends here   7: the node's last edge   8-31: the next node, or 0 for none
 */
export interface Graph {
  readonly edges: Uint32Array;
  readonly root: number;
}

export const TILE_MASK = 0x3f;
export const ENDS_WORD = 0x40;
export const LAST_EDGE = 0x80;
export const NEXT_SHIFT = 8;

/** The most tiles in a word of a graph. */
export const MAX_WORD_TILES = 64;

export function graphHas({ edges, root }: Graph, codes: ArrayLike<number>, length = codes.length): boolean {
  let node = root;
  let edge = 0;
  for (let i = 0; i < length; i++) {
    if (node === 0) return false;
    edge = edges[node];
    while ((edge & TILE_MASK) !== codes[i]) {
      if (edge & LAST_EDGE) return false;
      edge = edges[++node];
    }
    node = edge >>> NEXT_SHIFT;
  }
  return (edge & ENDS_WORD) !== 0;
}

/**
 * The smallest graph of each list of words, a word being its tile codes. Nodes with the same edges are stored once, in
 * one array for all the graphs, and each after the nodes that it leads to.
 */
export function buildGraphs(...lists: Iterable<readonly number[]>[]): Graph[] {
  const edges = [0];
  const stored = new Map<string, number>();

  const node = (sorted: readonly string[], from: number, to: number, depth: number): number => {
    if (from === to) return 0;
    const own: number[] = [];
    while (from < to) {
      const code = sorted[from].charCodeAt(depth);
      const ends = sorted[from].length === depth + 1;
      let next = from;
      while (next < to && sorted[next].charCodeAt(depth) === code) next++;
      const child = node(sorted, ends ? from + 1 : from, next, depth + 1);
      own.push(code | (ends ? ENDS_WORD : 0) | (next === to ? LAST_EDGE : 0) | (child << NEXT_SHIFT));
      from = next;
    }
    const key = own.join();
    const index = stored.get(key) ?? edges.push(...own) - own.length;
    stored.set(key, index);
    return index;
  };

  const roots = lists.map((words) => {
    const keys = new Set<string>();
    for (const codes of words) if (codes.length <= MAX_WORD_TILES) keys.add(String.fromCharCode(...codes));
    return node([...keys].sort(), 0, keys.size, 0);
  });
  const shared = Uint32Array.from(edges);
  return roots.map((root) => ({ edges: shared, root }));
}
