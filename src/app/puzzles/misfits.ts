// What to do about a puzzle that its page is too small for. Each remedy is tried before it is offered.
import {
  groupBy,
  isLeftToPage,
  newSeed,
  phrase,
  problem,
  sizeOfGrid,
  type Edit,
  type Fix,
  type Phrase,
  type Problem,
  type PuzzleControl,
} from '../../engines/common';
import {
  paperSize,
  showOf,
  takesOption,
  type PuzzleBook,
  type PuzzleList,
  type PuzzleOptions,
  type Sheet,
} from '../../engines/puzzles';
import { hasOption, setOptions, splitList } from '../../engines/wordList';
import { writeSize } from '../../engines/wordSearch';
import type { Misfit } from '../../export/booklet/booklet';
import { planBooklet } from '../../export/booklet/plan';
import { labelsFor } from '../../export/labels';
import { Fonts } from '../../export/layout/fonts';
import type { Exported, PrintResources } from '../../export/writers/output';
import type { ExportResult } from '../exportable';
import type { Host } from '../host';
import { toExportResult } from '../printing';
import { PuzzleMaker } from './maker';
import { printOptionEdits, printOptionsOf } from './printOptions';

/** From small to large. A suggestion comes from the list in the same units as the user's paper. */
const PAPERS_IN_INCHES = ['6x9in', '7x10in', '8.5x11in', '11x17in'];
const METRIC_PAPERS = ['A5', 'B5', 'A4', 'A3'];
const POSTERS = ['11x17in', 'A3'];
/** The later misfits of a file are only fitted to their pages, since each trial is a search. */
const MAX_ADVISED = 8;
/** A list is split into as few puzzles as will do, with one of these numbers of words at most in each. */
const WORDS_IN_A_PART = [60, 40, 30, 24, 18, 14, 10, 7, 5];

/** A fix, and what a terminal says in its place. */
interface Remedy extends Fix {
  hint: Phrase;
}

/** The puzzle of a list, if it fits its page. */
type Trial = (list: PuzzleList, changes: PuzzleOptions) => Promise<Sheet | undefined>;

/** What was printed. `lists` has the list of each sheet. */
interface Printing {
  book: PuzzleBook;
  lists: readonly PuzzleList[];
  host: Host;
  resources: PrintResources;
  control: PuzzleControl;
}

/** As `toExportResult`, with a problem for each list whose puzzle is too large for its page. */
export async function withMisfits(
  exported: Exported,
  found: readonly Problem[],
  printing: Printing,
): Promise<ExportResult> {
  const result = toExportResult(exported, found);
  if (!exported.misfits?.length) return result;
  const problems = await misfitProblems(exported.misfits, !result.bytes, printing);
  return result.bytes ? { ...result, problems: [...result.problems, ...problems] } : { problems };
}

async function misfitProblems(misfits: readonly Misfit[], isRefused: boolean, printing: Printing): Promise<Problem[]> {
  const { book, lists, host, resources, control } = printing;
  const fonts = new Fonts(resources.fonts);
  const trial: Trial = async (list, changes) => {
    const changed = { ...list, options: { ...list.options, ...changes } };
    const { sheet } = await new PuzzleMaker().make(changed, host, { signal: control.signal });
    const plan =
      sheet &&
      (await planBooklet({ sheets: [sheet], answerKey: false, options: printOptionsOf(changed) }, fonts, resources));
    return plan && !('refusal' in plan) && plan.misfits.length === 0 ? sheet : undefined;
  };
  const problems: Problem[] = [];
  for (const [list, [{ why }]] of groupBy(misfits, ({ sheet }) => lists[sheet])) {
    const remedies = await fitToPage(book, list, trial);
    if (remedies.length === 0 && problems.length < MAX_ADVISED)
      remedies.push(
        ...(await changeOptions(book, list, resources.paper, trial)),
        ...(await split(book, list, host, trial)),
      );
    const text = phrase('{0} {1}', why, remedies.at(0)?.hint ?? phrase('Take fewer or shorter words.'));
    const at = list.section.heading ?? list.words[0];
    const found = isRefused ? problem('error', 'cannot-print', at, text) : problem('warning', 'check-print', at, text);
    problems.push({ ...found, fixes: remedies });
  }
  return problems;
}

