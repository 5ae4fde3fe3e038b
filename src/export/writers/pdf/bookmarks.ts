import type { Bookmark } from '../../layout/drawing';
import { ref, textString, type Id, type PdfFile } from './file';

/** Writes the list of bookmarks, and returns its root. */
export function writeBookmarks(file: PdfFile, bookmarks: readonly Bookmark[], pages: readonly Id[]): Id {
  const root = file.reserve();
  const ids = bookmarks.map(() => file.reserve());
  bookmarks.forEach(({ title, page }, index) => {
    const previous = index > 0 ? `/Prev ${ref(ids[index - 1])}` : '';
    const next = index + 1 < ids.length ? `/Next ${ref(ids[index + 1])}` : '';
    file.dictionary(
      `/Title${textString(title)}/Dest[${ref(pages[page])}/Fit]/Parent ${ref(root)}${previous}${next}`,
      ids[index],
    );
  });
  return file.dictionary(
    `/Type/Outlines/First ${ref(ids[0])}/Last ${ref(ids[ids.length - 1])}/Count ${ids.length}`,
    root,
  );
}
