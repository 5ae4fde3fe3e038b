import { phrase, slice, type Fix, type Size, type Span } from '../common';
import { setOptions, spell, type Section, type SourceBook, type SourceList } from '../wordList';
import { figureSizes } from './figures';
import { longestRun } from './geometry';
import { MAX_SIDE } from './limits';
import { writeSize } from './options';
import type { WordSearchOptions } from './types';

/** For a word that is too long: the grid that takes it, if there is one. */
export function enlargeFixes(book: SourceBook, list: SourceList<WordSearchOptions>, word: Span): Fix[] {
  const canFit = spell(slice(book.text, word), list.options).length <= MAX_SIDE;
  const size = canFit ? sizeForAll(book.text, list) : undefined;
  return size ? [resizeFix(book, list.section, size)] : [];
}

export function resizeFix(book: SourceBook, section: Section, size: Size): Fix {
  return {
    title: phrase('Enlarge the grid to {0} × {1}', size.width, size.height),
    edits: setOptions(book, section, { size: writeSize(size) }),
  };
}

const sizesForAll = new WeakMap<SourceList, Size | undefined>();

/** The smallest grid that fits all the words that are too long. Cached, since the fix of each one needs it. */
function sizeForAll(text: string, list: SourceList<WordSearchOptions>): Size | undefined {
  if (sizesForAll.has(list)) return sizesForAll.get(list);
  const { options, problems } = list;
  const lengths = problems
    .filter(({ code }) => code === 'too-long')
    .map((span) => spell(slice(text, span), options).length);
  const needed = Math.max(...lengths.filter((length) => length <= MAX_SIDE));
  const candidates =
    figureSizes({ shape: options.shape }) ??
    Array.from({ length: MAX_SIDE - needed + 1 }, (_, extra) => ({
      width: Math.max(needed + extra, options.width ?? 0),
      height: Math.max(needed + extra, options.height ?? 0),
    }));
  const size = candidates.find((candidate) => longestRun(candidate, options) >= needed);
  sizesForAll.set(list, size);
  return size;
}
