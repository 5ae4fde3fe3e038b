import type { LookName, PrintOptions, Sheet } from '../engines/puzzles';
import type { Booklet, Plan } from './booklet/booklet';
import { drawGrid, drawPicture, drawSample, pictureJob } from './booklet/picture';
import { planBooklet, type Refusal } from './booklet/plan';
import type { Page } from './layout/drawing';
import { Fonts, type FontFiles } from './layout/fonts';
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
export interface Preview extends Pick<Plan, 'starts' | 'bookmarks' | 'warnings' | 'misfits'> {
  pageCount: number;
  /** The side on which the first page is bound, in a book. */
  binding?: 'left' | 'right';
  /** `index` is 0-based. */
  picture(index: number): PagePicture;
}

export async function previewBooklet(booklet: Booklet, resources: PrintResources): Promise<Preview | Refusal> {
  const fonts = new Fonts(resources.fonts);
  const plan = await planBooklet(booklet, fonts, resources);
  if ('refusal' in plan) return plan;
  const { pages, format, starts, bookmarks, warnings, misfits } = plan;
  return {
    pageCount: pages.length,
    binding: format.binding,
    starts,
    bookmarks,
    warnings,
    misfits,
    picture: (index) => pictureOf(drawPage(pages[index], index, format, fonts.measure), fonts),
  };
}

/** One puzzle or its grid alone, for slides and other documents. */
export function puzzlePicture(
  sheet: Sheet,
  options: PrintOptions,
  isGridOnly: boolean,
  resources: PrintResources,
): PagePicture {
  const fonts = new Fonts(resources.fonts);
  const job = pictureJob(options, fonts, resources.player.language);
  return pictureOf((isGridOnly ? drawGrid(sheet, job) : undefined) ?? drawPicture(sheet, job), fonts);
}

/** A small picture to choose a look by. */
export function lookPicture(look: LookName, name: string, files: FontFiles): PagePicture {
  const fonts = new Fonts(files);
  return pictureOf(drawSample(name, pictureJob({ look }, fonts, 'en')), fonts);
}

function pictureOf(page: Page, fonts: Fonts): PagePicture {
  const writer = svgWriter('', new Outlines(fonts));
  writer.add(page);
  const lines = page.drawings.flatMap((drawing) => (drawing.kind === 'text' ? drawing.text : []));
  return { svg: new TextDecoder().decode(writer.finish()), text: lines.join(' ') };
}
