import type { Phrase } from '../engines/common';
import type { Sheet } from '../engines/puzzles';
import type { Booklet, Plan } from './booklet/booklet';
import { drawPicture } from './booklet/picture';
import { planBooklet } from './booklet/plan';
import type { Page } from './layout/drawing';
import { Fonts } from './layout/fonts';
import { drawPage } from './layout/paper';
import { Outlines } from './writers/outlines';
import type { PrintResources } from './writers/output';
import { svgWriter } from './writers/svg';

export interface PagePicture {
  svg: string;
  /** What it says outside its grids, for a screen reader. */
  text: string;
}

/** The pages of a booklet, from the drawings that its PDF is made of. */
export interface Preview extends Pick<Plan, 'starts' | 'bookmarks' | 'warnings'> {
  pageCount: number;
  /** The side on which the first page is bound, in a book. */
  binding?: 'left' | 'right';
  /** `index` is 0-based. */
  picture(index: number): PagePicture;
}

export async function previewBooklet(
  booklet: Booklet,
  resources: PrintResources,
): Promise<Preview | { refusal: Phrase }> {
  const fonts = new Fonts(resources.fonts);
  const plan = await planBooklet(booklet, fonts, resources);
  if ('refusal' in plan) return plan;
  const { pages, format, starts, bookmarks, warnings } = plan;
  return {
    pageCount: pages.length,
    binding: format.binding,
    starts,
    bookmarks,
    warnings,
    picture: (index) => pictureOf(drawPage(pages[index], index, format, fonts.measure), fonts),
  };
}

/** One puzzle alone, for slides and other documents. */
export function puzzlePicture(sheet: Sheet, { fonts: files, player }: PrintResources): PagePicture {
  const fonts = new Fonts(files);
  return pictureOf(drawPicture(sheet, fonts, player.language), fonts);
}

function pictureOf(page: Page, fonts: Fonts): PagePicture {
  // A browser need not have the font, so all text that the font can show is drawn as shapes.
  const writer = svgWriter('', new Outlines(fonts, true));
  writer.add(page);
  const lines = page.drawings.flatMap((drawing) => (drawing.kind === 'text' ? drawing.text : []));
  return { svg: new TextDecoder().decode(writer.finish()), text: lines.join(' ') };
}
