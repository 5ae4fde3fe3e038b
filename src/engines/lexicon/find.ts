import type { ScoredWord, TileSet } from '../common';
import { ENDS_WORD, graphHas, LAST_EDGE, MAX_WORD_TILES, NEXT_SHIFT, TILE_MASK, type Graph } from './graph';
import { Pattern } from './pattern';
import { ANY_RUN, type Query } from './query';
import { BLANK_CODE } from './racks';

export interface FoundWord extends ScoredWord {
  /** The word in capitals, with a small letter where a blank stands in. */
  marked: string;
}

export interface FoundWords {
  /** Best first; words of equal points from one graph in alphabetical order. */
  best: FoundWord[];
  /** How many words match, within the limit or not. */
  count: number;
}

/** Where a rack has several readings, each word gets the points of the one that suits it best. */
export function findWords(graphs: readonly Graph[], set: TileSet, query: Query, limit: number): FoundWords {
  const { racks = [] } = query;
  if (racks.length < 2) return findWithRack(graphs, set, query, racks.at(0), limit);
  const byWord = new Map<string, FoundWord>();
  for (const rack of racks) {
    for (const found of findWithRack(graphs, set, query, rack, Infinity).best) {
      if (found.points > (byWord.get(found.word)?.points ?? -1)) byWord.set(found.word, found);
    }
  }
  const best = [...byWord.values()].sort((a, b) => b.points - a.points || (a.word < b.word ? -1 : 1));
  return { best: best.slice(0, limit), count: best.length };
}

/** Walks the graphs along every path that the rack has the tiles for and the pattern allows. */
function findWithRack(
  graphs: readonly Graph[],
  set: TileSet,
  query: Query,
  rack: readonly number[] | undefined,
  limit: number,
): FoundWords {
  const { maxLength } = query;
  const minLength = Math.max(query.minLength, (query.isExact && rack?.length) || 0);
  const pattern = new Pattern(query.pattern ?? [ANY_RUN], set.tiles.length);
  const value = Int32Array.from(set.tiles, (tile) => tile.points);
  const held = new Int32Array(set.tiles.length).fill(rack ? 0 : MAX_WORD_TILES);
  // With a rack, the rack alone decides what is a blank.
  const usesPatternBlanks = !rack && query.pattern?.includes(BLANK_CODE);
  let blanks = 0;
  for (const code of rack ?? []) {
    if (code === BLANK_CODE) blanks++;
    else if (code >= 0) held[code]++;
  }

  const codes = new Uint8Array(MAX_WORD_TILES);
  const isBlank = new Uint8Array(MAX_WORD_TILES);
  const byPoints: (FoundWord[] | undefined)[] = [];
  const small = set.tiles.map((tile) => tile.text.toLowerCase());
  let count = 0;

  const record = (length: number, points: number): void => {
    count++;
    if (usesPatternBlanks) {
      isBlank.fill(0);
      for (const index of pattern.blanksIn(codes, length)) {
        isBlank[index] = 1;
        points -= value[codes[index]];
      }
    }
    const bucket = (byPoints[points] ??= []);
    if (bucket.length >= limit) return;
    let word = '';
    let marked = '';
    for (let i = 0; i < length; i++) {
      const { text } = set.tiles[codes[i]];
      word += text;
      marked += isBlank[i] ? small[codes[i]] : text;
    }
    bucket.push({ word, points, marked });
  };

  graphs.forEach(({ edges, root }, index) => {
    const earlier = graphs.slice(0, index);
    const walk = (node: number, depth: number, points: number, state: number): void => {
      for (let edge = 0; !(edge & LAST_EDGE); node++) {
        edge = edges[node];
        const code = edge & TILE_MASK;
        const real = held[code] > 0;
        const next = real || blanks > 0 ? pattern.step(state, code) : 0;
        if (next === 0) continue;
        const length = depth + 1;
        const sum = real ? points + value[code] : points;
        codes[depth] = code;
        isBlank[depth] = real ? 0 : 1;
        if (edge & ENDS_WORD && length >= minLength && pattern.isComplete(next)) {
          if (index === 0 || !earlier.some((graph) => graphHas(graph, codes, length))) record(length, sum);
        }
        if (edge >>> NEXT_SHIFT === 0 || length === maxLength) continue;
        if (real) held[code]--;
        else blanks--;
        walk(edge >>> NEXT_SHIFT, length, sum, next);
        if (real) held[code]++;
        else blanks++;
      }
    };
    if (root !== 0 && maxLength > 0) walk(root, 0, 0, pattern.start);
  });

  const best: FoundWord[] = [];
  for (const bucket of byPoints.reverse()) for (const found of bucket ?? []) if (best.length < limit) best.push(found);
  return { best, count };
}
