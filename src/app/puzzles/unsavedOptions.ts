import { findOption, readOptionValues, secondGeneration, writeOption } from '../../engines/common';
import {
  legacySeed,
  PUZZLE_OPTIONS,
  readBook,
  showOf,
  type PuzzleBook,
  type PuzzleList,
  type PuzzleOptions,
} from '../../engines/puzzles';
import { followPuzzles, identify, type PuzzleIdentity } from './identity';

/** Options by name, written as in a word list. */
export type OptionValues = Readonly<Partial<Record<string, string>>>;

/** One for each puzzle of a file, in its order. It is stored, so a change here needs a migration. */
export interface UnsavedOptions extends PuzzleIdentity {
  /** By name: what the panel's control says, and what the file said when that was chosen. */
  changes: Record<string, { value: string; written: string }>;
  /** The puzzle that the panel was last turned to. Where none is marked, that is the first. */
  isCurrent?: true;
}

/**
 * Finds each puzzle again in the file as it is now, and says where each went. The text is the truth: an option that was
 * edited there wins over its control.
 */
export function reconcile(
  before: readonly UnsavedOptions[],
  { lists }: PuzzleBook,
): { unsaved: UnsavedOptions[]; places: (number | undefined)[] } {
  const identities = lists.map(identify);
  const places = followPuzzles(before, identities);
  const unsaved = identities.map((identity, page) => {
    const earlier = places.includes(page) ? before[places.indexOf(page)].changes : {};
    const kept = Object.entries(earlier).filter(([name, { written }]) => written === writtenValue(name, lists[page]));
    return { ...identity, changes: Object.fromEntries(kept) };
  });
  return { unsaved, places };
}

/** Sets controls of one puzzle. A value that the file has anyway is no change, and neither is an absent one. */
export function withValues(
  unsaved: readonly UnsavedOptions[],
  { lists }: PuzzleBook,
  page: number,
  values: OptionValues,
): UnsavedOptions[] {
  // A level is chosen for its directions, so it replaces any that were chosen before.
  const all: OptionValues = {
    ...valuesOf(unsaved[page]),
    ...('level' in values && { directions: undefined }),
    ...values,
  };
  const isChange = (name: string): boolean => Boolean(all[name]) && all[name] !== writtenValue(name, lists[page]);
  const changes = Object.entries(all).flatMap(([name, value]) => {
    // A new level or kind changes the default of these, so even the file's own value then counts as a change.
    const isKept =
      isChange(name) ||
      (name === 'directions' && isChange('level')) ||
      (name === 'show' && (isChange('level') || isChange('kind')));
    return value && isKept ? [[name, { value, written: writtenValue(name, lists[page]) }] as const] : [];
  });
  return unsaved.with(page, { ...unsaved[page], changes: Object.fromEntries(changes) });
}

export function withoutValues(unsaved: readonly UnsavedOptions[], page: number): UnsavedOptions[] {
  return unsaved.with(page, { ...unsaved[page], changes: {} });
}

export function hasChanges({ changes }: UnsavedOptions): boolean {
  return Object.keys(changes).length > 0;
}

/** The file's puzzles as the controls have changed them. `defaults` are those that the book was read with. */
export function changedBook(book: PuzzleBook, defaults: PuzzleOptions, unsaved: readonly UnsavedOptions[]): PuzzleBook {
  if (!unsaved.some(hasChanges)) return book;
  return readBook(book.text, defaults, (page) => {
    const changes = readOptionValues(PUZZLE_OPTIONS, valuesOf(unsaved[page]));
    return changes.level ? { directions: undefined, ...changes } : changes;
  });
}

/** An option as a list would write it, its default included. */
export function writtenValue(name: string, { words, options }: PuzzleList): string {
  if (name === 'show') return showOf(words, options);
  const spec = findOption(PUZZLE_OPTIONS, name);
  return spec ? writeOption(spec, options) : '';
}

export function valuesOf({ changes }: UnsavedOptions): Record<string, string> {
  return Object.fromEntries(Object.entries(changes).map(([name, { value }]) => [name, value]));
}

/**
 * The migration from 0.1.0, which kept the controls' values by page. Each puzzle gets the seed that
 * it had, so that what was found in it is still found.
 */
export function migrateV1Overrides(
  book: PuzzleBook,
  pages: Readonly<Record<number, OptionValues | undefined>>,
): UnsavedOptions[] {
  return book.lists.reduce((unsaved, { words, options }, page) => {
    const seed = options.seed ?? legacySeed(words, options);
    return withValues(unsaved, book, page, { seed, ...pages[page] });
  }, reconcile([], book).unsaved);
}

/** The migration from 0.2.0: the puzzle that the panel showed keeps the seed that its words gave it then. */
export function migrateV2Seed(list: PuzzleList | undefined): OptionValues {
  return list && !list.options.seed ? { seed: secondGeneration(legacySeed(list.words, list.options)) } : {};
}
