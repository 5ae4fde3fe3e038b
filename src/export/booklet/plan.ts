import { clip, phrase, type Phrase, type Size } from '../../engines/common';
import { takesOption, type Sheet } from '../../engines/puzzles';
import { cellAlone, spaceFor } from '../layout/figure';
import type { Fonts } from '../layout/fonts';
import { contentBox, type PageFormat } from '../layout/paper';
import { typesettingOf } from '../layout/style';
import type { PrintResources } from '../writers/output';
import { bookFormat, planBook, puzzleRoom } from './book';
import { hasKeys, type Booklet, type Plan, type PrintJob } from './booklet';
import { kdpWarnings } from './kdp';
import { keyFigure, puzzleFigure, puzzleHeading, titleOf } from './parts';
import { planWorksheets, worksheetFormat, worksheetHead } from './worksheets';

/** From small to large. A suggestion comes from the list in the same units as the user's paper. */
const PAPERS_IN_INCHES = ['6x9in', '7x10in', '8.5x11in', '11x17in'];
const METRIC_PAPERS = ['A5', 'B5', 'A4', 'A3'];

/** Lays a booklet out as its options ask, or says why that cannot be done. */
export async function planBooklet(
  booklet: Booklet,
  fonts: Fonts,
  { paper, player, checkpoint }: PrintResources,
): Promise<Plan | { refusal: Phrase }> {
  if (fonts.problem) return { refusal: fonts.problem };
  const options = { ...booklet.options, paper: booklet.options?.paper ?? paper };
  const job: PrintJob = {
    ...typesettingOf(options, fonts),
    options,
    language: player.language,
    pause: () => checkpoint(0),
  };
  const format = (job.style.isBook ? bookFormat : worksheetFormat)(booklet, job);
  for (const sheet of booklet.sheets) {
    await job.pause();
    if (roomBelowHead(sheet, booklet, format, job).height >= contentBox(format).height * 0.4) continue;
    const name = clip(titleOf(sheet, job));
    return { refusal: phrase('The title and instructions of “{0}” leave no room for it. Shorten them.', name) };
  }
  const plan = await (job.style.isBook ? planBook : planWorksheets)(booklet, job);
  const tooSmall = await tooSmallType(booklet, plan, job);
  if (tooSmall && job.style.isLarge) return { refusal: tooSmall };
  const kdp = job.style.isBook ? kdpWarnings(plan.pages.length, plan.format) : [];
  return { ...plan, warnings: [...(tooSmall ? [tooSmall] : []), ...kdp, ...plan.warnings] };
}

/** Names the first grid whose type would be smaller than a book or large print promises, and what would help. */
async function tooSmallType(booklet: Booklet, { format, pages }: Plan, job: PrintJob): Promise<Phrase | undefined> {
  const { style, options } = job;
  for (const sheet of style.isBook || style.isLarge ? booklet.sheets : []) {
    await job.pause();
    const most = largestGrid(sheet, booklet, format, job);
    if (!most) continue;
    const roomier = (/in$|^L/.test(options.paper) ? PAPERS_IN_INCHES : METRIC_PAPERS).find((paper) => {
      const other = { ...job, options: { ...options, paper } };
      const larger = style.isBook ? bookFormat(booklet, other, pages.length) : worksheetFormat(booklet, other);
      return !largestGrid(sheet, booklet, larger, other);
    });
    const [name, size] = [clip(titleOf(sheet, job)), `${most.width}x${most.height}`];
    const cause = style.isLarge
      ? phrase('“{0}” does not fit {1} in large print.', name, options.paper)
      : phrase('“{0}” has type under 7 points on {1}, which Amazon KDP does not take.', name, options.paper);
    const advice = takesOption(sheet, 'size')
      ? phrase('{0} A grid of up to {1} would fit: set “size”, or take fewer words.', cause, size)
      : phrase('{0} A grid of up to {1} would fit: take fewer or shorter words.', cause, size);
    return roomier ? phrase('{0} This one fits with “paper: {1}”.', advice, roomier) : advice;
  }
  return undefined;
}

/** The largest grid that the page takes, where this puzzle or its key is larger. */
function largestGrid(sheet: Sheet, booklet: Booklet, format: PageFormat, job: PrintJob): Size | undefined {
  const room = roomBelowHead(sheet, booklet, format, job);
  const key = hasKeys(booklet) ? [keyFigure(sheet, true, room.width, job.style.label, job)] : [];
  const scales = [puzzleFigure(sheet, room.width, job), ...key].flatMap((figure) => {
    const { grid } = figure;
    if (!grid || cellAlone(grid, figure, room.height) >= grid.minCell) return [];
    const height = room.height - spaceFor(figure.foot);
    const cells = (length: number, side: number): number => Math.floor(length / grid.minCell - (side % 1));
    return { width: cells(room.width, grid.width), height: cells(height, grid.height) };
  });
  if (scales.length === 0) return undefined;
  return {
    width: Math.min(...scales.map(({ width }) => width)),
    height: Math.min(...scales.map(({ height }) => height)),
  };
}

function roomBelowHead(sheet: Sheet, booklet: Booklet, format: PageFormat, job: PrintJob): Size {
  const content = contentBox(format);
  const { width, height } = job.style.isBook ? puzzleRoom(booklet, content, job) : content;
  return { width, height: height - (job.style.isBook ? puzzleHeading : worksheetHead)(sheet, width, job).height };
}
