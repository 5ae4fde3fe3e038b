import { isError, type Problem, type PuzzleControl } from '../../engines/common';
import type { PuzzleBook, PuzzleList } from '../../engines/puzzles';
import type { Preview } from '../../export/preview';
import type { ExportRequest } from '../exportable';
import type { Host } from '../host';
import { printResources, subControl, toExportResult } from '../printing';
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
    const make: PuzzleMaker['make'] = (list, making) =>
      (this.makers[book.lists.indexOf(list)] ??= new PuzzleMaker()).make(withoutPrinting(list), making);
    const { sheets, problems } = await makeSheets(book.lists, { make }, subControl(control, 0, 0.8));
    if (!sheets) return { problems };
    const [{ previewBooklet }, resources] = await Promise.all([
      import('../../export/preview'),
      printResources({ ...request, format: 'pdf', copies: 1 }, host, subControl(control, 0.8, 1)),
    ]);
    const options = printOptionsOf(book.lists[0]);
    const preview = await previewBooklet(
      { title: book.title, sheets, answerKey: request.answerKey, options },
      resources,
    );
    if ('refusal' in preview) return toExportResult(preview);
    const { warnings } = preview;
    return {
      preview,
      problems: toExportResult({ bytes: new Uint8Array(), warnings }, [...read, ...problems]).problems,
    };
  }
}

/** These options change no grid, so choosing another paper repeats no search. */
function withoutPrinting(list: PuzzleList): PuzzleList {
  const printing = printOptionsOf(list);
  return { ...list, options: Object.fromEntries(Object.entries(list.options).filter(([name]) => !(name in printing))) };
}
