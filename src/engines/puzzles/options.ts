import type { OptionSpec } from '../common';
import { LIST_OPTIONS } from '../wordList';
import { WORD_SEARCH_OPTIONS, type WordSearchOptions } from '../wordSearch';

export type PuzzleOptions = WordSearchOptions;

/** Every option of a word list. Reading, completion, hover help and fixes all come from this table. */
export const PUZZLE_OPTIONS: readonly OptionSpec<PuzzleOptions>[] = [...LIST_OPTIONS, ...WORD_SEARCH_OPTIONS];
