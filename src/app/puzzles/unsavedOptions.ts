import { readOptionValues } from '../../engines/common';
import { PUZZLE_OPTIONS, readBook, type PuzzleBook, type PuzzleList, type PuzzleOptions } from '../../engines/puzzles';
import { writeOption } from '../../engines/wordSearch';
import { followPuzzles, identify, type PuzzleIdentity } from './identity';

/** Options by name, written as in a word list. */
export type OptionValues = Readonly<Partial<Record<string, string>>>;

/** One for each puzzle of a file, in its order. It is stored, so a change here needs a migration. */
export interface UnsavedOptions extends PuzzleIdentity {
  /** By name: what the panel's control says, and what the file said when that was chosen. */
  changes: Record<string, { value: string; written: string }>;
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
  const changes = Object.entries({ ...valuesOf(unsaved[page]), ...values }).flatMap(([name, value]) => {
    const written = writtenValue(name, lists[page]);
    return value === undefined || value === written ? [] : [[name, { value, written }] as const];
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
  return readBook(book.text, defaults, (page) => readOptionValues(PUZZLE_OPTIONS, valuesOf(unsaved[page])));
}

/** An option as a list would write it, its default included. */
export function writtenValue(name: string, { options }: PuzzleList): string {
  return writeOption(name, { shape: 'rectangle', ...options });
}

function valuesOf({ changes }: UnsavedOptions): Record<string, string> {
  return Object.fromEntries(Object.entries(changes).map(([name, { value }]) => [name, value]));
}

/** The migration from 0.1.0, which kept the controls' values by page. */
export function fromPages(
  book: PuzzleBook,
  pages: Readonly<Record<number, OptionValues | undefined>>,
): UnsavedOptions[] {
  return book.lists.reduce(
    (unsaved, _, page) => withValues(unsaved, book, page, pages[page] ?? {}),
    reconcile([], book).unsaved,
  );
}
