import type { Size } from '../../engines/common';
import { paperSize } from '../../engines/puzzles';
import { overlay, movedBlock, type Block } from '../layout/block';
import { INK, type Bookmark, type Lines } from '../layout/drawing';
import { contentBox, looseSheets, PLAIN_FOOTER, type Footer, type PageContent, type PageFormat } from '../layout/paper';
import { puzzlesPerPage } from '../layout/style';
import { truncated } from '../layout/typeset';
import { hasKeys, labelsOf, type Booklet, type Plan, type PrintJob } from './booklet';
import { keyPages } from './keys';
import { titleOf } from './parts';
import { puzzlePages, type Measured } from './puzzlePages';

/** In points: around a worksheet that is cut out of a page, and the dashes of the line to cut along. */
const CUT_MARGIN = 26;
const DASH = 5;

function worksheetFormat({ title, sheets }: Booklet, job: PrintJob): PageFormat {
  return looseSheets(job.options.paper, sheets.length > 1 ? { ...footerOf(job), text: title } : undefined);
}

/** The room of one worksheet: its page's, or its part of that. */
export function worksheetRoom({ options }: PrintJob): Size {
  if (puzzlesPerPage(options) === 1) return contentBox(options.paper);
  const { width, height } = partOfPage(options);
  return { width: width - 2 * CUT_MARGIN, height: height - 2 * CUT_MARGIN };
}

/** The puzzles, then their keys. */
export async function planWorksheets(booklet: Booklet, puzzles: readonly Measured[], job: PrintJob): Promise<Plan> {
  const { sheets } = booklet;
  const format = worksheetFormat(booklet, job);
  const perPage = puzzlesPerPage(job.options);
  const laidOut = await puzzlePages(puzzles, worksheetRoom(job), job);
  const worksheets: Block[] = [];
  const starts = laidOut.pages.map((own) => Math.floor((worksheets.push(...own) - own.length) / perPage));
  // A lone worksheet fills its page with copies of itself.
  while (worksheets.length < perPage && laidOut.misfits.length === 0 && sheets.length === 1)
    worksheets.push(worksheets[0]);
  const signed = worksheets.map((worksheet) => withAuthor(worksheet, job));
  const pages: PageContent[] = Array.from({ length: Math.ceil(signed.length / perPage) }, (_, page) =>
    perPage === 1 ? signed[page] : toCutApart(signed.slice(page * perPage, (page + 1) * perPage), format, job),
  );
  const keys = hasKeys(booklet) ? await keyPages(sheets, contentBox(format), job) : undefined;
  const bookmarks: Bookmark[] = sheets.map((sheet, index) => ({ title: titleOf(sheet, job), page: starts[index] }));
  if (keys) bookmarks.push({ title: labelsOf(sheets[0], job).answerKeys, page: pages.length });
  return {
    format,
    pages: pages.concat(keys?.pages ?? []),
    starts,
    bookmarks: sheets.length > 1 ? bookmarks : [],
    warnings: keys?.warnings ?? [],
    misfits: laidOut.misfits,
  };
}

function footerOf({ style }: PrintJob): Footer {
  return { ...PLAIN_FOOTER, size: style.isLarge ? style.label : PLAIN_FOOTER.size, ink: style.softInk };
}

/** The name stands in the bottom margin, at the right of the page's number. */
function withAuthor(worksheet: Block, job: PrintJob): Block {
  const { options, measure } = job;
  if (!options.author) return worksheet;
  const { width, height } = worksheetRoom(job);
  const { size, ink, drop } = footerOf(job);
  const isWhole = puzzlesPerPage(options) === 1;
  const text = truncated(options.author, (isWhole ? width / 2 : width) / size - 3, measure);
  const below = height + (isWhole ? drop : size + 1);
  return {
    ...worksheet,
    draw: (x, y) => [
      ...worksheet.draw(x, y),
      { kind: 'text', text, x: x + width, y: y + below, size, ink, anchor: 'end' },
    ],
  };
}

/** Two worksheets halve the page's longer side. */
function partOfPage({ paper, perPage }: PrintJob['options']): Size & { columns: number; rows: number } {
  const { width, height } = paperSize(paper);
  const [columns, rows] = perPage === 4 ? [2, 2] : width > height ? [2, 1] : [1, 2];
  return { width: width / columns, height: height / rows, columns, rows };
}

/** The parts take the whole page, whatever its own margins are. */
function toCutApart(worksheets: readonly Block[], { width, height }: PageFormat, { options }: PrintJob): PageContent {
  const part = partOfPage(options);
  const all = overlay(
    worksheets.map((worksheet, index) =>
      movedBlock(worksheet, (index % part.columns) * part.width, Math.floor(index / part.columns) * part.height),
    ),
  );
  const dashes = (length: number): number[] =>
    Array.from({ length: Math.floor(length / (2 * DASH)) }, (_, dash) => (2 * dash + 0.5) * DASH);
  const segments: Lines['segments'] = [
    ...dashes(part.rows > 1 ? width : 0).map((x) => [x, part.height, x + DASH, part.height] as const),
    ...dashes(part.columns > 1 ? height : 0).map((y) => [part.width, y, part.width, y + DASH] as const),
  ];
  return {
    height: 0,
    isBare: true,
    draw: () => [...all.draw(CUT_MARGIN, CUT_MARGIN), { kind: 'lines', segments, width: 0.5, ink: INK.soft }],
  };
}
