// The pieces that worksheets, books and keys put together.
import type { Sheet } from '../../engines/puzzles';
import { instructionsOf, sheetTitle } from '../labels';
import { space, stack, type Block } from '../layout/block';
import { mirroredIfRtl, type Figure } from '../layout/figure';
import { writingLine } from '../layout/listing';
import type { Typesetting } from '../layout/style';
import { shrunkLines, textLines } from '../layout/typeset';
import type { SheetContent } from '../sheets/printer';
import { printerOf } from '../sheets/printers';
import { labelsOf, type PrintJob } from './booklet';

/** To keep its list on its page, a grid's cells may get this small, in points. */
export const TIGHT_CELL = 17;

export function puzzleFigure(sheet: Sheet, width: number, job: PrintJob): Figure {
  const content = printerOf(sheet).puzzle(sheet, labelsOf(sheet, job), job.options);
  return figureOf(sheet, content, width, job.style.label, job);
}

export function keyFigure(sheet: Sheet, isBrief: boolean, width: number, noteSize: number, job: PrintJob): Figure {
  const content = printerOf(sheet).key(sheet, labelsOf(sheet, job), { ...job.options, isBrief });
  return figureOf(sheet, content, width, noteSize, job);
}

export function titleOf(sheet: Sheet, job: Pick<PrintJob, 'language'>): string {
  return sheetTitle(sheet, labelsOf(sheet, job));
}

export function puzzleHeading(sheet: Sheet, width: number, job: PrintJob): Block {
  return heading(titleOf(sheet, job), instructionsOf(sheet, labelsOf(sheet, job)), width, job);
}

/** A title, the line under it, and the space below both. */
export function heading(
  title: string,
  line: string | undefined,
  width: number,
  { style, measure }: Typesetting,
): Block {
  const minSize = style.isLarge ? 16 : style.isBook ? 12 : style.minFontSize;
  const type = { size: style.title, bold: true, anchor: 'middle', maxLines: 2, minSize } as const;
  const under = { size: style.instructions, anchor: 'middle', ink: style.softInk } as const;
  return stack([
    ...shrunkLines(title, type, width, measure),
    ...(line ? [space(3), ...textLines(line, under, width, measure), space(12.5)] : [space(12)]),
  ]);
}

function figureOf(sheet: Sheet, content: SheetContent, width: number, noteSize: number, job: PrintJob): Figure {
  const { grid, listings, blank, note } = content;
  const figure = { ...job, grid: grid?.drawn(job), listings, width, rightToLeft: sheet.rightToLeft };
  if (blank) {
    const line = mirroredIfRtl(writingLine(blank.label, blank.letters, width, job), figure);
    return { ...figure, foot: { ...line, spaceAbove: job.style.isBook ? 10 : 23 } };
  }
  if (!note) return figure;
  const lines = textLines(note, { size: noteSize, anchor: 'middle' }, width, job.measure);
  return { ...figure, foot: { ...stack(lines), spaceAbove: noteSize * 0.8 } };
}
