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
const SIDE_SHARES = [0.3, 0.42, 0.54];
/** In multiples of the size. Rows move apart to use the page, but not so far that they stop being a list. */
const ROW_GAPS = [2, 1.6, 1.2, 0.8, 0.5, 0.25];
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

export function gridAlone(grid: Grid, cell: number, figure: Figure): Block {
  return withFoot(centred(grid, cell, figure.width), figure);
}

/** Where a figure's lists leave room for its grid. */
interface GridPlace extends Size {
  block(grid: Grid, cell: number): Block;
}

/** Above the lists. */
export function placeAbove(figure: Figure, size: number, height: number): GridPlace {
  const { width, foot } = figure;
  const lists = figure.listings.length > 0 ? { ...wholeLists(figure, size), spaceAbove: gapAt(size) } : undefined;
  const room = height - spaceFor(lists) - spaceFor(foot);
  return {
    width,
    height: room,
    block(grid, cell) {
      const spare = room - grid.height * cell;
      const isSpacedOut = lists && spare > 3 * size && spare < Infinity;
      const below = isSpacedOut
        ? {
            ...spacedOut(figure, size, lists.height + spare - size, ROW_GAPS.slice(-2)),
            spaceAbove: gapAt(size) + size,
          }
        : lists;
      return withFoot(stack([centred(grid, cell, width), ...(below ? [below] : [])]), figure);
    },
  };
}

/** Beside the lists, the widest first. The lists are laid out only for a place that `isWanted`. */
export function* placesBeside(
  figure: Figure,
  size: number,
  height: number,
  isWanted: (room: Size) => boolean,
): Generator<GridPlace> {
  for (const share of SIDE_SHARES) {
    const listWidth = figure.width * share;
    const room = { width: figure.width - listWidth - gapAt(size), height: height - spaceFor(figure.foot) };
    if (!isWanted(room) || listWidth < size * 10 || breaksWords(figure, size, listWidth)) continue;
    const lists = wholeLists({ ...figure, width: listWidth }, size);
    if (lists.height > room.height) continue;
    const [gridLeft, listLeft] = figure.rightToLeft ? [figure.width - room.width, 0] : [0, figure.width - listWidth];
    const block = (grid: Grid, cell: number): Block =>
      withFoot(overlay([movedBlock(centred(grid, cell, room.width), gridLeft), movedBlock(lists, listLeft)]), figure);
    yield { ...room, block };
  }
}

/** The lists below the grid, or beside it where that makes it much larger, or alone gives it the cell that it `needs`. */
export function bestArrangement(grid: Grid, figure: Figure, size: number, height: number, needs = 0): Arrangement {
  const above = placeAbove(figure, size, height);
  const cell = cellIn(grid, above);
  const wanted = cell < needs ? needs : cell * SIDE_GAIN;
  const [place = above] = placesBeside(figure, size, height, (room) => cellIn(grid, room) >= wanted);
  return { cell: cellIn(grid, place), block: (chosen) => place.block(grid, chosen) };
}

export function withFoot(block: Block, { foot }: Figure): Block {
  return foot ? stack([block, foot]) : block;
}

export function hasClues({ listings }: Figure): boolean {
  return listings.some(({ kind }) => kind === 'items');
}

/** The lists in one piece, however tall. */
export function wholeLists(figure: Figure, size: number): Block {
  return mirroredIfRtl(flow(sectionsOf(figure, size), Infinity)[0], figure);
}

/** The lists in one piece. Their rows move apart by the first of the `gaps` that `height` has room for. */
export function spacedOut(figure: Figure, size: number, height: number, gaps = ROW_GAPS): Block {
  const sections = sectionsOf(figure, size);
  for (const gap of gaps) {
    const [lists] = flow(spread(sections, size * gap), Infinity);
    if (lists.height <= height) return mirroredIfRtl(lists, figure);
  }
  return mirroredIfRtl(flow(sections, Infinity)[0], figure);
}

/** The lists on pages of their own, in the largest of the sizes that takes no more pages than the smallest. */
export function listPages(figure: Figure, sizes: readonly number[], firstHeight: number, height: number): Block[] {
  const pagesAt = (size: number): Block[] => flow(sectionsOf(figure, size), firstHeight, height);
  let pages = pagesAt(sizes[sizes.length - 1]);
  for (const larger of wholeWordSizes(figure, sizes).slice(0, -1).reverse()) {
    const tried = pagesAt(larger);
    if (tried.length > pages.length) break;
    pages = tried;
  }
  return pages.map((page) => mirroredIfRtl(page, figure));
}

/** The sizes at which no word is cut, and the smallest in any case. */
export function wholeWordSizes(figure: Figure, sizes: readonly number[]): number[] {
  return sizes.filter((size, index) => index === sizes.length - 1 || !breaksWords(figure, size, figure.width));
}

/** Whether a clue or an answer would be cut inside a word. */
export function breaksWords({ listings, measure }: Figure, size: number, width: number): boolean {
  return listings.some((listing) => listing.kind === 'items' && fieldWidths(listing, size, width, measure).breaksWords);
}

function gapAt(size: number): number {
  return Math.min(18, size * 1.3);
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
