import type { Edit } from '../common';
import { hasOption, setOptions, type Section, type SourceBook } from '../wordList';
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
    directions: options.directions ?? [...allowedDirections({ level: options.level })],
  };
  const ifSet = (...names: (keyof PuzzleOptions)[]): string[] => names.filter((name) => full[name]);
  // Written out for no reason, the directions would defeat a later change of level.
  const isLeftToLevel =
    options.level && !options.directions && ![book.sections[0], section].some((each) => hasOption(each, 'directions'));
  const ofKind =
    (options.kind ?? 'word-search') === 'word-search'
      ? ['size', ...(isLeftToLevel ? [] : ['directions']), 'case', 'accents', 'placement', 'effort', ...ifSet('shape')]
      : ['case', 'accents', ...(options.kind === 'crossword' ? ['effort'] : [])];
  const names = [...ifSet('kind', 'level', 'show'), ...ofKind, ...ifSet('phrases', 'seed')];
  return setOptions(book, section, Object.fromEntries(names.map((name) => [name, writeOption(name, full)])));
}
