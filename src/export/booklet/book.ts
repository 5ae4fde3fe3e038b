import type { Size } from '../../engines/common';
import { paperSize, type Sheet } from '../../engines/puzzles';
import { overlay, movedBlock, stack, type Block } from '../layout/block';
import { INK } from '../layout/drawing';
import { contentBox, type PageContent, type PageFormat } from '../layout/paper';
import { textLines } from '../layout/typeset';
import { hasKeys, labelsOf, type Booklet, type Plan, type PrintJob } from './booklet';
import { contentsPages, type ContentsEntry } from './contents';
import {
  BLANK_PAGE,
  copyrightPages,
  dividerPage,
  openingPages,
  outroPages,
  rulesOf,
  titlePages,
  type BookContext,
} from './frontMatter';
import { bookMargins } from './kdp';
import { keyPages } from './keys';
import { titleOf } from './parts';
import { puzzlePages, type Measured } from './puzzlePages';

export function bookFormat(booklet: Booklet, job: PrintJob, pageCount: number): PageFormat {
  return {
    ...paperSize(job.options.paper),
    margins: bookMargins(pageCount),
    binding: isRightToLeft(booklet) ? 'right' : 'left',
    footer: { text: booklet.title, size: job.style.isLarge ? 12 : 9, ink: INK.black, drop: 22 },
  };
}

/** A page's room for a puzzle, above the line that says where its solution is. */
export function puzzleRoom(booklet: Booklet, { width, height }: Size, { style }: PrintJob): Size {
  return { width, height: height - (hasKeys(booklet) ? style.label * 2.3 : 0) };
}

export function isRightToLeft({ sheets }: Booklet): boolean {
  return sheets.every(({ rightToLeft }) => rightToLeft);
}

/** The inside of a paperback. */
export async function planBook(
  booklet: Booklet,
  measured: readonly Measured[],
  format: PageFormat,
  job: PrintJob,
): Promise<Plan> {
  const { sheets } = booklet;
  const room = contentBox(format);
  const labels = labelsOf(sheets[0], job);
  const title = booklet.title ?? labels.untitledBook;
  const book: BookContext = { ...room, title, labels, rightToLeft: isRightToLeft(booklet), job };
  const { pages: puzzles, misfits } = await puzzlePages(measured, puzzleRoom(booklet, room, job), job);
  const keys = hasKeys(booklet) ? await keyPages(sheets, room, job) : undefined;

  // Indexes of pages, which are filled in below and read when the pages are drawn.
  const starts = { opening: 0, solutions: 0, sheets: [] as number[] };
  const opening = openingPages(rulesOf(sheets, keys && (() => starts.solutions + 1), book), book);
  const isNamed = new Set(sheets.map((sheet) => sheet.title)).size > 1;
  const entries: ContentsEntry[] = [
    ...(job.options.intro ? [{ title: labels.introduction, isPart: true, page: () => starts.opening }] : []),
    { title: labels.howToPlay, isPart: true, page: () => starts.opening + opening.rules },
    ...sheets.flatMap((sheet, index) => {
      const part = sheet.part ?? (index === 0 ? labels.puzzles : undefined);
      return [
        ...(part ? [{ title: part, isPart: true, page: () => starts.sheets[index] - (sheet.part ? 1 : 0) }] : []),
        { title: titleOf(sheet, job), page: () => starts.sheets[index] },
      ];
    }),
    ...(keys ? [{ title: labels.solutions, isPart: true, page: () => starts.solutions }] : []),
  ];

  const pages: PageContent[] = [...titlePages(book), ...copyrightPages(book)];
  const add = (...more: readonly PageContent[]): number => pages.push(...more) - more.length;
  const contents = add(
    ...contentsPages(
      entries.filter(({ isPart }) => isPart ?? isNamed),
      book,
    ),
  );
  starts.opening = add(...opening.pages);
  puzzles.forEach(([first, ...rest], index) => {
    const divider = sheets[index].part;
    if (divider) add(...(pages.length % 2 === 1 ? [BLANK_PAGE] : []), dividerPage(divider, book));
    // Where puzzles take two pages from the start, those face each other.
    else if (index === 0 && rest.length > 0 && pages.length % 2 === 0) add(dividerPage(labels.puzzles, book));
    const keyPage = keys && (() => starts.solutions + keys.starts[index] + 2);
    starts.sheets.push(add(keyPage ? overlay([first, solutionLine(sheets[index], keyPage, book)]) : first, ...rest));
  });
  if (keys) starts.solutions = add(dividerPage(labels.solutions, book), ...keys.pages);
  add(...outroPages(book));
  // A sheet of paper has two pages.
  if (pages.length % 2 === 1) add(BLANK_PAGE);

  const bookmarks = [
    { title: labels.contents, page: contents },
    ...entries.map((entry) => ({ title: entry.title, page: entry.page() })),
  ];
  return { format, pages, starts: starts.sheets, bookmarks, warnings: keys?.warnings ?? [], misfits };
}

function solutionLine(sheet: Sheet, page: () => number, { width, height, job }: BookContext): Block {
  const size = job.style.isLarge ? 12 : 9;
  const line = (): Block =>
    stack(textLines(labelsOf(sheet, job).solutionOn(page()), { size, anchor: 'middle' }, width, job.measure));
  return movedBlock({ height: size * 1.25, draw: (x, y) => line().draw(x, y) }, 0, height - size * 1.25);
}
