import type { PuzzleControl } from '../common';
import { CROSSWORD_CHECKS, generateCrossword, toCrosswordSheet, type CrosswordSheet } from '../crossword';
import { SCRAMBLE_CHECKS, toMatchingSheet, toScrambleSheet, type MatchingSheet, type ScrambleSheet } from '../scramble';
import type { Word, WordChecks } from '../wordList';
import { generatePuzzle, toWordSearchSheet, wordSearchChecks, type WordSearchSheet } from '../wordSearch';
import { missingClues, missingPairs } from './clues';
import { withGrid, withoutGrid, type Made } from './make';
import type { KindName, PuzzleOptions } from './options';

/** A puzzle of any kind, as it is shown, played and printed. */
export type Sheet = WordSearchSheet | CrosswordSheet | ScrambleSheet | MatchingSheet;

export type SheetResult = Made<Sheet>;

export interface PuzzleKind {
  checks(options: PuzzleOptions): WordChecks;
  make(words: readonly Word[], options: PuzzleOptions, control: PuzzleControl): Promise<SheetResult>;
}

/** Every kind of puzzle that a list can become. */
const KINDS: Record<KindName, PuzzleKind> = {
  'word-search': {
    checks: (options) => andClues(wordSearchChecks(options), options),
    make: withGrid(generatePuzzle, toWordSearchSheet),
  },
  crossword: {
    checks: (options) => andClues(CROSSWORD_CHECKS, options),
    make: withGrid(generateCrossword, toCrosswordSheet),
  },
  scramble: { checks: (options) => andClues(SCRAMBLE_CHECKS, options), make: withoutGrid(toScrambleSheet) },
  matching: { checks: () => ({ together: missingPairs }), make: withoutGrid(toMatchingSheet, missingPairs) },
};

export function kindOf({ kind = 'word-search' }: PuzzleOptions): PuzzleKind {
  return KINDS[kind];
}

function andClues(checks: WordChecks, options: PuzzleOptions): WordChecks {
  return { ...checks, together: (words) => [...(checks.together?.(words) ?? []), ...missingClues(words, options)] };
}
