import { phrase, type Phrase, type Problem, type PuzzleControl, type ShowMode } from '../common';
import { CROSSWORD_CHECKS, generateCrossword, toCrosswordSheet, type CrosswordSheet } from '../crossword';
import { SCRAMBLE_CHECKS, toMatchingSheet, toScrambleSheet, type MatchingSheet, type ScrambleSheet } from '../scramble';
import type { Word, WordChecks } from '../wordList';
import {
  generatePuzzle,
  toWordSearchSheet,
  wordSearchChecks,
  type Level,
  type WordSearchOptions,
  type WordSearchSheet,
} from '../wordSearch';
import { missingClues, missingPairs } from './clues';
import { withGrid, withoutGrid, type Made, type Maker } from './make';

/** A puzzle of any kind, as it is shown, played and printed. */
export type Sheet = WordSearchSheet | CrosswordSheet | ScrambleSheet | MatchingSheet;
export type KindName = Sheet['kind'];
export type SheetResult = Made<Sheet>;

type KindOptions = WordSearchOptions & { kind?: KindName };
/** `size` is written for `width` and `height`. */
type OptionName = keyof WordSearchOptions | 'size';

export type Densities = Record<'roomy' | 'full' | 'most', number>;

interface PuzzleKind {
  label: Phrase;
  /** The options of a control or a setting that apply to it, in the order of its controls. */
  options: readonly OptionName[];
  /** Values that its controls do not offer. */
  omittedChoices?: Partial<Record<OptionName, readonly string[]>>;
  /** What its solver is given where the list has no `show`, by how many of the words have a clue. */
  defaultShow(clues: 'none' | 'some' | 'all', level: Level | undefined): ShowMode;
  /** For a kind with a grid, in letters to cells: as full as still looks good, as is fair, and as can be reached. */
  densities?: (level: Level | undefined) => Densities;
  /** Its words are scrambled whatever `show` says, and one that cannot be is left out. */
  isAlwaysScrambled?: boolean;
  /** The exports that not every kind has. */
  exports?: readonly ('ipuz' | 'copyGrid')[];
  checks?(options: WordSearchOptions): WordChecks;
  /** In place of the warning for each word that lacks a clue where clues are shown. */
  checkClues?(words: readonly Word[]): Problem[];
  make: Maker<Sheet>;
}

const SPELLING = ['case', 'accents', 'phrases'] as const;

export const DEFAULT_KIND: KindName = 'word-search';

/** Every kind of puzzle that a list can become. */
export const KINDS: Readonly<Record<KindName, PuzzleKind>> = {
  'word-search': {
    label: phrase('Word Search'),
    options: ['level', 'size', 'directions', 'shape', 'show', ...SPELLING, 'placement', 'effort'],
    defaultShow: (clues, level) =>
      clues === 'none' ? 'words' : clues === 'some' || level === 'easy' ? 'both' : 'clues',
    densities: (level) => ({ roomy: level === 'easy' ? 0.55 : 0.68, full: 0.72, most: 1 }),
    exports: ['copyGrid'],
    checks: wordSearchChecks,
    make: withGrid(generatePuzzle, toWordSearchSheet),
  },
  crossword: {
    label: phrase('Crossword'),
    options: ['level', 'show', ...SPELLING],
    defaultShow: (clues, level) => (clues === 'none' ? 'words' : level === 'easy' ? 'both' : 'clues'),
    densities: () => ({ roomy: 0.44, full: 0.54, most: 0.58 }),
    exports: ['ipuz'],
    checks: () => CROSSWORD_CHECKS,
    make: withGrid(generateCrossword, toCrosswordSheet),
  },
  scramble: {
    label: phrase('Scramble'),
    options: ['level', 'show', ...SPELLING],
    omittedChoices: { show: ['none'] },
    defaultShow(clues, level) {
      if (level === 'easy') return clues === 'none' ? 'words' : 'both';
      return clues === 'none' || level === 'hard' ? 'scrambled' : 'clues';
    },
    isAlwaysScrambled: true,
    checks: () => SCRAMBLE_CHECKS,
    make: withoutGrid(toScrambleSheet),
  },
  matching: {
    label: phrase('Matching'),
    options: SPELLING,
    defaultShow: () => 'both',
    checkClues: missingPairs,
    make: withoutGrid(toMatchingSheet, missingPairs),
  },
};

export function kindOf({ kind = DEFAULT_KIND }: { kind?: KindName }): PuzzleKind {
  return KINDS[kind];
}

export function takesOption(puzzle: { kind?: KindName }, name: OptionName): boolean {
  return kindOf(puzzle).options.includes(name);
}

/** The list's own `show`, or else its kind's default. */
export function showOf(words: readonly Word[], options: KindOptions): ShowMode {
  if (options.show && takesOption(options, 'show')) return options.show;
  const clues = words.filter(({ clue }) => clue).length;
  return kindOf(options).defaultShow(clues === 0 ? 'none' : clues < words.length ? 'some' : 'all', options.level);
}

export function checksFor(options: KindOptions): WordChecks {
  const kind = kindOf(options);
  const own = kind.checks?.(options);
  return {
    ...own,
    together: (words) => [
      ...(own?.together?.(words) ?? []),
      ...(kind.checkClues?.(words) ?? missingClues(words, showOf(words, options))),
    ],
  };
}

export function makeSheet(words: readonly Word[], options: KindOptions, control: PuzzleControl): Promise<SheetResult> {
  const { make, isAlwaysScrambled = false } = kindOf(options);
  const presentation = {
    showFor: (used: readonly Word[]) => showOf(used, options),
    isAlwaysScrambled,
    marksFirstLetters: options.level === 'easy' && takesOption(options, 'level'),
  };
  return make(words, options, presentation, control);
}
