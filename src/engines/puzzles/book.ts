import type { Fix, Problem } from '../common';
import {
  listFixes,
  listOf,
  readLists,
  type ListRules,
  type ReadList,
  type SourceBook,
  type SourceList,
} from '../wordList';
import { enlargeFixes, resizeFix } from '../wordSearch';
import { checksFor } from './kinds';
import { PUZZLE_OPTIONS, type PuzzleOptions } from './options';

export type WordList = ReadList<PuzzleOptions>;

export interface Book {
  title?: string;
  lists: WordList[];
}

/** A file's lists with their places in it, each checked for its kind of puzzle. */
export type PuzzleBook = SourceBook<PuzzleOptions>;
export type PuzzleList = SourceList<PuzzleOptions>;

const RULES: ListRules<PuzzleOptions> = {
  options: PUZZLE_OPTIONS,
  checks: checksFor,
  // The settings always name directions, which would leave a level nothing to decide.
  defaultsFor: ({ level }, defaults) => (level ? { ...defaults, directions: undefined } : defaults),
};

export function parseBook(text: string, defaults: PuzzleOptions): Book {
  const { title, lists } = readBook(text, defaults);
  return {
    ...(title && { title }),
    lists: lists.map(({ words, options, problems }) => ({ words, options, problems })),
  };
}

/** `overrides` are options by the puzzle's index that win even over the file's. */
export function readBook(
  text: string,
  defaults: PuzzleOptions = {},
  overrides?: (index: number) => PuzzleOptions,
): PuzzleBook {
  return readLists(text, RULES, defaults, overrides);
}

/** The fixes for a problem of this book, the likeliest first. `list` is the puzzle that has it. */
export function bookFixes(book: PuzzleBook, found: Problem, list = listOf(book.lists, found)): Fix[] {
  if (found.size) return [resizeFix(book, list.section, found.size)];
  return [...(found.code === 'too-long' ? enlargeFixes(book, list, found) : []), ...listFixes(book, found)];
}
