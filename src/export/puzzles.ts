import { isRightToLeft } from './booklet/book';
import { hasKeys, type Booklet } from './booklet/booklet';
import { titleOf } from './booklet/parts';
import { planBooklet } from './booklet/plan';
import { Fonts } from './layout/fonts';
import { drawPages } from './layout/paper';
import { writeDocument, type Exported, type PrintResources } from './writers/output';
import { jsonPieces, plainTextPieces } from './writers/text';

export type PuzzleFormat = 'pdf' | 'html' | 'svg' | 'txt' | 'json';

export async function exportBooklet(
  booklet: Booklet,
  format: PuzzleFormat,
  resources: PrintResources,
): Promise<Exported> {
  const { sheets, options } = booklet;
  const { paper, checkpoint } = resources;
  const { language } = resources.player;
  if (format === 'json') return writePieces(jsonPieces(booklet), sheets.length, resources);
  if (format === 'txt') return writePieces(plainTextPieces(booklet, language), 2 * sheets.length, resources);

  const fonts = new Fonts(resources.fonts);
  const plan = await planBooklet(booklet, { paper, language, measure: fonts.measure, pause: () => checkpoint(0) });
  if ('refusal' in plan) return plan;
  const document = {
    title: booklet.title ?? titleOf({ ...sheets[0], number: undefined }, { language }),
    author: options?.author,
    language: sheets[0].language ?? language,
    isRightToLeft: isRightToLeft(booklet),
    bookmarks: plan.bookmarks,
    pageCount: plan.pages.length,
    pages: drawPages(plan.pages, plan.format, fonts.measure),
  };
  const play = { title: booklet.title, sheets, answerKey: hasKeys(booklet) };
  const written = await writeDocument(document, format, fonts, resources, { play });
  if ('refusal' in written) return written;
  return { ...written, warnings: [...plan.warnings, ...(written.warnings ?? [])] };
}

/** `count` only measures progress. */
async function writePieces(pieces: Iterable<string>, count: number, { checkpoint }: PrintResources): Promise<Exported> {
  const encoder = new TextEncoder();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (const piece of pieces) {
    await checkpoint(Math.min(1, chunks.length / count));
    chunks.push(encoder.encode(piece));
  }
  return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}
