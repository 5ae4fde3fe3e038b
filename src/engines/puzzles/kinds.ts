import type { PuzzleControl } from '../common';
import type { Word, WordChecks } from '../wordList';
import {
  generatePuzzle,
  toWordSearchSheet,
  wordSearchChecks,
  type PuzzleProblem,
  type WordSearchSheet,
} from '../wordSearch';
import type { PuzzleOptions } from './options';

/** A puzzle of any kind, as it is shown, played and printed. */
export type Sheet = WordSearchSheet;

export interface SheetResult {
  /** Absent where a problem is an error. */
  sheet?: Sheet;
  /** At the indexes of the words. */
  problems: PuzzleProblem[];
}

export interface PuzzleKind {
  checks(options: PuzzleOptions): WordChecks;
  make(words: readonly Word[], options: PuzzleOptions, control: PuzzleControl): Promise<SheetResult>;
}

/** Every kind of puzzle that a list can become. */
export const KINDS: Record<Sheet['kind'], PuzzleKind> = {
  'word-search': {
    checks: wordSearchChecks,
    async make(words, options, control) {
      const { puzzle, problems } = await generatePuzzle(
        words.map(({ text }) => text),
        options,
        control,
      );
      return { sheet: puzzle && toWordSearchSheet(puzzle, options), problems };
    },
  },
};

export function kindOf(): PuzzleKind {
  return KINDS['word-search'];
}
