import type { SheetBase, SheetWord } from '../common';

export interface ScrambledWord extends SheetWord {
  scramble: string[];
  /** The labels of the other listed words that have the same letters. */
  alsoFits: string[];
}

export interface ScrambleSheet extends SheetBase<ScrambledWord> {
  kind: 'scramble';
}

export interface MatchedWord extends SheetWord {
  clue: string;
}

export interface MatchingSheet extends SheetBase<MatchedWord> {
  kind: 'matching';
  /** Row `i` has `words[i]` opposite the clue of `words[order[i]]`, which is never its own. */
  order: number[];
}
