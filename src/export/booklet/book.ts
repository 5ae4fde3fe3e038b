import type { Size } from '../../engines/common';
import { paperSize, type Sheet } from '../../engines/puzzles';
import { overlay, movedBlock, stack, type Block } from '../layout/block';
import { INK, type Bookmark } from '../layout/drawing';
import { contentBox, type PageContent, type PageFormat } from '../layout/paper';
import { textLines } from '../layout/typeset';
import { hasKeys, labelsOf, type Booklet, type Plan, type PrintJob } from './booklet';
import { puzzlePages } from './bookPuzzles';
import { contentsPages, type ContentsEntry } from './contents';
import {
  BLANK_PAGE,
  copyrightPages,
  dividerPage,
  introPages,
  notesPage,
  rulesPages,
  titlePages,
  type BookContext,
} from './frontMatter';
import { keyPages } from './keys';
import { titleOf } from './parts';
import { bindingFor, BINDINGS, bookMargins } from './kdp';

/** The inside of a paperback. Margins and page count depend on each other, so the narrowest margins are tried first. */
export async function planBook(booklet: Booklet, job: PrintJob): Promise<Plan> {
  for (let minPages = booklet.sheets.length * (hasKeys(booklet) ? 1.25 : 1); ;) {
    const binding = bindingFor(minPages);
    const plan = await planInFormat(booklet, bookFormat(booklet, job, minPages), job);
    if (plan.pages.length <= binding.maxPages || binding === BINDINGS.at(-1)) return plan;
    minPages = plan.pages.length;
  }
}

export function bookFormat(booklet: Booklet, job: PrintJob, pageCount = 0): PageFormat {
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

async function planInFormat(booklet: Booklet, format: PageFormat, job: PrintJob): Promise<Plan> {
  const { sheets } = booklet;
  const room = contentBox(format);
  const labels = labelsOf(sheets[0], job);
  const title = booklet.title ?? labels.untitledBook;
  const book: BookContext = { ...room, title, labels, rightToLeft: isRightToLeft(booklet), job };
  const puzzles = await puzzlePages(sheets, puzzleRoom(booklet, room, job), job);
  const keys = hasKeys(booklet) ? await keyPages(sheets, room, job) : undefined;

  // Indexes of pages, which are filled in below and read when the pages are drawn.
  const starts = { intro: 0, rules: 0, contents: 0, puzzles: 0, solutions: 0, sheets: [] as number[] };
  const pages: PageContent[] = [...titlePages(book), ...copyrightPages(book)];
  const addPart = (part: readonly PageContent[]): number => {
    if (pages.length % 2 === 1) pages.push(BLANK_PAGE);
    return pages.push(...part) - part.length;
  };
  const isNamed = new Set(sheets.map((sheet) => sheet.title)).size > 1;
  const intro = introPages(book);
  const entries: ContentsEntry[] = [
    ...(intro.length > 0 ? [{ title: labels.introduction, isPart: true, page: () => starts.intro + 1 }] : []),
    { title: labels.howToPlay, isPart: true, page: () => starts.rules + 1 },
    { title: labels.puzzles, isPart: true, page: () => starts.puzzles + 1 },
    ...(isNamed ? sheets : []).map((sheet, index) => ({
      title: titleOf(sheet, job),
      page: () => starts.sheets[index] + 1,
    })),
    ...(keys ? [{ title: labels.solutions, isPart: true, page: () => starts.solutions + 1 }] : []),
  ];
  starts.contents = addPart(contentsPages(entries, book));
  starts.intro = addPart(intro);
  starts.rules = addPart(rulesPages(sheets, keys && (() => starts.solutions + 1), book));
  // A puzzle of several pages starts on the left, so that its first two face each other.
  starts.puzzles = addPart(puzzles[0].length > 1 ? [dividerPage(labels.puzzles, book)] : []);
  puzzles.forEach((own, index) => {
    if (own.length > 1 && pages.length % 2 === 0) pages.push(notesPage(book));
    starts.sheets.push(pages.length);
    const keyPage = keys && (() => starts.solutions + keys.starts[index] + 2);
    pages.push(keyPage ? overlay([own[0], solutionLine(sheets[index], keyPage, book)]) : own[0], ...own.slice(1));
  });
  if (keys) starts.solutions = addPart([dividerPage(labels.solutions, book), ...keys.pages]);
  // A sheet of paper has two pages.
  addPart([]);

  const children = (pageOf: (index: number) => number): Bookmark[] =>
    sheets.map((sheet, index) => ({ title: titleOf(sheet, job), page: pageOf(index) }));
  const bookmarks: Bookmark[] = [
    { title: labels.contents, page: starts.contents },
    ...(intro.length > 0 ? [{ title: labels.introduction, page: starts.intro }] : []),
    { title: labels.howToPlay, page: starts.rules },
    { title: labels.puzzles, page: starts.puzzles, children: children((index) => starts.sheets[index]) },
  ];
  if (keys) {
    const ofKeys = children((index) => starts.solutions + keys.starts[index] + 1);
    bookmarks.push({ title: labels.solutions, page: starts.solutions, children: ofKeys });
  }
  return { format, pages, starts: starts.sheets, bookmarks, warnings: keys?.warnings ?? [] };
}

function solutionLine(sheet: Sheet, page: () => number, { width, height, job }: BookContext): Block {
  const size = job.style.isLarge ? 12 : 9;
  const line = (): Block =>
    stack(textLines(labelsOf(sheet, job).solutionOn(page()), { size, anchor: 'middle' }, width, job.measure));
  return movedBlock({ height: size * 1.25, draw: (x, y) => line().draw(x, y) }, 0, height - size * 1.25);
}
