import type { Sheet } from '../../engines/puzzles';
import { stack } from '../layout/block';
import type { Page } from '../layout/drawing';
import { listsBelow, wholeLists } from '../layout/figure';
import type { Fonts } from '../layout/fonts';
import { typesettingOf } from '../layout/style';
import type { PrintJob } from './booklet';
import { puzzleFigure, puzzleHeading } from './parts';

/** In points. */
const MIN_WIDTH = 480;
const MIN_CELL = 18;
const MARGIN = 18;
const LIST_SIZE = 13;

/** One puzzle with its title and lists, on a page that is just as large as they need. `language` is the editor's. */
export function drawPicture(sheet: Sheet, fonts: Fonts, language: string): Page {
  const options = { paper: 'A4' };
  const job: PrintJob = {
    ...typesettingOf(options, fonts),
    options,
    language,
    pause: () => Promise.resolve(),
  };
  const width = Math.max(MIN_WIDTH, (puzzleFigure(sheet, MIN_WIDTH, job).grid?.width ?? 0) * MIN_CELL);
  const figure = puzzleFigure(sheet, width, job);
  const arrangement = figure.grid && listsBelow(figure.grid, figure, LIST_SIZE, Infinity);
  const body = arrangement?.block(arrangement.cell) ?? wholeLists(figure, LIST_SIZE);
  const whole = stack([puzzleHeading(sheet, width, job), body]);
  return { width: width + 2 * MARGIN, height: whole.height + 2 * MARGIN, drawings: whole.draw(MARGIN, MARGIN) };
}
