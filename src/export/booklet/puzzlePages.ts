// Puts each puzzle on one page, for worksheets and books alike.
import { clip, groupBy, phrase, type Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { movedBlock, stack, type Block } from '../layout/block';
import {
  bestArrangement,
  breaksWords,
  cellAlone,
  gridAlone,
  hasClues,
  listPages,
  spacedOut,
  spaceFor,
  wholeLists,
  withFoot,
  type Arrangement,
  type Figure,
} from '../layout/figure';
import { puzzlesPerPage, type Fit } from '../layout/style';
import { labelsOf, type Misfit, type PrintJob } from './booklet';
import { heading, puzzleFigure, puzzleHead, titleOf } from './parts';

/** A puzzle, measured for its page. */
export interface Measured {
  sheet: Sheet;
  head: Block;
  figure: Figure;
  /** What the head leaves of the page. */
  height: number;
}

/** A grid that the page's own size keeps small may lose this much more to its lists. */
const SHARE_OF_ALONE = 0.92;
/** In a book, grids whose cells would differ by less than this factor get the same ones. */
const SIMILAR_CELL_RATIO = 1.3;

export function measured(sheet: Sheet, { width, height }: Size, job: PrintJob): Measured {
  const head = puzzleHead(sheet, width, job);
  return { sheet, head, figure: puzzleFigure(sheet, width, job), height: height - head.height };
}

/** The puzzle on one page, if that can be done with lists of this size and cells that are large enough. */
export function arranged({ figure, height }: Measured, [size, cell]: Fit): Arrangement | undefined {
  const { grid, foot, style } = figure;
  if (!grid) {
    const room = height - spaceFor(foot);
    const mayBreakWords = size === style.tightFits.at(-1)?.[0];
    const lists = wholeLists(figure, size);
    if (lists.height > room || (!mayBreakWords && breaksWords(figure, size, figure.width))) return undefined;
    // As much space as there is room for, up to a line, stands between the instructions and the first row.
    const gap = Math.min(size, room - lists.height);
    return { cell: 0, block: () => withFoot(movedBlock(spacedOut(figure, size, room - gap), 0, gap), figure) };
  }
  const alone = cellAlone(grid, figure, height);
  if (figure.listings.length === 0) return { cell: alone, block: (chosen) => gridAlone(grid, chosen, figure) };
  const needs = Math.max(grid.minCell, Math.min(cell, alone * SHARE_OF_ALONE));
  const arrangement = bestArrangement(grid, figure, size, height, needs);
  return arrangement.cell >= needs ? arrangement : undefined;
}

/** The pages of each puzzle: one, unless it is among the misfits. All lists have one size of type, where they can. */
export async function puzzlePages(
  puzzles: readonly Measured[],
  room: Size,
  job: PrintJob,
): Promise<{ pages: Block[][]; misfits: Misfit[] }> {
  const { fits, tightFits, isBook } = job.style;
  const all = [...fits, ...tightFits];
  let shared = 0;
  const firsts: ({ step: number; arrangement: Arrangement } | undefined)[] = [];
  for (const puzzle of puzzles) {
    await job.pause();
    const first = firstFit(puzzle, all, shared);
    firsts.push(first);
    if (first) shared = Math.min(first.step, fits.length - 1);
  }
  const arrangements: (Arrangement | undefined)[] = [];
  for (const [index, first] of firsts.entries()) {
    if (first && first.step < shared) await job.pause();
    arrangements.push((first && first.step < shared && arranged(puzzles[index], fits[shared])) || first?.arrangement);
  }
  const largest = arrangements.map((arrangement) => arrangement?.cell ?? 0);
  const cells = isBook ? evenCells(puzzles, largest) : largest;
  const sizes = [...new Set(fits.slice(shared).map(([size]) => size))];
  const pages: Block[][] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const body = arrangements[index]?.block(cells[index]);
    if (!body) await job.pause();
    pages.push(body ? [stack([puzzle.head, body])] : severalPages(puzzle, sizes, room, job));
  }
  const misfits = pages.flatMap(({ length }, sheet) => (length > 1 ? misfit(puzzles[sheet], sheet, length, job) : []));
  return { pages, misfits };
}

function firstFit(
  puzzle: Measured,
  fits: readonly Fit[],
  from: number,
): { step: number; arrangement: Arrangement } | undefined {
  for (let step = from; step < fits.length; step++) {
    const arrangement = arranged(puzzle, fits[step]);
    if (arrangement) return { step, arrangement };
    // What the tightest cannot fit, no other can, and a long list is slow to lay out.
    if (step === from && !arranged(puzzle, fits[fits.length - 1])) break;
  }
  return undefined;
}

/** The grid alone, and its lists on the pages after it. */
function severalPages(
  { sheet, head, figure, height }: Measured,
  sizes: readonly number[],
  room: Size,
  job: PrintJob,
): Block[] {
  const { grid, foot } = figure;
  const labels = labelsOf(sheet, job);
  const listName = hasClues(figure) ? labels.clues : labels.wordsToFind;
  const laterHead = heading(titleOf(sheet, job), grid && listName, room.width, job);
  const later = room.height - laterHead.height;
  const [first, ...rest] = grid
    ? [gridAlone(grid, cellAlone(grid, figure, height), figure), ...listPages(figure, sizes, later, later)]
    : listPages(figure, sizes, height - spaceFor(foot), later).map((page, index) =>
        index === 0 ? withFoot(page, figure) : page,
      );
  return [stack([head, first]), ...rest.map((page) => stack([laterHead, page]))];
}

function misfit({ sheet, figure }: Measured, index: number, pageCount: number, job: PrintJob): Misfit {
  const values = [clip(titleOf(sheet, job)), pageCount, sheet.words.length] as const;
  if (puzzlesPerPage(job.options) > 1)
    return {
      sheet: index,
      why: phrase('“{0}” takes {1} parts of a page: its {2} words are too many for one.', ...values),
    };
  const why = figure.grid
    ? phrase('“{0}” takes {1} pages: the list of its {2} words leaves its grid too little room.', ...values)
    : phrase('“{0}” takes {1} pages: its {2} words are too many for one.', ...values);
  return { sheet: index, why };
}

/** Similar grids of a kind get one size of cell, so that the letters keep their size from page to page. */
function evenCells(puzzles: readonly Measured[], largest: readonly number[]): number[] {
  const cells = [...largest];
  for (const indexes of groupBy(puzzles.keys(), (index) => puzzles[index].sheet.kind).values()) {
    let shared = 0;
    for (const index of indexes.sort((a, b) => largest[a] - largest[b])) {
      if (largest[index] > shared * SIMILAR_CELL_RATIO) shared = largest[index];
      cells[index] = Math.min(largest[index], Math.max(shared, puzzles[index].figure.grid?.minCell ?? 0));
    }
  }
  return cells;
}
