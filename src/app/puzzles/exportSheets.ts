import {
  copySeed,
  getOrCreate,
  isLeftToPage,
  newSeed,
  numberedTitle,
  phrase,
  problem,
  UNPLACED,
  yieldToEventLoop,
  type Problem,
  type PuzzleControl,
} from '../../engines/common';
import { takesOption, type PuzzleList, type Sheet, type SheetResult } from '../../engines/puzzles';
import { subControl } from '../printing';

/** How many seeds a class set may try for each puzzle that it needs. */
const SEEDS_PER_COPY = 3;

/** As a `PuzzleMaker` does it. */
type Make = (list: PuzzleList, control: PuzzleControl) => Promise<SheetResult>;

interface Sheets {
  /** Absent where a problem is an error. */
  sheets?: Sheet[];
  problems: Problem[];
}

/** A puzzle from each list, numbered if there are several. */
export async function makeSheets(lists: readonly PuzzleList[], make: Make, control: PuzzleControl): Promise<Sheets> {
  const sheets: Sheet[] = [];
  const problems: Problem[] = [];
  const numbers = new Map<string, number>();
  for (const list of lists) {
    const made = await makeNext(list, make, control, sheets.length, lists.length);
    problems.push(...made.problems);
    if (!made.sheet) return { problems };
    const number = sheets.push(made.sheet);
    // Sheets that give other help, such as clues in the place of words, are different tasks on one grid.
    const first = getOrCreate(
      numbers,
      JSON.stringify([made.sheet.kind, made.sheet.show, made.sheet.marksFirstLetters, layoutOf(made.sheet)]),
      () => number,
    );
    if (first !== number) {
      const text = phrase(
        'Puzzle {0} is the same as puzzle {1}. Shuffle one of them, or give it its own “# seed:”.',
        number,
        first,
      );
      problems.push(problem('warning', 'same-puzzle', UNPLACED, text));
    }
  }
  return { sheets, problems };
}

/** So many different puzzles from one list. The first is the list's own. */
export async function makeClassSet(
  list: PuzzleList,
  copies: number,
  make: Make,
  control: PuzzleControl,
): Promise<Sheets> {
  const { sheet: first, problems } = await makeNext(list, make, control, 0, copies);
  if (!first) return { problems };
  const byLayout = new Map([[layoutOf(first), first]]);
  for (let variant = 2; byLayout.size < copies && variant <= copies * SEEDS_PER_COPY; variant++) {
    const seed = copySeed(first.seed, variant);
    const options = { ...list.options, seed: isLeftToPage(list.options.seed) ? newSeed(seed) : seed };
    const { sheet, problems: found } = await makeNext({ ...list, options }, make, control, byLayout.size, copies);
    if (!sheet || byLayout.has(layoutOf(sheet))) continue;
    byLayout.set(layoutOf(sheet), sheet);
    problems.push(...found);
  }
  const different = [...byLayout.values()];
  if (different.length < copies) {
    // A grid with a size can be given more room. A short list has only so many crosswords, whatever one does.
    if (takesOption(first, 'size')) {
      const text = phrase(
        'Only {0} different grids were found. Make the grid larger, or the class set smaller.',
        different.length,
      );
      return { problems: [problem('error', 'too-few-grids', UNPLACED, text)] };
    }
    const text = phrase(
      'Different puzzles found: {0}. The copies repeat them in turn. More words give more.',
      different.length,
    );
    problems.push(problem('warning', 'too-few-grids', UNPLACED, text));
  }
  const once = new Map(problems.map((found) => [`${found.start} ${found.message}`, found]));
  return {
    sheets: Array.from({ length: copies }, (_, index) => asCopy(different[index % different.length], index + 1)),
    problems: [...once.values()],
  };
}

async function makeNext(
  list: PuzzleList,
  make: Make,
  control: PuzzleControl,
  done: number,
  wanted: number,
): Promise<SheetResult> {
  await yieldToEventLoop();
  const { sheet, problems } = await make(list, subControl(control, done / wanted, (done + 1) / wanted));
  return { sheet: sheet && { ...sheet, number: wanted > 1 ? done + 1 : undefined }, problems };
}

/** A copy must show its number to be matched with its key, also where the title has a number of its own. */
function asCopy(sheet: Sheet, number: number): Sheet {
  const { title } = sheet;
  return title && numberedTitle(title, number) === title
    ? { ...sheet, title: `${title} (${number})`, number: undefined }
    : { ...sheet, number };
}

/** Two copies differ only if their answers do. Other filler alone would let neighbours copy. */
function layoutOf(sheet: Sheet): string {
  return JSON.stringify([sheet.words, 'order' in sheet && sheet.order]);
}
