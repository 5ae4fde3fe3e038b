import type { Edit } from '../common';
import { setOptions, type Section, type SourceBook } from '../wordList';
import { allowedDirections, writeOption } from '../wordSearch';
import type { PuzzleOptions } from './options';

/**
 * Edits that make a section give this very puzzle anywhere. That takes every option that a setting could otherwise
 * decide, even at its default.
 */
export function pinOptions(book: SourceBook, section: Section, options: PuzzleOptions): Edit[] {
  const full: PuzzleOptions = {
    case: 'upper',
    accents: 'keep',
    placement: 'search',
    effort: 'normal',
    ...options,
    directions: options.directions ?? [...allowedDirections({})],
  };
  const optional = (['shape', 'phrases', 'seed'] as const).filter((name) => full[name]);
  const names = ['size', 'directions', 'case', 'accents', 'placement', 'effort', ...optional];
  return setOptions(book, section, Object.fromEntries(names.map((name) => [name, writeOption(name, full)])));
}
