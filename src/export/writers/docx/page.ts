import { Paragraph, type Table } from 'docx';
import { sum } from '../../../engines/common';
import type { Labels } from '../../labels';
import { HANDWRITING_LETTER_WIDTH } from '../../layout/fieldWidths';
import type { Listing } from '../../layout/listing';
import type { GridTable, SheetContent } from '../../sheets/printer';
import { gridTable } from './grid';
import { listPart, type Part } from './lists';
import { lineCount } from './measure';
import { paragraph, type Setting } from './paragraphs';
import { GAP, LARGE_SIZES, LEADING, WRITING_LINE } from './styles';

/** A puzzle or a key. */
export interface PageText extends Omit<SheetContent, 'grid'> {
  nameLine?: Pick<Labels, 'name' | 'date'>;
  title: string;
  instructions: string;
  grid?: GridTable;
}

/** In points. The slack is left free on each page, for what Word measures differently. */
const SLACK = 18;
const MAX_CELL = 40;
const LARGE_CELL = 22;
/** For each size of list, the side down to which cells shrink before smaller type is tried. */
const LEAST_CELLS: Readonly<Record<number, number>> = { 16: LARGE_CELL, 14: 28, 12: 23, 11: 20, 10: 17, 9: 13, 8: 11 };
/** Above each row of a list, in multiples of the size. A list without a grid is spread over its page. */
const ROW_GAPS = [1, 0.6, 0.25];

/** A cramped page runs on to the next, or has smaller letters than large print asks. */
export function pageOf(
  page: PageText,
  isFirst: boolean,
  setting: Setting,
): { children: (Paragraph | Table)[]; isCramped: boolean } {
  const { grid, listings } = page;
  const [head, foot] = [headOf(page, isFirst, setting), footOf(page, setting)];
  const room =
    setting.height -
    SLACK -
    head.height -
    foot.height -
    GAP * (listings.length + (grid ? 1 : 0) - (foot.height > 0 ? 0 : 1));
  const { side, lists, runsOn = false } = fit(grid, listings, room, setting);
  const tables = [...(grid ? [[gridTable(grid, side, setting)]] : []), ...lists.map((list) => list.make())];
  const blocks = [...tables, foot.make()].filter((block) => block.length > 0);
  // Word joins tables that have no paragraph between them.
  const children = [
    ...head.make(),
    ...blocks.flatMap((block, at) => (at > 0 ? [new Paragraph({ style: 'Gap' }), ...block] : block)),
  ];
  return { children, isCramped: runsOn || (grid !== undefined && setting.sizes === LARGE_SIZES && side < LARGE_CELL) };
}

/** The largest type that leaves the grid enough room. Where none does, the lists run on to the next page. */
function fit(
  grid: GridTable | undefined,
  listings: readonly Listing[],
  room: number,
  setting: Setting,
): { side: number; lists: Part[]; runsOn?: true } {
  const { width, height, sizes } = setting;
  const sideIn = (left: number): number => (grid ? Math.min(MAX_CELL, width / grid[0].length, left / grid.length) : 0);
  const alone = sideIn(Math.max(room, height / 2));
  const listsIn = (size: number, rowGap: number): Part[] =>
    listings.map((listing) => listPart(listing, size, rowGap, setting));
  for (const size of sizes.lists) {
    for (const rowGap of grid ? ROW_GAPS.slice(-1) : ROW_GAPS) {
      const lists = listsIn(size, rowGap);
      const left = room - sum(lists.map((list) => list.height));
      if (left >= 0 && sideIn(left) >= Math.min(alone, LEAST_CELLS[size])) return { side: sideIn(left), lists };
    }
  }
  return {
    side: alone,
    lists: listsIn(sizes === LARGE_SIZES ? sizes.lists[0] : sizes.lists[1], ROW_GAPS[2]),
    runsOn: true,
  };
}

function headOf({ nameLine, title, instructions }: PageText, isFirst: boolean, setting: Setting): Part {
  const { width, sizes } = setting;
  const start = { pageBreakBefore: !isFirst };
  const titleHeight = textHeight(title, sizes.title, setting, true) + GAP;
  return {
    height: (nameLine ? WRITING_LINE + GAP / 2 : 0) + titleHeight + textHeight(instructions, sizes.text, setting) + GAP,
    make: () => [
      ...(nameLine
        ? [
            paragraph(`${nameLine.name} \t\u2003${nameLine.date} \t`, 'WritingLine', setting, {
              ...start,
              linesTo: [width * 0.6, width - 1],
            }),
          ]
        : []),
      paragraph(title, 'Heading1', setting, nameLine ? {} : start),
      paragraph(instructions, 'Instructions', setting),
    ],
  };
}

function footOf({ blank, note: notes = [] }: PageText, setting: Setting): Part {
  const { width, sizes, measure } = setting;
  const needed = blank
    ? measure(blank.label, false) * sizes.text + blank.letters * Math.max(HANDWRITING_LETTER_WIDTH, sizes.text)
    : 0;
  const lines = Array.from({ length: Math.ceil(needed / width) }, (_, at) =>
    blank && at === 0 ? `${blank.label} \t` : '\u00a0\t',
  );
  const heights = [...lines.map(() => WRITING_LINE), ...notes.map((note) => textHeight(note, sizes.text, setting))];
  return {
    height: sum(heights.map((height) => height + GAP / 2)),
    make: () => [
      ...lines.map((line) => paragraph(line, 'WritingLine', setting, { linesTo: [width - 1] })),
      ...notes.map((note) => paragraph(note, 'Note', setting)),
    ],
  };
}

function textHeight(text: string, size: number, { width, measure }: Setting, bold = false): number {
  return lineCount(text, width / size, measure, bold) * size * LEADING;
}