/** For a grid whose size was set, or whose seed was saved for another page or by an earlier version. */
async function fitToPage(book: PuzzleBook, list: PuzzleList, trial: Trial): Promise<Remedy[]> {
  const { width, height, seed: saved } = list.options;
  const hasSize = takesOption(list.options, 'size') && (width ?? height) !== undefined;
  const seed = saved === undefined || isLeftToPage(saved) ? undefined : newSeed(saved);
  const sheet = (hasSize || seed) && (await trial(list, { width: undefined, height: undefined, seed: seed ?? saved }));
  if (!sheet || !('cells' in sheet)) return [];
  // A size from a setting or from the panel gives way only to a line that differs from the default.
  const isWritten = [book.sections[0], list.section].some((each) =>
    ['size', 'width', 'height'].some((name) => hasOption(each, name)),
  );
  const values = { ...(hasSize && { size: isWritten ? 'auto' : writeSize(sizeOfGrid(sheet)) }), ...(seed && { seed }) };
  return [
    {
      ...remedy(phrase('Fit the grid to the page'), values, setOptions(book, list.section, values)),
      titleForAll: phrase('Fit every grid to its page'),
    },
  ];
}

async function changeOptions(book: PuzzleBook, list: PuzzleList, usualPaper: string, trial: Trial): Promise<Remedy[]> {
  const { layout, paper = usualPaper, perPage = 1 } = list.options;
  const remedies: Remedy[] = [];
  const first = async <T>(values: readonly T[], changes: (value: T) => PuzzleOptions): Promise<T | undefined> => {
    for (const value of values) if (await trial(list, changes(value))) return value;
    return undefined;
  };

  const count = await first(
    ([2, 1] as const).filter((each) => each < perPage),
    (each) => ({ perPage: each }),
  );
  if (count)
    remedies.push(
      remedy(
        phrase('Print {0} on a page', count),
        { perPage: String(count) },
        printOptionEdits(book, 'perPage', String(count)),
      ),
    );

  const hasWordBank = takesOption(list.options, 'show') && showOf(list.words, list.options) === 'both';
  if (hasWordBank && (await trial(list, { show: 'clues' })))
    remedies.push(
      remedy(phrase('Leave out the word bank'), { show: 'clues' }, setOptions(book, list.section, { show: 'clues' })),
    );

  const papers = (/in$|^L/.test(paper) ? PAPERS_IN_INCHES : METRIC_PAPERS).filter(
    (each) => paperSize(each).height > paperSize(paper).height && !(layout === 'book' && POSTERS.includes(each)),
  );
  const larger = await first(papers, (each) => ({ paper: each }));
  if (larger)
    remedies.push(remedy(phrase('Print on {0}', larger), { paper: larger }, printOptionEdits(book, 'paper', larger)));
  return remedies;
}

async function split(book: PuzzleBook, list: PuzzleList, host: Host, trial: Trial): Promise<Remedy[]> {
  const { words, options } = list;
  const title = options.title ?? labelsFor(options.language, host.language)[options.kind ?? 'word-search'];
  for (const count of new Set(WORDS_IN_A_PART.map((most) => Math.ceil(words.length / most)))) {
    const parts = count > 1 ? splitList(book, list, count, title) : undefined;
    let fits = parts !== undefined;
    for (const part of parts?.words ?? []) fits &&= (await trial({ ...list, words: part }, {})) !== undefined;
    if (parts && fits)
      return [
        {
          title: phrase('Split it into {0} puzzles', count),
          hint: phrase('It fits as {0} puzzles.', count),
          edits: parts.edits,
        },
      ];
  }
  return [];
}

function remedy(title: Phrase, values: Readonly<Record<string, string | undefined>>, edits: Edit[]): Remedy {
  const lines = Object.entries(values).map(([name, value = '']) => `“${name}: ${value}”`);
  return { title, edits, hint: phrase('It fits with {0}.', lines.join(', ')) };
}
