import { isError, type Problem, type PuzzleControl } from '../../engines/common';
import type { LookName, PuzzleBook, PuzzleList, SheetResult } from '../../engines/puzzles';
import { lookOf, LOOKS } from '../../export/layout/looks';
import type { Preview } from '../../export/preview';
import type { ExportRequest } from '../exportable';
import { readFonts } from '../fontFiles';
import type { Host } from '../host';
import { printResources, subControl } from '../printing';
import { readingProblems } from './check';
import { makeSheets } from './exportSheets';
import { PuzzleMaker } from './maker';
import { printOptionsOf } from './printOptions';

/** Lays out the pages that a PDF of a file would have. After an edit, it makes only the puzzles that changed. */
export class Previewer {
  private readonly makers: (PuzzleMaker | undefined)[] = [];

  /** There is no preview where a problem is an error. */
  async preview(
    book: PuzzleBook,
    request: Omit<ExportRequest, 'format' | 'copies'>,
    host: Host,
    control: PuzzleControl,
  ): Promise<{ preview?: Preview; problems: Problem[] }> {
    const read = readingProblems(book);
    if (read.some(isError)) return { problems: read };
    const make = (list: PuzzleList, making: PuzzleControl): Promise<SheetResult> =>
      (this.makers[book.lists.indexOf(list)] ??= new PuzzleMaker()).make(list, host, making);
    const { sheets, problems } = await makeSheets(book.lists, make, subControl(control, 0, 0.8));
    if (!sheets) return { problems };
    const options = printOptionsOf(book.lists[0]);
    const [{ previewBooklet }, { withMisfits }, resources] = await Promise.all([
      import('../../export/preview'),
      import('./misfits'),
      printResources(request, host, subControl(control, 0.8, 1), lookOf(options)),
    ]);
    const preview = await previewBooklet(
      { title: book.title, sheets, answerKey: request.answerKey, options },
      resources,
    );
    const printing = { book, lists: book.lists, host, resources, control };
    if ('refusal' in preview) return withMisfits(preview, [], printing);
    return {
      preview,
      problems: (await withMisfits({ ...preview, bytes: new Uint8Array() }, [...read, ...problems], printing)).problems,
    };
  }
}

/** A small SVG of each look under its name, by the look's value. */
export async function lookPictures(
  names: readonly (readonly [look: string, name: string])[],
  host: Host,
): Promise<Record<string, string>> {
  const { lookPicture } = await import('../../export/preview');
  const pictures = (names as [LookName, string][]).map(
    async ([look, name]) => [look, lookPicture(look, name, await readFonts(host, LOOKS[look])).svg] as const,
  );
  return Object.fromEntries(await Promise.all(pictures));
}
