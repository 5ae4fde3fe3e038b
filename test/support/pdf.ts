import { getDocumentProxy } from 'unpdf';

/** Reads a PDF with PDF.js, which shares no code with the writer. Boxes are in points from the top left. */
export async function readPdf(bytes: Uint8Array) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = await Promise.all(
    Array.from({ length: document.numPages }, async (_, index) => {
      const page = await document.getPage(index + 1);
      const [, , width, height] = page.view;
      const items = (await page.getTextContent()).items.flatMap((item) =>
        'str' in item && item.str.trim()
          ? {
              text: item.str,
              x: item.transform[4],
              y: height - item.transform[5],
              width: item.width,
              size: item.height,
            }
          : [],
      );
      return { width, height, items, text: items.map(({ text }) => text).join(' ') };
    }),
  );
  await document.destroy();
  return pages;
}
