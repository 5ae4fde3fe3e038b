import { phrase } from '../engines/common';
import { Fonts } from './layout/fonts';
import { layOutBooklet, sheetTitle, type Booklet } from './sheets/worksheet';
import { toHtml } from './writers/html';
import { encoded, pdfUnlessLacking, type Exported, type PrintResources } from './writers/output';
import { toSvg } from './writers/svg';
import { toJson, toPlainText } from './writers/text';

export type PuzzleFormat = 'pdf' | 'html' | 'svg' | 'txt' | 'json';

export async function exportBooklet(
  booklet: Booklet,
  format: PuzzleFormat,
  resources: PrintResources,
): Promise<Exported> {
  const { paper, t, translations } = resources;
  if (format === 'txt') return encoded(toPlainText(booklet, t));
  if (format === 'json') return encoded(toJson(booklet));
  const fonts = new Fonts(resources.fonts);
  const title = booklet.title ?? sheetTitle({ ...booklet.sheets[0], number: undefined }, t);
  const pages = layOutBooklet(booklet, { paper, t, measure: fonts.measure });
  if (format === 'svg') return encoded(toSvg(title, pages));
  if (format === 'html') return encoded(toHtml(title, pages, { ...booklet, translations }, resources.player));
  return pdfUnlessLacking(title, pages, fonts, resources, (letters) =>
    phrase('The PDF font has no {0}. Export as HTML instead, and print that from a browser.', letters),
  );
}
