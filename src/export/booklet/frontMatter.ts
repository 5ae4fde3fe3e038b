// The pages of a book that hold no puzzle.
import type { Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { sheetTitle, type Labels } from '../labels';
import { movedBlock, ruledLines, space, stack, type Block } from '../layout/block';
import { INK } from '../layout/drawing';
import { mirroredIfRtl } from '../layout/figure';
import { flow } from '../layout/flow';
import type { PageContent } from '../layout/paper';
import { shrunkLines, textLines, type TextStyle } from '../layout/typeset';
import { printerOf } from '../sheets/printers';
import type { PrintJob } from './booklet';
import { heading } from './parts';

/** What these pages share. */
export interface BookContext extends Size {
  title: string;
  labels: Labels;
  rightToLeft: boolean;
  job: PrintJob;
}

export const BLANK_PAGE: PageContent = { ...space(0), isBare: true };

export function titlePages(book: BookContext): PageContent[] {
  const { width, height, title, labels, job } = book;
  const { subtitle, author } = job.options;
  const size = Math.min(44, width / 10);
  const type = { size, bold: true, anchor: 'middle', maxLines: 4, minSize: 18 } as const;
  const centred = (text: string | undefined, share: number, spaceAbove: number): Block[] =>
    paragraph(text, { size: Math.max(14, size * share), anchor: 'middle' }, spaceAbove, book);
  const blocks = [
    space(height * 0.2),
    ...shrunkLines(title, type, width, job.measure),
    { ...rule(width), spaceAbove: size * 0.6 },
    ...centred(subtitle, 0.46, size * 0.7),
    ...centred(job.style.isLarge ? labels.largePrint : undefined, 0.4, size * 0.7),
    ...centred(author, 0.52, height * 0.2),
  ];
  return flow([{ blocks }], height).map(bare);
}

/** It stands at the foot of the page. Wordlane reads no clock, so a year has to come from the file. */
export function copyrightPages(book: BookContext): PageContent[] {
  const { height, title, labels, job } = book;
  const { author, copyright = author && `© ${author}|${labels.allRightsReserved}` } = job.options;
  const size = job.style.isLarge ? 12 : 9;
  const blocks = [
    ...paragraph(title, { size, bold: true }, 0, book),
    ...paragraphs(copyright?.replace(/^(?=\d{4}\b)/, '© '), size, book),
  ];
  return flow([{ blocks }], height).map((page) => bare(movedBlock(mirroredIfRtl(page, book), 0, height - page.height)));
}

export function introPages(book: BookContext): Block[] {
  const { width, height, labels, job } = book;
  if (!job.options.intro) return [];
  const title = keptWithNext(heading(labels.introduction, undefined, width, job));
  return flow([{ blocks: [title, ...paragraphs(job.options.intro, bodySize(book), book)] }], height).map((page) =>
    mirroredIfRtl(page, book),
  );
}

/** The rules of each kind of puzzle that the book has. */
export function rulesPages(
  sheets: readonly Sheet[],
  solutionsPage: (() => number) | undefined,
  book: BookContext,
): Block[] {
  const { width, height, labels, job } = book;
  const size = bodySize(book);
  const kinds = new Map<string, Set<string>>();
  for (const sheet of sheets) {
    const name = sheetTitle({ ...sheet, title: undefined, number: undefined }, labels);
    kinds.set(name, new Set([...(kinds.get(name) ?? []), ...printerOf(sheet).rules(sheet, labels)]));
  }
  const rules = [...kinds].flatMap(([name, texts]) => [
    ...paragraph(kinds.size > 1 ? name : undefined, { size: size * 1.1, bold: true }, size * 1.3, book).map(
      keptWithNext,
    ),
    ...[...texts].flatMap((text) => paragraphs(text, size, book)),
  ]);
  const where = (page: number): Block => stack(paragraph(labels.whereSolutionsAre(page), { size }, size * 1.3, book));
  const last = solutionsPage
    ? [{ ...where(888), draw: (x: number, y: number) => where(solutionsPage()).draw(x, y) }]
    : [];
  const title = keptWithNext(heading(labels.howToPlay, undefined, width, job));
  return flow([{ blocks: [title, ...rules, ...last] }], height);
}

/** The right-hand page that opens a part. */
export function dividerPage(title: string, { width, height, job }: BookContext): PageContent {
  const lines = textLines(title, { size: Math.min(36, width / 12), bold: true, anchor: 'middle' }, width, job.measure);
  return bare(stack([space(height * 0.33), ...lines, space(16), rule(width)]));
}

/** Fills the page that a pair of facing pages would leave empty among the puzzles. */
export function notesPage({ width, height, labels, job }: BookContext): Block {
  const head = heading(labels.notes, undefined, width, job);
  const step = job.style.isLarge ? 34 : 26;
  const drops = Array.from({ length: Math.floor((height - head.height) / step) }, (_, row) => (row + 1) * step);
  return stack([head, ruledLines(drops, 0, width, 0.75, INK.faint)]);
}

export function bodySize({ width, job }: BookContext): number {
  return job.style.isLarge ? 16 : width > 450 ? 13 : 11;
}

function paragraphs(text: string | undefined, size: number, book: BookContext): Block[] {
  return (text ?? '').split('|').flatMap((part) => paragraph(part.trim(), { size, leading: 1.4 }, size * 0.6, book));
}

/** It may run on to the next page, but leaves no line alone at either end. */
function paragraph(text: string | undefined, style: TextStyle, spaceAbove: number, book: BookContext): Block[] {
  return (text ? textLines(text, style, book.width, book.job.measure) : []).map((line, index, { length }) => ({
    ...line,
    spaceAbove: index === 0 ? spaceAbove : undefined,
    keepsWithNext: length > 1 && (index === 0 || index === length - 2),
  }));
}

function rule(width: number): Block {
  return { ...ruledLines([0], width * 0.38, width * 0.62, 1.5, INK.black), height: 2 };
}

function keptWithNext(block: Block): Block {
  return { ...block, keepsWithNext: true };
}

function bare(block: Block): PageContent {
  return { ...block, isBare: true };
}
