import { clip, isError, phrase, problem, UNPLACED, type Problem } from '../../engines/common';
import { kindOf, type PrintOptions, type PuzzleBook, type PuzzleList } from '../../engines/puzzles';
import { allProblems } from '../../engines/wordList';
import type { PuzzleFormat } from '../../export/puzzles';
import type { Exportable, ExportOffer } from '../exportable';
import { printResources, subControl, toExportResult } from '../printing';
import { readingProblems } from './check';
import { makeClassSet, makeSheets } from './exportSheets';
import { PuzzleMaker } from './maker';
import { fileOptions, printOptionsOf } from './printOptions';

/** The share of the progress that making the puzzles takes. Writing the pages takes the rest. */
const MAKING_SHARE = 0.4;

/** A file's puzzles. A class set is made from the one on `page`. */
export function exportablePuzzles(book: PuzzleBook, page = 0, maker = new PuzzleMaker()): Exportable {
  const blockingProblem = allProblems(book).find(isError);
  return {
    offers: offers(book, page),
    hasAnswerKey: true,
    fileOptions: fileOptions(book),
    blockingProblem,
    async render(request, host, control) {
      if (blockingProblem) return { problems: [blockingProblem] };
      const { copies, answerKey, format } = request;
      const making = subControl(control, 0, MAKING_SHARE);
      const { sheets, problems } = await (copies > 1
        ? makeClassSet(book.lists[page], copies, maker, making)
        : makeSheets(book.lists, maker, making));
      if (!sheets) return { problems };
      const [{ exportBooklet }, resources] = await Promise.all([
        import('../../export/puzzles'),
        printResources(request, host, subControl(control, MAKING_SHARE, 1)),
      ]);
      // A class set is handed out, whatever its file is made into.
      const options: PrintOptions =
        copies > 1 ? { ...printOptionsOf(book.lists[page]), layout: 'worksheet' } : printOptionsOf(book.lists[0]);
      // An ipuz file takes only the first crossword, so the one that is shown goes first.
      const ordered = format === 'ipuz' && copies === 1 ? [sheets[page], ...sheets.toSpliced(page, 1)] : sheets;
      const booklet = { title: book.title, sheets: ordered, answerKey, options };
      const exported = await exportBooklet(booklet, format as PuzzleFormat, resources);
      const read = copies > 1 ? [...allProblems(book), ...whichPuzzle(book, page)] : readingProblems(book);
      return toExportResult(exported, [...read, ...problems]);
    },
  };
}

function offers({ lists }: PuzzleBook, page: number): (ExportOffer & { format: PuzzleFormat })[] {
  const isOneOfMany = lists.length > 1;
  const whole =
    printOptionsOf(lists[0]).layout === 'book'
      ? phrase('the inside of a paperback')
      : isOneOfMany
        ? phrase('all {0} worksheets, to print', lists.length)
        : phrase('a worksheet to print');
  return [
    { format: 'pdf', label: 'PDF', description: whole },
    {
      format: 'pdf',
      isClassSet: true,
      suffix: isOneOfMany ? `-${page + 1}-class` : '-class',
      label: phrase('PDF class set…'),
      description: isOneOfMany
        ? phrase('of “{0}”, a different one for each pupil', nameOf(lists[page], page))
        : phrase('a different grid for each pupil'),
    },
    { format: 'html', label: 'HTML', description: phrase('plays and prints in any browser, offline') },
    { format: 'svg', label: 'SVG', description: phrase('a picture for other documents') },
    { format: 'txt', suffix: '-puzzle', label: phrase('Plain text') },
    ...(lists.some(({ options }) => kindOf(options).exports?.includes('ipuz'))
      ? [{ format: 'ipuz', label: 'ipuz', description: phrase('for crossword apps') } as const]
      : []),
    { format: 'json', label: 'JSON', description: phrase('for programs') },
  ];
}

function whichPuzzle({ lists }: PuzzleBook, page: number): Problem[] {
  if (lists.length === 1) return [];
  const text = phrase(
    'The class set is made of “{0}”, puzzle {1} of {2}.',
    nameOf(lists[page], page),
    page + 1,
    lists.length,
  );
  return [problem('info', 'class-set', lists[page].section.heading ?? UNPLACED, text)];
}

function nameOf({ options }: PuzzleList, page: number): string {
  return clip(options.title ?? String(page + 1));
}
