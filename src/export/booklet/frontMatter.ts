// The pages of a book that hold no puzzle.
import type { Size } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { paragraphsOf, type Labels } from '../labels';
import { movedBlock, space, stack, type Block } from '../layout/block';
import { mirroredIfRtl } from '../layout/figure';
import { flow } from '../layout/flow';
import type { PageContent } from '../layout/paper';
import { shrunkLines, textLines, type TextStyle } from '../layout/typeset';
import { printerOf } from '../sheets/printers';
import type { PrintJob } from './booklet';
import { heading, headingRule } from './parts';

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
    { ...rule(book), spaceAbove: size * 0.6 },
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

/** The introduction, with the rules below it where they have room, or the rules alone. `rules` is their page's index. */
export function openingPages(rules: readonly Block[], book: BookContext): { pages: Block[]; rules: number } {
  const { width, height, labels, job } = book;
  const text = paragraphs(job.options.intro, bodySize(book), book);
  if (text.length === 0) return { pages: flow([{ blocks: rules }], height), rules: 0 };
  const title = keptWithNext(heading(labels.introduction, undefined, width, job));
  const intro = flow([{ blocks: [title, ...text.map((line) => mirroredIfRtl(line, book))] }], height);
  const both = stack([intro[intro.length - 1], space(job.style.title * 1.5), stack(rules)]);
  if (both.height <= height) return { pages: intro.with(-1, both), rules: intro.length - 1 };
  return { pages: [...intro, ...flow([{ blocks: rules }], height)], rules: intro.length };
}

/** The closing words stand in the middle of a page of their own. */
export function outroPages(book: BookContext): PageContent[] {
  const size = bodySize(book);
  const text = paragraphsOf(book.job.options.outro).flatMap((part) =>
    paragraph(part, { size, leading: 1.4, anchor: 'middle' }, size, book),
  );
  if (text.length === 0) return [];
  const pages = flow([{ blocks: [rule(book), ...text] }], book.height);
  return pages.map((page) => bare(movedBlock(page, 0, pages.length > 1 ? 0 : (book.height - page.height) * 0.35)));
}

/** The rules of each kind of puzzle that the book has. */
export function rulesOf(
  sheets: readonly Sheet[],
  solutionsPage: (() => number) | undefined,
  book: BookContext,
): Block[] {
  const { width, labels, job } = book;
  const size = bodySize(book);
  const kinds = new Map<string, Set<string>>();
  for (const sheet of sheets) {
    const name = labels[sheet.kind];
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
  return [title, ...rules, ...last];
}

/** The page that opens a part. */
export function dividerPage(title: string, book: BookContext): PageContent {
  const { width, height, job } = book;
  const type = { size: Math.min(36, width / 12), bold: true, anchor: 'middle', maxLines: 4, minSize: 12 } as const;
  return bare(stack([space(height * 0.33), ...shrunkLines(title, type, width, job.measure), space(16), rule(book)]));
}

export function bodySize({ width, job }: BookContext): number {
  return job.style.isLarge ? 16 : width > 450 ? 13 : 11;
}

function paragraphs(text: string | undefined, size: number, book: BookContext): Block[] {
  return paragraphsOf(text).flatMap((part) => paragraph(part, { size, leading: 1.4 }, size * 0.6, book));
}

/** It may run on to the next page, but leaves no line alone at either end. */
function paragraph(text: string | undefined, style: TextStyle, spaceAbove: number, book: BookContext): Block[] {
  return (text ? textLines(text, style, book.width, book.job.measure) : []).map((line, index, { length }) => ({
    ...line,
    spaceAbove: index === 0 ? spaceAbove : undefined,
    keepsWithNext: length > 1 && (index === 0 || index === length - 2),
  }));
}

/** The look's rule, but short even where that spans the page. */
function rule({ width, job }: BookContext): Block {
  const room = width * Math.min(1, 0.3 / job.look.heading.rule.share);
  return movedBlock(headingRule(room, job), (width - room) / 2);
}

function keptWithNext(block: Block): Block {
  return { ...block, keepsWithNext: true };
}

function bare(block: Block): PageContent {
  return { ...block, isBare: true };
}
