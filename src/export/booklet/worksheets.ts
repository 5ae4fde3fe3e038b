import type { Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { overlay, movedBlock, space, stack, type Block } from '../layout/block';
import type { Bookmark } from '../layout/drawing';
import {
  bestArrangement,
  cellAlone,
  gridAlone,
  hasClues,
  listPages,
  mirroredIfRtl,
  wholeWordSizes,
  type Figure,
  type Grid,
} from '../layout/figure';
import { writingLine } from '../layout/listing';
import { contentBox, looseSheets, PLAIN_FOOTER, type PageFormat } from '../layout/paper';
import { hasKeys, labelsOf, type Booklet, type Plan, type PrintJob } from './booklet';
import { keyPages } from './keys';
import { heading, puzzleFigure, puzzleHeading, TIGHT_CELL, titleOf } from './parts';

const NAME_LINE_HEIGHT = 36;
/** Clues are sentences, and need larger type than single words do. */
const MIN_CLUE_SIZE = 10;
/** To keep a puzzle on one page, its lists may get these sizes. */
const TIGHT_SIZES = [10, 9];

export function worksheetFormat({ title, sheets }: Booklet, { options, style }: PrintJob): PageFormat {
  const type = style.isLarge ? { size: style.label, ink: style.softInk } : {};
  return looseSheets(options.paper, sheets.length > 1 ? { ...PLAIN_FOOTER, ...type, text: title } : undefined);
}

/** The puzzles, then their keys. */
export async function planWorksheets(booklet: Booklet, job: PrintJob): Promise<Plan> {
  const { sheets } = booklet;
  const format = worksheetFormat(booklet, job);
  const room = contentBox(format);
  const pages: Block[] = [];
  const starts: number[] = [];
  for (const sheet of sheets) {
    await job.pause();
    starts.push(pages.length);
    pages.push(...puzzlePages(sheet, room, job));
  }
  const keys = hasKeys(booklet) ? await keyPages(sheets, room, job) : undefined;
  const bookmarks: Bookmark[] = sheets.map((sheet, index) => ({ title: titleOf(sheet, job), page: starts[index] }));
  if (keys) bookmarks.push({ title: labelsOf(sheets[0], job).answerKeys, page: pages.length });
  return {
    format,
    pages: pages.concat(keys?.pages ?? []),
    starts,
    bookmarks: sheets.length > 1 ? bookmarks : [],
    warnings: keys?.warnings ?? [],
  };
}

/** All that stands above the puzzle. */
export function worksheetHead(sheet: Sheet, width: number, job: PrintJob): Block {
  const title = puzzleHeading(sheet, width, job);
  if (job.options.nameLine === false) return title;
  const { name, date } = labelsOf(sheet, job);
  const lines = [
    writingLine(name, 1, width * 0.58, job),
    movedBlock(writingLine(date, 1, width * 0.36, job), width * 0.64),
  ];
  const nameLine = mirroredIfRtl(overlay(lines), { rightToLeft: sheet.rightToLeft, width });
  return stack([nameLine, space(Math.max(12, NAME_LINE_HEIGHT - nameLine.height)), title]);
}

function puzzlePages(sheet: Sheet, { width, height }: Size, job: PrintJob): Block[] {
  const figure = puzzleFigure(sheet, width, job);
  const { grid } = figure;
  const head = worksheetHead(sheet, width, job);
  const room = height - head.height;
  const whole = grid && onOnePage(grid, figure, room);
  if (whole) return [stack([head, whole])];

  const labels = labelsOf(sheet, job);
  const listName = hasClues(figure) ? labels.clues : labels.wordsToFind;
  const laterHead = heading(titleOf(sheet, job), grid && listName, width, job);
  const later = height - laterHead.height;
  const headed = (page: Block): Block => stack([laterHead, page]);
  if (!grid) {
    const [first, ...rest] = listPages(figure, job.style.ownPageSizes, room - 8, later);
    return [stack([head, space(8), first]), ...rest.map(headed)];
  }
  const alone = stack([head, gridAlone(grid, cellAlone(grid, figure, room), figure)]);
  const sizes = job.style.ownPageSizes.filter((size) => job.style.isLarge || size <= 14);
  return [alone, ...listPages(figure, sizes, later, later).map(headed)];
}

/** The grid with its lists, unless they would squeeze it. */
function onOnePage(grid: Grid, figure: Figure, height: number): Block | undefined {
  const { listSizes, isLarge } = figure.style;
  const alone = cellAlone(grid, figure, height);
  if (figure.listings.length === 0) return gridAlone(grid, alone, figure);
  const sizes = wholeWordSizes(
    figure,
    listSizes.filter((size) => !hasClues(figure) || size >= MIN_CLUE_SIZE),
  );
  const tries = [
    ...sizes.map((size) => ({ size, cell: Math.min(alone * 0.92, grid.comfortableCell) })),
    { size: sizes[sizes.length - 1], cell: isLarge ? 0 : alone * 0.8 },
    ...(isLarge ? [] : TIGHT_SIZES).map((size) => ({ size, cell: TIGHT_CELL })),
  ];
  const attempt = ({ size, cell }: (typeof tries)[number]): Block | undefined => {
    const arrangement = bestArrangement(grid, figure, size, height);
    return arrangement.cell >= Math.max(cell, grid.minCell) ? arrangement.block(arrangement.cell) : undefined;
  };
  const [roomiest, ...rest] = tries;
  const atOnce = attempt(roomiest);
  // If the smallest font and the smallest cell together do not fit, the sizes between need not be tried.
  const least = { size: Math.min(...tries.map(({ size }) => size)), cell: Math.min(...tries.map(({ cell }) => cell)) };
  if (atOnce || !attempt(least)) return atOnce;
  return rest.reduce<Block | undefined>((found, next) => found ?? attempt(next), undefined);
}
