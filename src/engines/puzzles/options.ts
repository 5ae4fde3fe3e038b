import { choiceOption, lenient, phrase, type OptionSpec } from '../common';
import { LIST_OPTIONS } from '../wordList';
import { WORD_SEARCH_OPTIONS, type WordSearchOptions } from '../wordSearch';
import { PRINT_OPTIONS, type PrintOptions } from './printOptions';

export const KIND_NAMES = ['word-search', 'crossword', 'scramble', 'matching'] as const;
export type KindName = (typeof KIND_NAMES)[number];

export interface PuzzleOptions extends WordSearchOptions, PrintOptions {
  /** What the list becomes: a word search by default. */
  kind?: KindName;
}

/** Every option of a word list. Reading, completion, hover help and fixes all come from this table. */
export const PUZZLE_OPTIONS: readonly OptionSpec<PuzzleOptions>[] = [
  ...LIST_OPTIONS,
  lenient(choiceOption('kind', KIND_NAMES, phrase('The kind of puzzle that the list becomes.'))),
  ...WORD_SEARCH_OPTIONS,
  ...PRINT_OPTIONS,
];
