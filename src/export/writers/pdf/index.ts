import { round, type PageWriter, type PrintDocument } from '../../layout/drawing';
import { writeBookmarks } from './bookmarks';
import { PdfFile, ref, textString, type Id } from './file';
import type { Painter } from './painter';

/** The same pages give the same bytes: no date or random number goes in. */
export function pdfWriter(document: PrintDocument, painter: Painter): PageWriter {
  const file = new PdfFile();
  const [tree, resources] = [file.reserve(), file.reserve()];
  const pages: Id[] = [];
  return {
    add(page) {
      const content = file.stream(painter.paint(page));
      const size = `/MediaBox[0 0 ${round(page.width)} ${round(page.height)}]`;
      pages.push(
        file.dictionary(`/Type/Page/Parent ${ref(tree)}${size}/Resources ${ref(resources)}/Contents ${ref(content)}`),
      );
    },
    finish() {
      const { title, author, language, isRightToLeft, isForPress, bookmarks = [] } = document;
      const fonts = Array.from(painter.embedded.values(), (font) => `/${font.name} ${ref(font.writeTo(file))}`);
      file.dictionary(`/Font<<${fonts.join('')}>>`, resources);
      file.dictionary(`/Type/Pages/Count ${pages.length}/Kids[${pages.map(ref).join(' ')}]`, tree);
      const root = `/Type/Catalog/Pages ${ref(tree)}`;
      if (isForPress)
        return file.close(file.dictionary(root + (isRightToLeft ? '/ViewerPreferences<</Direction/R2L>>' : '')));
      const catalog = [
        root,
        `/ViewerPreferences<</DisplayDocTitle true${isRightToLeft ? '/Direction/R2L' : ''}>>`,
        language ? `/Lang${textString(language)}` : '',
        bookmarks.length > 0 ? `/Outlines ${ref(writeBookmarks(file, bookmarks, pages))}/PageMode/UseOutlines` : '',
      ];
      const info = `/Title${textString(title)}${author ? `/Author${textString(author)}` : ''}/Creator(Wordlane)`;
      return file.close(file.dictionary(catalog.join('')), file.dictionary(info));
    },
  };
}
