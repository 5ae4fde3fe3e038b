import { phrase, type Phrase, type Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { overlay, movedBlock, space, stack, type Block } from '../layout/block';
import {
  bestArrangement,
  cellAlone,
  gridAlone,
  listPages,
  wholeLists,
  wholeWordSizes,
  type Figure,
} from '../layout/figure';
import { styleOf } from '../layout/style';
import { shrunkLines } from '../layout/typeset';
import { labelsOf, type PrintJob } from './booklet';
import { heading, keyFigure, nameLineHeight, titleOf } from './parts';

interface KeyPages {
  pages: Block[];
  /** For each puzzle, the index of the page on which its key starts. */
  starts: number[];
  warnings: Phrase[];
}

/** A key on a quarter or a half of a page. */
interface SmallKey {
  perPage: 2 | 4;
  block: Block;
}

/** In points. A key's lists shrink before its grid's cells get smaller than this. */
const FAIR_CELL = 20;

/**
 * The keys in order. Each takes the quarter or half of a page that is asked for, and more where its type would be too
 * small there.
 */
export async function keyPages(sheets: readonly Sheet[], room: Size, puzzleJob: PrintJob): Promise<KeyPages> {
  const job = keyJob(puzzleJob);
  const { options, style } = job;
  const wanted = sheets.length === 1 ? 1 : (options.keys ?? 4);
  const head = style.isBook ? space(0) : heading(labelsOf(sheets[0], job).answerKeys, undefined, room.width, job);
  const gap = style.isBook ? 14 : 20;
  const half = { width: room.width, height: (room.height - head.height - gap) / 2 };
  const quarter = { ...half, width: (room.width - gap) / 2 };

  const keys: (SmallKey | undefined)[] = [];
  for (const sheet of sheets) {
    await job.pause();
    keys.push(smallKey(sheet, wanted, quarter, half, job));
  }
  const enlarged = keys.filter((key) => (key?.perPage ?? 1) < wanted).length;
  // Among mostly larger keys, a small one would stand beside a gap.
  const avoidsQuarters = !options.keys && enlarged > sheets.length / 2;

  const pages: Block[][] = [];
  const starts: number[] = [];
  /** The quarters of the last page that are taken, in reading order. */
  let taken = 4;
  for (const [index, sheet] of sheets.entries()) {
    await job.pause();
    const isAlone = taken % 2 === 0 && index + 1 < keys.length && keys[index + 1]?.perPage !== 4;
    const isWidened = keys[index]?.perPage === 4 && (avoidsQuarters || isAlone);
    const key = (isWidened ? smallKey(sheet, 2, quarter, half, job) : undefined) ?? keys[index];
    if (!key) {
      starts.push(pages.length);
      pages.push(...wholePageKey(sheet, room, job).map((page) => [page]));
      taken = 4;
      continue;
    }
    if (key.perPage === 2) taken += taken % 2;
    if (taken === 4) [pages[pages.length], taken] = [[head], 0];
    const isAtRight = key.perPage === 4 && (taken % 2 === 1) !== sheets[0].rightToLeft;
    const top = head.height + (taken >= 2 ? half.height + gap : 0);
    pages[pages.length - 1].push(movedBlock(key.block, isAtRight ? quarter.width + gap : 0, top));
    starts.push(pages.length - 1);
    taken += 4 / key.perPage;
  }
  const warning = phrase(
    'Keys that would be too small to read at {0} a page were given more room: {1}.',
    wanted,
    enlarged,
  );
  return { pages: pages.map(overlay), starts, warnings: options.keys && enlarged > 0 ? [warning] : [] };
}

/** Keys have their pages to themselves, and a number of them that is asked for wins over large print. */
export function keyJob(job: PrintJob): PrintJob {
  const { keys = 1, print } = job.options;
  return { ...job, style: styleOf({ ...job.options, perPage: 1, print: keys > 1 ? 'normal' : print }) };
}

function smallKey(sheet: Sheet, wanted: number, quarter: Size, half: Size, job: PrintJob): SmallKey | undefined {
  const { style, options, measure } = job;
  // A worksheet's key keeps its clues for marking, unless small keys are asked for. A book has them with the puzzle.
  const isBriefChoices = style.isBook ? [true] : options.keys ? [false, true] : [false];
  const size = style.isLarge ? 14 : 11;
  const type = { size, bold: true, anchor: 'middle', maxLines: 2, minSize: style.minFontSize } as const;
  for (const perPage of ([4, 2] as const).filter((count) => count <= wanted)) {
    const { width, height } = perPage === 4 ? quarter : half;
    const title = stack([...shrunkLines(titleOf(sheet, job), type, width, measure), space(6)]);
    for (const isBrief of isBriefChoices) {
      const figure = keyFigure(sheet, isBrief, width, Math.max(8, style.minFontSize), job);
      // The grid of a short list does not dwarf its neighbours.
      const grid = figure.grid && { ...figure.grid, maxCell: Math.max(FAIR_CELL, figure.grid.minCell) };
      const block = inOnePiece({ ...figure, grid }, height - title.height);
      if (block) return { perPage, block: stack([title, block]) };
    }
  }
  return undefined;
}

function wholePageKey(sheet: Sheet, { width, height }: Size, job: PrintJob): Block[] {
  const { style } = job;
  const title = heading(titleOf(sheet, job), labelsOf(sheet, job).answerKey, width, job);
  // Where the worksheet has its name line.
  const head = movedBlock(title, 0, nameLineHeight(job));
  const room = height - head.height;
  const [full, brief] = [false, true].map((isBrief) =>
    keyFigure(sheet, isBrief, width, Math.max(11, style.minFontSize), job),
  );
  const { grid } = full;
  const whole = grid && (inOnePiece(full, room) ?? (style.isBook ? inOnePiece(brief, room) : undefined));
  if (whole) return [stack([head, whole])];
  const sizes = [...(style.isLarge ? [] : [14]), ...style.keySizes.filter((size) => size >= 9)];
  const grids = grid ? [gridAlone(grid, cellAlone(grid, full, room), full)] : [];
  const lists = full.listings.length > 0 ? listPages(full, sizes, room - 8, room - 8) : [];
  return [...grids, ...lists.map((page) => movedBlock(page, 0, 8))].map((page) => stack([head, page]));
}

/** The key in the largest type that leaves its grid a fair size, if any does. */
function inOnePiece(figure: Figure, height: number): Block | undefined {
  const { grid, style } = figure;
  const attempt = (size: number, share: number): Block | undefined => {
    if (!grid) {
      const lists = wholeLists(figure, size);
      return lists.height <= height ? lists : undefined;
    }
    const fair = share * Math.min(FAIR_CELL, cellAlone(grid, figure, height) * 0.85);
    const arrangement = bestArrangement(grid, figure, size, height);
    return arrangement.cell >= Math.max(grid.minCell, fair) ? arrangement.block(arrangement.cell) : undefined;
  };
  // What the smallest type cannot fit, no other can.
  const tightest = attempt(Math.min(...style.keySizes), 0.7);
  if (!tightest) return undefined;
  const sizes = wholeWordSizes(figure, style.keySizes);
  return sizes.reduce<Block | undefined>((found, size) => found ?? attempt(size, 1), undefined) ?? tightest;
}
