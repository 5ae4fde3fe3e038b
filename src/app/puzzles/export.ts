import { clip, isError, phrase, problem, UNPLACED, type Problem, type PuzzleControl } from '../../engines/common';
import { kindOf, type PuzzleBook, type PuzzleList, type SheetResult } from '../../engines/puzzles';
import { allProblems } from '../../engines/wordList';
import { lookOf } from '../../export/layout/looks';
import type { PuzzleFormat } from '../../export/puzzles';
import type { Exportable, ExportOffer } from '../exportable';
import { typefaceStyle } from '../fontFiles';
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
      const { copies, answerKey, format, gridOnly } = request;
      if (gridOnly && format !== 'svg')
        return toExportResult({ refusal: phrase('Only an SVG can have the grid alone.') });
      const making = subControl(control, 0, MAKING_SHARE);
      const make = (list: PuzzleList, each: PuzzleControl): Promise<SheetResult> => maker.make(list, host, each);
      // A class set is handed out, whatever its file is made into.
      const handout: PuzzleList = {
        ...book.lists[page],
        options: { ...book.lists[page].options, layout: 'worksheet' },
      };
      const lists = copies > 1 ? Array<PuzzleList>(copies).fill(handout) : book.lists;
      const { sheets, problems } = await (copies > 1
        ? makeClassSet(book.lists[page], copies, make, making)
        : makeSheets(lists, make, making));
      if (!sheets) return { problems };
      const options = printOptionsOf(lists[0]);
      const [{ exportBooklet, exportGrids }, { withMisfits }, resources] = await Promise.all([
        import('../../export/puzzles'),
        import('./misfits'),
        printResources(request, host, subControl(control, MAKING_SHARE, 1), lookOf(options)),
      ]);
      if (format === 'html') resources.player.style += await typefaceStyle(host, lookOf(options), book.text);
      // An ipuz file takes only the first crossword, so the one that is shown goes first.
      const ordered = format === 'ipuz' && copies === 1 ? [sheets[page], ...sheets.toSpliced(page, 1)] : sheets;
      const booklet = { title: book.title, sheets: ordered, answerKey, options };
      const exported = await (gridOnly
        ? exportGrids(booklet, resources)
        : exportBooklet(booklet, format as PuzzleFormat, resources));
      const read = copies > 1 ? [...allProblems(book), ...whichPuzzle(book, page)] : readingProblems(book);
      return withMisfits(exported, [...read, ...problems], { book, lists, host, resources, control });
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
    { format: 'docx', label: 'Word', description: phrase('to edit the title, words and clues') },
    { format: 'html', label: 'HTML', description: phrase('plays and prints in any browser, offline') },
    { format: 'svg', label: 'SVG', description: phrase('a picture for other documents') },
    ...(lists.some(({ options }) => kindOf(options).densities)
      ? [{ format: 'svg', isGridOnly: true, suffix: '-grid', label: phrase('SVG, the grid alone') } as const]
      : []),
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
