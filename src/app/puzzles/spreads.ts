import type { Preview } from '../../export/preview';

type Paging = Pick<Preview, 'pageCount' | 'binding'>;

/**
 * The pages that are seen together with one, from left to right, as 0-based indexes. A book's first and last page face
 * its cover, which is null. Loose sheets are seen one at a time.
 */
export function spreadAt(page: number, { pageCount, binding }: Paging): (number | null)[] {
  const index = Math.max(0, Math.min(page, pageCount - 1));
  if (!binding) return [index];
  const first = index % 2 === 1 ? index : index - 1;
  const pair = [first, first + 1].map((each) => (each >= 0 && each < pageCount ? each : null));
  return binding === 'right' ? pair.reverse() : pair;
}

/** The index of the puzzle that starts on a page, or else on the one that faces it. */
export function puzzleAt(page: number, preview: Paging & Pick<Preview, 'starts'>): number | undefined {
  return [page, ...spreadAt(page, preview)]
    .map((each) => preview.starts.indexOf(each ?? -1))
    .find((puzzle) => puzzle >= 0);
}

/** The pages on which a part or a puzzle starts, in order, each with one title. */
export function placesOf({ bookmarks }: Pick<Preview, 'bookmarks'>): [page: number, title: string][] {
  return [...new Map(bookmarks.map(({ page, title }) => [page, title]))];
}
