import { giveWay, phrase, problem, type Problem, type PuzzleControl } from '../../engines/common';
import type { PuzzleList, Sheet, SheetResult } from '../../engines/puzzles';
import { UNPLACED } from '../host';
import { stage } from '../printing';
import type { PuzzleMaker } from './maker';

/** How many seeds a class set may try for each puzzle that it needs. */
const SEEDS_PER_COPY = 3;

export interface Sheets {
  /** Absent where a problem is an error. */
  sheets?: Sheet[];
  problems: Problem[];
}

/** A puzzle from each list, numbered if there are several. */
export async function makeSheets(
  lists: readonly PuzzleList[],
  maker: PuzzleMaker,
  control: PuzzleControl,
): Promise<Sheets> {
  const sheets: Sheet[] = [];
  const problems: Problem[] = [];
  for (const list of lists) {
    const made = await makeNext(list, maker, control, sheets.length, lists.length);
    problems.push(...made.problems);
    if (!made.sheet) return { problems };
    sheets.push(made.sheet);
  }
  return { sheets, problems };
}

/** So many different puzzles from one list. The first is the list's own. */
export async function makeClassSet(
  list: PuzzleList,
  copies: number,
  maker: PuzzleMaker,
  control: PuzzleControl,
): Promise<Sheets> {
  const { sheet: first, problems } = await makeNext(list, maker, control, 0, copies);
  if (!first) return { problems };
  const byLayout = new Map([[layoutOf(first), first]]);
  for (let variant = 2; byLayout.size < copies && variant <= copies * SEEDS_PER_COPY; variant++) {
    const options = { ...list.options, seed: `${first.seed}-${variant}` };
    const { sheet, problems: found } = await makeNext({ ...list, options }, maker, control, byLayout.size, copies);
    if (!sheet || byLayout.has(layoutOf(sheet))) continue;
    byLayout.set(layoutOf(sheet), sheet);
    problems.push(...found);
  }
  if (byLayout.size === copies) return { sheets: [...byLayout.values()], problems };
  const text = phrase(
    'Only {0} different grids were found. Make the grid larger, or the class set smaller.',
    byLayout.size,
  );
  return { problems: [problem('error', 'too-few-grids', UNPLACED, text)] };
}

async function makeNext(
  list: PuzzleList,
  maker: PuzzleMaker,
  control: PuzzleControl,
  done: number,
  wanted: number,
): Promise<SheetResult> {
  await giveWay();
  const { sheet, problems } = await maker.make(list, stage(control, done / wanted, (done + 1) / wanted));
  control.signal?.throwIfAborted();
  return { sheet: sheet && { ...sheet, number: wanted > 1 ? done + 1 : undefined }, problems };
}

/** Two copies differ only if their answers do. Other filler alone would let neighbours copy. */
function layoutOf({ words }: Sheet): string {
  return JSON.stringify(words);
}
