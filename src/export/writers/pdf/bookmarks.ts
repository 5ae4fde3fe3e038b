import type { Bookmark } from '../../layout/drawing';
import { ref, textString, type Id, type PdfFile } from './file';

/** Writes the tree of bookmarks, with every branch open, and returns its root. */
export function writeBookmarks(file: PdfFile, bookmarks: readonly Bookmark[], pages: readonly Id[]): Id {
  /** Returns the parent's entries that lead to these. */
  const writeLevel = (siblings: readonly Bookmark[], parent: Id): string => {
    if (siblings.length === 0) return '';
    const ids = siblings.map(() => file.reserve());
    siblings.forEach(({ title, page, children = [] }, index) => {
      const previous = index > 0 ? `/Prev ${ref(ids[index - 1])}` : '';
      const next = index + 1 < ids.length ? `/Next ${ref(ids[index + 1])}` : '';
      const entries = `/Title${textString(title)}/Dest[${ref(pages[page])}/Fit]/Parent ${ref(parent)}${previous}${next}`;
      file.dictionary(entries + writeLevel(children, ids[index]), ids[index]);
    });
    return `/First ${ref(ids[0])}/Last ${ref(ids[ids.length - 1])}/Count ${count(siblings)}`;
  };
  const root = file.reserve();
  return file.dictionary(`/Type/Outlines${writeLevel(bookmarks, root)}`, root);
}

function count(bookmarks: readonly Bookmark[]): number {
  return bookmarks.reduce((sum, { children = [] }) => sum + 1 + count(children), 0);
}
