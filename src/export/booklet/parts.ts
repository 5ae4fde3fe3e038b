// The pieces that worksheets, books and keys put together.
import type { Sheet } from '../../engines/puzzles';
import { instructionsOf, sheetTitle } from '../labels';
import { movedBlock, overlay, space, stack, type Block } from '../layout/block';
import { startsFromRight } from '../layout/direction';
import { INK, type Lines } from '../layout/drawing';
import { mirroredIfRtl, type Figure } from '../layout/figure';
import { writingLine } from '../layout/listing';
import type { Typesetting } from '../layout/style';
import { shrunkLines, textLines } from '../layout/typeset';
import type { SheetContent } from '../sheets/printer';
import { printerOf, puzzleContent } from '../sheets/printers';
import { hasNameLine, labelsOf, type PrintJob } from './booklet';

export function puzzleFigure(sheet: Sheet, width: number, job: PrintJob): Figure {
  const content = puzzleContent(sheet, labelsOf(sheet, job), job.options);
  return figureOf(sheet, content, width, job.style.label, job);
}

export function keyFigure(sheet: Sheet, isBrief: boolean, width: number, noteSize: number, job: PrintJob): Figure {
  const content = printerOf(sheet).key(sheet, labelsOf(sheet, job), { ...job.options, isBrief });
  // A key stands in the middle of its part of the page, in every look.
  const look = { ...job.look, heading: { ...job.look.heading, isCentred: true } };
  return figureOf(sheet, content, width, noteSize, { ...job, look });
}

export function titleOf(sheet: Sheet, job: Pick<PrintJob, 'language'>): string {
  return sheetTitle(sheet, labelsOf(sheet, job));
}

/** All that stands above a puzzle. */
export function puzzleHead(sheet: Sheet, width: number, job: PrintJob): Block {
  const labels = labelsOf(sheet, job);
  const title = heading(titleOf(sheet, job), instructionsOf(sheet, labels), width, job);
  if (!hasNameLine(job.options)) return title;
  const lines = [
    writingLine(labels.name, 1, width * 0.58, job),
    movedBlock(writingLine(labels.date, 1, width * 0.36, job), width * 0.64),
  ];
  const nameLine = mirroredIfRtl(overlay(lines), { rightToLeft: sheet.rightToLeft, width });
  return stack([nameLine, space(Math.max(6, nameLineHeight(job) - nameLine.height)), title]);
}

/** With the space below it. */
export function nameLineHeight({ style, options }: PrintJob): number {
  return hasNameLine(options) ? style.label * 2.6 : 0;
}

/** A title, its rule, the line under that, and the space below them. */
export function heading(title: string, line: string | undefined, width: number, typesetting: Typesetting): Block {
  const { style, look, measure } = typesetting;
  const minSize = style.isLarge ? 16 : style.isBook ? 12 : style.minFontSize;
  const anchor = look.heading.isCentred ? 'middle' : startsFromRight(title) ? 'end' : undefined;
  const type = { size: style.title, bold: true, anchor, leading: 1.2, maxLines: 2, minSize } as const;
  // A longer title takes no more room while it can shrink, so that editing it leaves a fitted grid as it is.
  const inOneLine = shrunkLines(
    title,
    { ...type, maxLines: 1, minSize: Math.max(minSize, style.title * 0.55) },
    width,
    measure,
  );
  const gap = style.instructions * 0.55;
  return stack([
    ...(inOneLine.length === 1
      ? [movedBlock(inOneLine[0], 0, style.title * type.leading - inOneLine[0].height)]
      : shrunkLines(title, type, width, measure)),
    space(look.heading.isCentred ? gap * 0.7 : gap * 0.3),
    headingRule(width, typesetting),
    space(gap),
    ...(line ? textLines(line, { size: style.instructions, anchor, ink: style.softInk }, width, measure) : []),
    space(gap * 1.8),
  ]);
}

/** The look's rule, in the middle of `width`. */
export function headingRule(width: number, { look }: Typesetting): Block {
  const { weight, share, dotStep } = look.heading.rule;
  const length = width * share - weight;
  const dots = dotStep ? Math.floor(length / dotStep) + 1 : 0;
  return {
    height: weight,
    draw(x, top) {
      const [middle, y] = [x + width / 2, top + weight / 2];
      const segments: Lines['segments'] = dotStep
        ? Array.from({ length: dots }, (_, dot) => middle + (dot - (dots - 1) / 2) * dotStep).map((at) => [
            at,
            y,
            at,
            y,
          ])
        : [[middle - length / 2, y, middle + length / 2, y]];
      return [{ kind: 'lines', segments, width: weight, ink: INK.black }];
    },
  };
}

function figureOf(sheet: Sheet, content: SheetContent, width: number, noteSize: number, job: PrintJob): Figure {
  const { grid, listings, blank, note } = content;
  const figure = { ...job, grid: grid?.drawn(job), listings, width, rightToLeft: sheet.rightToLeft };
  const line = blank && mirroredIfRtl(writingLine(blank.label, blank.letters, width, job), figure);
  const parts = [
    ...(line ? [{ ...line, spaceAbove: noteSize * 1.4 }] : []),
    ...(note ?? []).map((text, index) => ({
      ...stack(textLines(text, { size: noteSize, anchor: 'middle' }, width, job.measure)),
      spaceAbove: noteSize * (index === 0 ? 1.2 : 0.4),
    })),
  ];
  return parts.length > 0 ? { ...figure, foot: stack(parts) } : figure;
}
