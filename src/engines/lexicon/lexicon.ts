import { phrase, problem, tileSet, toCodes, type Problem, type ScoredWord, type TileSet } from '../common';
import { decodeGraph } from './file';
import { findWords, type FoundWords } from './find';
import { buildGraphs, graphHas, type Graph } from './graph';
import { rackQuery, type Query } from './query';

export interface Lexicon {
  /** Folds case, accents and ß as the language's tiles do. */
  has(word: string): boolean;
  /** Every word that the rack can lay, in capitals and best first. `?` is a blank. */
  fromRack(rack: string): ScoredWord[];
  /** `damaged-lexicon` where the bytes could not be read. Such a lexicon knows no word. */
  readonly problems: readonly Problem[];
}

export interface Hooks {
  front: string[];
  back: string[];
}

/** The words of one language, from any number of graphs: the bundled one, the user's files, the user's own words. */
export class GraphLexicon implements Lexicon {
  constructor(
    readonly set: TileSet,
    readonly graphs: readonly Graph[],
    readonly problems: readonly Problem[] = [],
    /** The words that most people know, whether or not this lexicon has them. */
    readonly everyday?: Graph,
  ) {}

  has(word: string): boolean {
    const codes = toCodes(word, this.set);
    return codes !== undefined && this.graphs.some((graph) => graphHas(graph, codes));
  }

  /** Where no list says which words most people know, short words of cheap tiles are the best guess. */
  isEveryday(word: string): boolean {
    const codes = toCodes(word, this.set);
    if (!codes) return false;
    if (this.everyday) return graphHas(this.everyday, codes);
    return codes.length <= 5 && codes.every((code) => this.set.tiles[code].points <= 5);
  }

  fromRack(rack: string): ScoredWord[] {
    return this.findAll(rackQuery(rack, this.set));
  }

  findAll(query: Query): ScoredWord[] {
    return this.find(query, Infinity).best.map(({ word, points }) => ({ word, points }));
  }

  find(query: Query, limit: number): FoundWords {
    return findWords(this.graphs, this.set, query, limit);
  }

  /** The tiles that make a word when laid before this one, and those that do when laid after it. */
  hooks(word: string): Hooks {
    const codes = toCodes(word, this.set);
    const making = (join: (code: number, rest: number[]) => number[]): string[] =>
      this.set.tiles
        .filter(({ code }) => codes && this.graphs.some((graph) => graphHas(graph, join(code, codes))))
        .map(({ text }) => text);
    return { front: making((code, rest) => [code, ...rest]), back: making((code, rest) => [...rest, code]) };
  }
}

export function openLexicon(bytes: Uint8Array): GraphLexicon {
  const file = decodeGraph(bytes);
  if (file) return new GraphLexicon(tileSet(file.language), [file.graph], [], file.everyday);
  const text = phrase('The lexicon file is damaged or incomplete.');
  return new GraphLexicon(tileSet(), [], [problem('error', 'damaged-lexicon', { start: 0, end: bytes.length }, text)]);
}

/** A graph of the words that the set can lay, and the words that it cannot. */
export function packWords(words: Iterable<string>, set: TileSet): { graph: Graph; skipped: string[] } {
  const playable: number[][] = [];
  const skipped: string[] = [];
  for (const word of words) {
    const codes = toCodes(word, set);
    if (codes) playable.push(codes);
    else skipped.push(word);
  }
  return { graph: buildGraphs(playable)[0], skipped };
}

/**
 * The words of a player's word file: the first of each line, since official lists often add a definition. In a file
 * that is all on one line, each word counts.
 */
export function wordsOfFile(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const cells = (line: string): string[] => line.split(/[\s,;"/]+/).filter(Boolean);
  return lines.length === 1 ? cells(lines[0]) : lines.flatMap((line) => cells(line).slice(0, 1));
}
