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
import { puzzlesPerPage } from '../../export/layout/style';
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
/** Each trial is a search, so the later misfits of a file are only fitted to their pages or given larger ones. */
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
  const found = Array.from(
    groupBy(misfits, ({ sheet }) => lists[sheet]),
    ([list, [{ why }]]) => ({ list, why, remedies: [] as Remedy[] }),
  );
  for (const { list, remedies } of found) remedies.push(...(await fitToPage(book, list, trial)));
  const unfitted = found.filter(({ remedies }) => remedies.length === 0);
  const larger = await largerPaper(
    unfitted.map(({ list }) => list),
    resources.paper,
    trial,
  );
  for (const [index, { list, remedies }] of unfitted.entries()) {
    if (index < MAX_ADVISED)
      remedies.push(...(await fewerOnPage(book, list, trial)), ...(await dropWordBank(book, list, trial)));
    if (larger.takes.has(list))
      remedies.push(
        remedy(
          phrase('Print on {0}', larger.paper),
          { paper: larger.paper },
          printOptionEdits(book, 'paper', larger.paper),
        ),
      );
    if (index < MAX_ADVISED) remedies.push(...(await split(book, list, host, trial)));
  }
  return found.map(({ list, why, remedies }) => {
    const text = phrase('{0} {1}', why, remedies.at(0)?.hint ?? phrase('Take fewer or shorter words.'));
    const at = list.section.heading ?? list.words[0];
    return {
      ...problem(isRefused ? 'error' : 'warning', isRefused ? 'cannot-print' : 'check-print', at, text),
      fixes: remedies,
    };
  });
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

async function fewerOnPage(book: PuzzleBook, list: PuzzleList, trial: Trial): Promise<Remedy[]> {
  for (const count of [2, 1] as const) {
    if (count >= puzzlesPerPage(list.options) || !(await trial(list, { perPage: count }))) continue;
    const perPage = String(count);
    return [remedy(phrase('Print {0} on a page', count), { perPage }, printOptionEdits(book, 'perPage', perPage))];
  }
  return [];
}

async function dropWordBank(book: PuzzleBook, list: PuzzleList, trial: Trial): Promise<Remedy[]> {
  const { words, options, section } = list;
  // What was chosen in the panel would win over the new line.
  const isChosen = options.show && !hasOption(section, 'show') && !hasOption(book.sections[0], 'show');
  const hasWordBank = takesOption(options, 'show') && showOf(words, options) === 'both';
  if (isChosen || !hasWordBank || !(await trial(list, { show: 'clues' }))) return [];
  return [remedy(phrase('Leave out the word bank'), { show: 'clues' }, setOptions(book, section, { show: 'clues' }))];
}

/** A file has one paper: the smallest that takes all those of the lists that any takes. */
async function largerPaper(
  lists: readonly PuzzleList[],
  usual: string,
  trial: Trial,
): Promise<{ paper: string; takes: Set<PuzzleList> }> {
  const { layout, paper = usual } = lists.at(0)?.options ?? {};
  let papers = (/in$|^L/.test(paper) ? PAPERS_IN_INCHES : METRIC_PAPERS).filter(
    (each) => paperSize(each).height > paperSize(paper).height && !(layout === 'book' && POSTERS.includes(each)),
  );
  const takes = new Set<PuzzleList>();
  for (const [index, list] of lists.entries()) {
    if (index - takes.size === MAX_ADVISED) break;
    let at = 0;
    while (at < papers.length && !(await trial(list, { paper: papers[at] }))) at++;
    if (at === papers.length) continue;
    papers = papers.slice(at);
    takes.add(list);
  }
  return { paper: papers[0], takes };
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
