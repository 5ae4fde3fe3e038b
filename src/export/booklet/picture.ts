// Puzzles on pages that are just as large as they need, for slides and other documents.
import type { PrintOptions, Sheet } from '../../engines/puzzles';
import { stack, type Block } from '../layout/block';
import type { Page } from '../layout/drawing';
import { gridAlone, placeAbove, wholeLists, withFoot } from '../layout/figure';
import type { Fonts } from '../layout/fonts';
import { printJob, type PrintJob } from './booklet';
import { heading, puzzleFigure, puzzleHead } from './parts';

/** In points. */
const MIN_WIDTH = 480;
const MIN_CELL = 18;
const MARGIN = 18;
const LIST_SIZE = 14;
const GRID_CELL = 30;
const GRID_MARGIN = 4;
const SAMPLE_WIDTH = 150;

/** `language` is the editor's. */
export function pictureJob({ look }: PrintOptions, fonts: Fonts, language: string): PrintJob {
  return printJob({ paper: 'A4', look, nameLine: false }, fonts, language);
}

/** With its title and lists. */
export function drawPicture(sheet: Sheet, job: PrintJob): Page {
  const width = Math.max(MIN_WIDTH, (puzzleFigure(sheet, MIN_WIDTH, job).grid?.width ?? 0) * MIN_CELL);
  return pageOf(stack([puzzleHead(sheet, width, job), body(sheet, width, job)]), width, MARGIN);
}

/** Nothing for a kind that has no grid. */
export function drawGrid(sheet: Sheet, job: PrintJob): Page | undefined {
  const figure = puzzleFigure(sheet, MIN_WIDTH, job);
  const { grid } = figure;
  if (!grid) return undefined;
  const width = grid.width * GRID_CELL;
  return pageOf(gridAlone(grid, GRID_CELL, { ...figure, width, foot: undefined }), width, GRID_MARGIN);
}

/** A tiny word search under this title, which shows the job's look. */
export function drawSample(title: string, job: PrintJob): Page {
  const cells = ['WORDAG', 'QKLANE'].map((row) => row.split(''));
  const at = { row: 0, column: 0 };
  const words = ['word', 'lane'].map((label) => ({ label, letters: [], lengths: [], from: at, to: at }));
  const base = { seed: '', show: 'words', rightToLeft: false, marksFirstLetters: false } as const;
  const sheet: Sheet = { kind: 'word-search', ...base, cells, placements: [], words };
  const whole = stack([heading(title, undefined, SAMPLE_WIDTH, job), body(sheet, SAMPLE_WIDTH, job)]);
  return pageOf({ ...whole, height: SAMPLE_WIDTH }, SAMPLE_WIDTH, MARGIN / 2);
}

function body(sheet: Sheet, width: number, job: PrintJob): Block {
  const figure = puzzleFigure(sheet, width, job);
  const { grid } = figure;
  return grid
    ? placeAbove(figure, LIST_SIZE, Infinity).block(grid, Math.min(grid.maxCell, width / grid.width))
    : withFoot(wholeLists(figure, LIST_SIZE), figure);
}

function pageOf(block: Block, width: number, margin: number): Page {
  return { width: width + 2 * margin, height: block.height + 2 * margin, drawings: block.draw(margin, margin) };
}
