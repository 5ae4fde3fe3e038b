import type { Size } from '../../engines/common';
import { mirrored, overlay, movedBlock, stack, type Block } from './block';
import type { Drawing } from './drawing';
import { fieldWidths } from './fieldWidths';
import { flow, type ColumnFlow } from './flow';
import { layOutListing, type Listing } from './listing';
import type { Typesetting } from './style';

/** A grid that can be drawn at any scale. A cell's side is in points. */
export interface Grid {
  /** In cells, with whatever stands around them. */
  width: number;
  height: number;
  /** Below this, its type is smaller than the style allows. */
  minCell: number;
  /** Roomy enough for a pencil, so lists shrink before the grid goes below it. */
  comfortableCell: number;
  maxCell: number;
  draw(x: number, y: number, cell: number): Drawing[];
}

/** A puzzle or its key, before it is given its room. */
export interface Figure extends Typesetting {
  grid?: Grid;
  listings: readonly Listing[];
  /** Stays on the grid's page, below the lists. */
  foot?: Block;
  width: number;
  rightToLeft: boolean;
}

/** A way to have a figure in one piece. */
export interface Arrangement {
  /** 0 or less where the lists leave the grid no room. */
  cell: number;
  /** `cell` must not be larger than the arrangement's own. */
  block(cell: number): Block;
}

/** The share of the width that lists take beside a grid. */
const SIDE_SHARES = [0.34, 0.5];
/** How much larger a grid must get, for its lists to move from below it to its side. */
const SIDE_GAIN = 1.2;

/** The side of a cell when the grid is as large as the room allows. */
function cellIn(grid: Grid, { width, height }: Size): number {
  return Math.min(grid.maxCell, width / grid.width, height / grid.height);
}

/** The same for a grid whose lists stand elsewhere. */
export function cellAlone(grid: Grid, { width, foot }: Figure, height: number): number {
  return cellIn(grid, { width, height: height - spaceFor(foot) });
}

export function gridAlone(grid: Grid, cell: number, { width, foot }: Figure): Block {
  return stack([centred(grid, cell, width), ...(foot ? [foot] : [])]);
}

export function listsBelow(grid: Grid, figure: Figure, size: number, height: number): Arrangement {
  const { width, foot } = figure;
  const lists = figure.listings.length > 0 ? { ...wholeLists(figure, size), spaceAbove: gapAt(size) } : undefined;
  return {
    cell: cellIn(grid, { width, height: height - spaceFor(lists) - spaceFor(foot) }),
    block: (cell) => stack([centred(grid, cell, width), lists, foot].filter((part) => part !== undefined)),
  };
}

/** The lists below the grid, or beside it where a tall grid or a wide room makes that much better. */
export function bestArrangement(grid: Grid, figure: Figure, size: number, height: number): Arrangement {
  const below = listsBelow(grid, figure, size, height);
  const room = height - spaceFor(figure.foot);
  for (const share of SIDE_SHARES) {
    const listWidth = figure.width * share;
    const gridWidth = figure.width - listWidth - gapAt(size);
    const cell = cellIn(grid, { width: gridWidth, height: room });
    if (cell < below.cell * SIDE_GAIN || listWidth < size * 10) continue;
    if (breaksWords(figure, size, listWidth)) continue;
    const lists = wholeLists({ ...figure, width: listWidth }, size);
    if (lists.height > room) continue;
    const [gridLeft, listLeft] = figure.rightToLeft ? [figure.width - gridWidth, 0] : [0, figure.width - listWidth];
    const block = (chosen: number): Block =>
      stack([
        overlay([movedBlock(centred(grid, chosen, gridWidth), gridLeft), movedBlock(lists, listLeft)]),
        ...(figure.foot ? [figure.foot] : []),
      ]);
    return { cell, block };
  }
  return below;
}

export function hasClues({ listings }: Figure): boolean {
  return listings.some(({ kind }) => kind === 'items');
}

/** The lists in one piece, however tall. */
export function wholeLists(figure: Figure, size: number): Block {
  return mirroredIfRtl(flow(sectionsOf(figure, size), Infinity)[0], figure);
}

/** The lists on pages of their own, in the largest of the sizes that takes no more pages than the smallest. */
export function listPages(figure: Figure, sizes: readonly number[], firstHeight: number, height: number): Block[] {
  const pageCount = (sections: ColumnFlow[]): number => flow(sections, firstHeight, height).length;
  const smallest = sizes[sizes.length - 1];
  let [size, sections] = [smallest, sectionsOf(figure, smallest)];
  const fewest = pageCount(sections);
  for (const larger of wholeWordSizes(figure, sizes).slice(0, -1).reverse()) {
    const set = sectionsOf(figure, larger);
    if (pageCount(set) > fewest) break;
    [size, sections] = [larger, set];
  }
  // Rows move apart to use the page, but not so far that they stop being a list.
  const spacedOut = [1.2, 0.8, 0.5, 0.25].map((share) => () => spread(sections, size * share));
  const chosen = spacedOut.find((make) => pageCount(make()) === fewest)?.() ?? sections;
  return flow(chosen, firstHeight, height).map((page) => mirroredIfRtl(page, figure));
}

/** The sizes at which no word is cut, and the smallest in any case. */
export function wholeWordSizes(figure: Figure, sizes: readonly number[]): number[] {
  return sizes.filter((size, index) => index === sizes.length - 1 || !breaksWords(figure, size, figure.width));
}

/** Whether a clue or an answer would be cut inside a word. */
function breaksWords({ listings, measure }: Figure, size: number, width: number): boolean {
  return listings.some((listing) => listing.kind === 'items' && fieldWidths(listing, size, width, measure).breaksWords);
}

function gapAt(size: number): number {
  return size < 10 ? size * 1.4 : 20;
}

function sectionsOf(figure: Figure, size: number): ColumnFlow[] {
  return figure.listings.map((listing) => layOutListing(listing, size, figure.width, figure));
}

function spread(sections: readonly ColumnFlow[], extra: number): ColumnFlow[] {
  const wider = <Part extends { spaceAbove?: number }>(part: Part): Part =>
    part.spaceAbove === undefined ? part : { ...part, spaceAbove: part.spaceAbove + extra };
  return sections.map((section) => ({ ...wider(section), blocks: section.blocks.map(wider) }));
}

export function mirroredIfRtl(block: Block, { rightToLeft, width }: Pick<Figure, 'rightToLeft' | 'width'>): Block {
  return rightToLeft ? mirrored(block, width) : block;
}

function centred(grid: Grid, cell: number, width: number): Block {
  return { height: grid.height * cell, draw: (x, y) => grid.draw(x + (width - grid.width * cell) / 2, y, cell) };
}

export function spaceFor(block: Block | undefined): number {
  return block ? block.height + (block.spaceAbove ?? 0) : 0;
}
