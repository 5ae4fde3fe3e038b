// The page comes first: what a puzzle's title and lists leave for its grid.
import { sizeOfGrid, sum, type Size } from '../../engines/common';
import { largestGap, MAX_NEAT_GAP } from '../../engines/crossword';
import type { Densities, PrintOptions, Sheet } from '../../engines/puzzles';
import { cellAlone, placeAbove, placesBeside, spaceFor, type Grid } from '../layout/figure';
import type { Fonts } from '../layout/fonts';
import { printJob } from './booklet';
import { roomOf } from './plan';
import { arranged, measured, type Measured } from './puzzlePages';

/** As wide as A4 and as tall as Letter, so that a list with no `paper` gives one puzzle under every setting. */
const EITHER_PAPER = '210x279.4mm';
/** A word search that is longer than this many times its other side looks like a strip, and has few diagonals. */
const MAX_RATIO = { usual: 1.7, last: 2.6 };
/** In points, for a style that sets no limit of its own. */
const MIN_LEGIBLE_CELL = 11;
/** A grid is fitted to the margins of so thick a book, so that it stays the same while its book grows. */
const THICK_BOOK_PAGES = 500;

type GridSheet = Extract<Sheet, { cells: unknown }>;

/** A size for a grid, in cells. */
export interface Room extends Size {
  /** Whether a puzzle that was made for it has the page that was planned. Its clues may take more lines than the draft's. */
  suits(sheet: GridSheet): boolean;
}

/**
 * The rooms in which to make a puzzle again so that it suits its page, the best first. There are none for a
 * `draft` that suits it already. They depend on the list alone: on no setting, own font or language of the editor.
 */
export function roomsFor(draft: GridSheet, densities: Densities, printing: PrintOptions, fonts: Fonts): Room[] {
  const job = printJob({ ...printing, paper: printing.paper ?? EITHER_PAPER }, fonts, 'en');
  const page = roomOf({ sheets: [draft], answerKey: true }, THICK_BOOK_PAGES, job);
  const measure = (sheet: GridSheet): Measured => measured({ ...sheet, number: 88 }, page, job);
  const puzzle = measure(draft);
  const { figure, height } = puzzle;
  const { grid } = figure;
  if (!grid) return [];
  const { fits, tightFits } = job.style;
  const steps = [...fits, ...tightFits];
  // A shape or a message has decided its grid's size, so that changes only to save a page.
  const keepsItsSize = isShaped(draft) || 'message' in draft;
  const legibleCell = Math.max(grid.minCell, MIN_LEGIBLE_CELL);
  const isLegible = cellAlone(grid, figure, height) >= legibleCell;
  if (keepsItsSize && isLegible && arranged(puzzle, steps[steps.length - 1])) return [];

  const hasLargeGap =
    draft.kind === 'crossword' && job.look.crossword.enclosed === 'black' && largestGap(draft.cells) > MAX_NEAT_GAP;
  const rooms: Room[] = [];
  for (const [step, [size, cell]] of steps.entries()) {
    const least = steps[Math.max(step, fits.length - 1)];
    const suits = (sheet: GridSheet): boolean => arranged(measure(sheet), least) !== undefined;
    const isLast = step === steps.length - 1;
    // Small cells are better than a grid that is packed to the full.
    const isDraftRight = isLegible && (arranged(puzzle, steps[step])?.cell ?? -1) >= (isLast ? 0 : cell);
    if (isDraftRight && !hasLargeGap) return rooms;
    const density = isLast ? densities.most : step < fits.length - 1 ? densities.roomy : densities.full;
    const most = gridIn(largestPlace(puzzle, size), Math.max(cell, grid.minCell), draft, grid);
    const room =
      isShaped(draft) || draft.kind === 'crossword'
        ? most
        : withoutStrip(most, isLast ? MAX_RATIO.last : MAX_RATIO.usual);
    // The last chance for the document's own size of type gets a second try, with a row left for longer clues.
    const sizes = step === fits.length - 1 ? [room, { ...room, height: room.height - 1 }] : [room];
    for (const each of sizes) if (holds(each, draft, density)) rooms.push({ ...each, suits });
    if (isDraftRight) return [...rooms, { ...sizeOfGrid(draft), suits }];
  }
  // Where the lists need a page of their own, the grid must still fit the one before it.
  const alone = gridIn({ width: figure.width, height: height - spaceFor(figure.foot) }, legibleCell, draft, grid);
  return !isLegible && holds(alone, draft, densities.most) ? [...rooms, { ...alone, suits: () => true }] : rooms;
}

/** The place that takes the largest square. */
function largestPlace({ figure, height }: Measured, size: number): Size {
  const side = (room: Size): number => Math.min(room.width, room.height);
  const above = placeAbove(figure, size, height);
  const [place = above] = placesBeside(figure, size, height, (room) => side(room) > side(above) * 1.2);
  return place;
}

/** As many cells as the place takes, but about as many as the draft has at most, and in its proportions if it is a shape. */
function gridIn(place: Size, cell: number, draft: GridSheet, grid: Grid): Size {
  const own = sizeOfGrid(draft);
  const [columns, rows] = (['width', 'height'] as const).map((side) =>
    Math.max(0, Math.floor(place[side] / cell - (grid[side] - own[side]))),
  );
  if (isShaped(draft)) {
    const scale = Math.min(1, columns / own.width, rows / own.height);
    return { width: Math.floor(own.width * scale + 1e-6), height: Math.floor(own.height * scale + 1e-6) };
  }
  // A crossword that has to take another shape needs more squares around it.
  const cells = own.width * own.height * (draft.kind === 'crossword' ? 1.3 : 1);
  const width = Math.min(columns, Math.ceil(cells / Math.min(rows, own.height)));
  return { width, height: Math.min(rows, Math.ceil(cells / width)) };
}

function withoutStrip({ width, height }: Size, ratio: number): Size {
  return {
    width: Math.min(width, Math.floor(height * ratio)),
    height: Math.min(height, Math.floor(width * ratio)),
  };
}

function holds({ width, height }: Size, draft: GridSheet, density: number): boolean {
  const lengths = draft.words.map(({ letters }) => letters.length);
  const all = draft.cells.flat();
  const share = isShaped(draft) ? all.filter(Boolean).length / all.length : 1;
  const message = 'message' in draft ? (draft.message?.length ?? 0) : 0;
  const free = width * height * share - message;
  return sum(lengths) <= free * density && lengths.every((length) => length <= Math.max(width, height));
}

function isShaped(draft: GridSheet): boolean {
  return draft.kind === 'word-search' && draft.cells.some((row) => row.includes(null));
}
