import { isError, phrase } from '../../engines/common';
import type { PuzzleBook } from '../../engines/puzzles';
import { allProblems } from '../../engines/wordList';
import type { PuzzleFormat } from '../../export/puzzles';
import type { Exportable, ExportOffer } from '../exportable';
import { printResources, stage, toExportResult } from '../printing';
import { makeClassSet, makeSheets } from './exportSheets';
import { PuzzleMaker } from './maker';

/** The share of the progress that making the puzzles takes. Writing the pages takes the rest. */
const MAKING_SHARE = 0.4;

/** A file's puzzles. A class set is made from the one on `page`. */
export function exportablePuzzles(book: PuzzleBook, page = 0, maker = new PuzzleMaker()): Exportable {
  const obstacle = allProblems(book).find(isError);
  return {
    offers: offers(),
    hasAnswerKey: true,
    obstacle,
    async render(request, host, control) {
      if (obstacle) return { problems: [obstacle] };
      const { copies, answerKey, format } = request;
      const making = stage(control, 0, MAKING_SHARE);
      const { sheets, problems } = await (copies > 1
        ? makeClassSet(book.lists[page], copies, maker, making)
        : makeSheets(book.lists, maker, making));
      if (!sheets) return { problems };
      const [{ exportBooklet }, resources] = await Promise.all([
        import('../../export/puzzles'),
        printResources(request, host, stage(control, MAKING_SHARE, 1)),
      ]);
      const booklet = { title: book.title, sheets, answerKey };
      return toExportResult(await exportBooklet(booklet, format as PuzzleFormat, resources), [
        ...allProblems(book),
        ...problems,
      ]);
    },
  };
}

function offers(): (ExportOffer & { format: PuzzleFormat })[] {
  return [
    { format: 'pdf', label: 'PDF', description: phrase('a worksheet to print') },
    {
      format: 'pdf',
      isClassSet: true,
      suffix: '-class',
      label: phrase('PDF class set…'),
      description: phrase('a different grid for each pupil'),
    },
    { format: 'html', label: 'HTML', description: phrase('plays and prints in any browser, offline') },
    { format: 'svg', label: 'SVG', description: phrase('a picture for other documents') },
    { format: 'txt', suffix: '-puzzle', label: phrase('Plain text') },
    { format: 'json', label: 'JSON', description: phrase('for programs') },
  ];
}
