import { groupBy, type Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { space, stack, type Block } from '../layout/block';
import { cellAlone, gridAlone, hasClues, listPages, listsBelow, type Figure, type Grid } from '../layout/figure';
import type { PrintJob } from './booklet';
import { heading, puzzleFigure, puzzleHeading, TIGHT_CELL, titleOf } from './parts';

/** A puzzle with a grid, while its place in the book is worked out. */
interface Entry {
  index: number;
  figure: Figure;
  grid: Grid;
  head: Block;
}

/** This share of a kind's lists may be too long for the size of type that suits the rest. */
const MAX_CRAMPED_SHARE = 0.1;
/** Where more than this share of a kind's lists need the facing page, all go there, for a uniform layout. */
const FACING_SHARE = 0.25;
/** Grids whose cells would differ by less than this factor get the same ones. */
const SIMILAR_CELL_RATIO = 1.5;

/** The pages of each puzzle. Those of a kind have their grids at one height, and one size of type in their lists. */
export async function puzzlePages(sheets: readonly Sheet[], room: Size, job: PrintJob): Promise<Block[][]> {
  const pages: Block[][] = [];
  const gridded: Entry[] = [];
  for (const [index, sheet] of sheets.entries()) {
    await job.pause();
    const figure = puzzleFigure(sheet, room.width, job);
    const head = puzzleHeading(sheet, room.width, job);
    if (figure.grid) gridded.push({ index, figure, grid: figure.grid, head });
    else {
      const height = room.height - head.height;
      pages[index] = listPages(figure, job.style.ownPageSizes, height, height).map((page) => stack([head, page]));
    }
  }
  // Clues take far more room than words, so the two do not share a design.
  const designs = groupBy(gridded, ({ index, figure }) => `${sheets[index].kind} ${hasClues(figure)}`);
  for (const entries of designs.values()) {
    const top = Math.max(...entries.map(({ head }) => head.height));
    const height = room.height - top;
    const { size, cells, facing } = await shareGeometry(entries, height, job);
    for (const [at, { index, figure, grid, head }] of entries.entries()) {
      await job.pause();
      const under = (above: Block, body: Block): Block => stack([above, space(Math.max(0, top - above.height)), body]);
      if (!facing[at]) {
        pages[index] = [under(head, listsBelow(grid, figure, size, height).block(cells[at]))];
        continue;
      }
      const title = heading(titleOf(sheets[index], job), undefined, room.width, job);
      const lists = listPages(figure, [size], height, height).map((page) => under(title, page));
      pages[index] = [under(head, gridAlone(grid, cells[at], figure)), ...lists];
    }
  }
  return pages;
}

/** The size of the lists, and for each puzzle its cell and whether its lists face it. */
async function shareGeometry(
  entries: readonly Entry[],
  height: number,
  job: PrintJob,
): Promise<{ size: number; cells: number[]; facing: boolean[] }> {
  const { listSizes } = job.style;
  const alone = entries.map(({ grid, figure }) => cellAlone(grid, figure, height));
  let [size, above] = [0, alone];
  for (size of listSizes) {
    above = [];
    for (const { grid, figure } of entries) {
      await job.pause();
      above.push(listsBelow(grid, figure, size, height).cell);
    }
    const cramped = above.filter((cell, at) => cell < Math.min(alone[at] * 0.92, entries[at].grid.comfortableCell));
    if (cramped.length <= entries.length * MAX_CRAMPED_SHARE) break;
  }
  const hasLists = entries.map(({ figure }) => figure.listings.length > 0);
  // One long list does not shrink every grid of its size.
  const peers = groupBy(entries.keys(), (at) => sizeOf(entries[at].grid));
  const usual = new Map(
    Array.from(peers, ([name, all]) => [name, all.map((at) => above[at]).sort((a, b) => a - b)[all.length >> 1]]),
  );
  let facing = entries.map(({ grid }, at) => {
    const least = Math.max(grid.minCell, Math.min(alone[at] * 0.85, TIGHT_CELL), (usual.get(sizeOf(grid)) ?? 0) * 0.8);
    return hasLists[at] && above[at] < least;
  });
  if (facing.filter(Boolean).length > entries.length * FACING_SHARE) {
    facing = hasLists;
    size = await facingSize(entries, height, job);
  }
  const largest = entries.map((_, at) => (facing[at] ? alone : above)[at]);
  return { size, facing, cells: evenCells(entries, largest) };
}

/** The largest size at which every list has room on the one page that faces its grid. */
async function facingSize(entries: readonly Entry[], height: number, job: PrintJob): Promise<number> {
  const sizes = [...job.style.ownPageSizes];
  for (const { figure } of entries) {
    await job.pause();
    while (sizes.length > 1 && listPages(figure, [sizes[0]], height, height).length > 1) sizes.shift();
  }
  return sizes[0];
}

/** Grids of the same or similar size get one cell size, so that the letters keep their size from page to page. */
function evenCells(entries: readonly Entry[], largest: readonly number[]): number[] {
  const sizes = entries.map(({ grid }) => sizeOf(grid));
  const bySize = new Map<string, number>();
  sizes.forEach((size, at) => bySize.set(size, Math.min(bySize.get(size) ?? Infinity, largest[at])));
  let shared = 0;
  for (const [size, cell] of [...bySize].sort(([, a], [, b]) => a - b)) {
    if (cell > shared * SIMILAR_CELL_RATIO) shared = cell;
    bySize.set(size, shared);
  }
  return entries.map(({ grid }, at) => Math.max(bySize.get(sizes[at]) ?? 0, Math.min(grid.minCell, largest[at])));
}

function sizeOf({ width, height }: Grid): string {
  return `${Math.floor(width)}x${Math.floor(height)}`;
}
