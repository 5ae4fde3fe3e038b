import {
  clip,
  phrase,
  problem,
  tileSet,
  toCodes,
  type Phrase,
  type Problem,
  type ScoredWord,
  type TileSet,
} from '../common';
import { decodeGraph } from './file';
import { findWords, type FoundWords } from './find';
import { buildGraphs, graphHas, MAX_WORD_TILES, type Graph } from './graph';
import { rackQuery, type Query } from './query';
import { wordCoder } from './wordCoder';

export interface Lexicon {
  /** Folds case, accents and ß as the language's tiles do. */
  has(word: string): boolean;
  /** Every word that the rack can lay, in capitals and best first. `?` is a blank. */
  fromRack(rack: string): ScoredWord[];
  /** After an error, such as `damaged-lexicon`, the lexicon knows no word. `skipped-words` is a warning. */
  readonly problems: readonly Problem[];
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
  hooks(word: string): { front: string[]; back: string[] } {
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
  const codesOf = wordCoder(set);
  const skipped: string[] = [];
  function* playable(): Generator<number[]> {
    for (const word of words) {
      const codes = codesOf(word);
      if (codes && codes.length <= MAX_WORD_TILES) yield codes;
      else skipped.push(word);
    }
  }
  return { graph: buildGraphs(playable())[0], skipped };
}

export function skippedPhrase(list: string, count: number, example: string): Phrase {
  return phrase(
    'Entries of “{0}” that the tiles cannot lay were left out: {1}, such as “{2}”.',
    list,
    count,
    clip(example),
  );
}

/**
 * The words of a player's word file: the first of each line, since official lists often add a definition. In a file
 * that is all on one line, each word counts.
 */
export function wordsOfFile(text: string): string[] {
  const cell = /[^\s,;"/]+/;
  const lines = (text.match(/\S[^\r\n]*/g) ?? []).filter((line) => !line.startsWith('#'));
  if (lines.length === 1) return lines[0].match(new RegExp(cell, 'g')) ?? [];
  return lines.map((line) => cell.exec(line)?.[0]).filter((word) => word !== undefined);
}
