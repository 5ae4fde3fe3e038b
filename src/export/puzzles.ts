import { phrase } from '../engines/common';
import { isRightToLeft } from './booklet/book';
import { documentTitle, hasKeys, type Booklet } from './booklet/booklet';
import { titleOf } from './booklet/parts';
import { drawGrid, pictureJob } from './booklet/picture';
import { planBooklet } from './booklet/plan';
import { Fonts } from './layout/fonts';
import { drawPages } from './layout/paper';
import { toIpuz } from './writers/ipuz';
import { writeDocument, writePieces, type Exported, type PrintResources } from './writers/output';
import { jsonPieces, plainTextPieces } from './writers/text';

export type PuzzleFormat = 'pdf' | 'docx' | 'html' | 'svg' | 'txt' | 'json' | 'ipuz';

export async function exportBooklet(
  booklet: Booklet,
  format: PuzzleFormat,
  resources: PrintResources,
): Promise<Exported> {
  const { sheets, options } = booklet;
  const { language } = resources.player;
  if (format === 'ipuz') return toIpuz(booklet, language);
  if (format === 'docx') return (await import('./writers/docx')).toDocx(booklet, resources);
  if (format === 'json') return writePieces(jsonPieces(booklet), sheets.length, resources);
  if (format === 'txt') return writePieces(plainTextPieces(booklet, language), 2 * sheets.length, resources);

  const fonts = new Fonts(resources.fonts);
  const plan = await planBooklet(booklet, fonts, resources);
  if ('refusal' in plan) return plan;
  const document = {
    title: documentTitle(booklet, language),
    author: options?.author,
    // A list that names no language gets the editor's, unless it is right-to-left, which no editor language is.
    language: sheets[0].language ?? (sheets[0].rightToLeft ? undefined : language),
    isRightToLeft: isRightToLeft(booklet),
    isForPress: options?.layout === 'book',
    bookmarks: plan.bookmarks,
    pageCount: plan.pages.length,
    pages: drawPages(plan.pages, plan.format, fonts.measure),
  };
  const play = { sheets, answerKey: hasKeys(booklet) };
  const written = await writeDocument(document, format, fonts, resources, { play });
  return 'refusal' in written ? written : { ...written, warnings: plan.warnings, misfits: plan.misfits };
}

/** The puzzles' grids in one SVG, with no titles, lists or keys. */
export async function exportGrids(
  { title, sheets, options = {} }: Booklet,
  resources: PrintResources,
): Promise<Exported> {
  const fonts = new Fonts(resources.fonts);
  const job = pictureJob(options, fonts, resources.player.language);
  const pages = sheets.flatMap((sheet) => drawGrid(sheet, job) ?? []);
  if (pages.length === 0) return { refusal: phrase('This kind of puzzle has no grid.') };
  const document = { title: title ?? titleOf(sheets[0], job), pageCount: pages.length, pages };
  const written = await writeDocument(document, 'svg', fonts, resources);
  const without = sheets.length - pages.length;
  return without > 0
    ? { ...written, warnings: [phrase('Puzzles that have no grid are left out: {0}.', without)] }
    : written;
}
