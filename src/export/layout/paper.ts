import type { Size, Translate } from '../../engines/common';
import { paperSize } from '../../engines/puzzles';
import type { Block } from './block';
import { INK, type Box, type Drawing, type Measure, type Page } from './drawing';
import { truncated } from './typeset';

/** Such as `A4`, `Letter` or `6x9in`. */
export type Paper = string;

export interface PageSetup {
  paper: Paper;
  measure: Measure;
  t: Translate;
}

/** In points. The inside is the left, unless the pages are bound. */
export interface Margins {
  top: number;
  bottom: number;
  inside: number;
  outside: number;
}

/** The line in the bottom margin, with the page's number. */
export interface Footer {
  text?: string;
  size: number;
  ink: number;
  /** From the bottom margin down to its baseline. */
  drop: number;
}

export interface PageFormat extends Size {
  margins: Margins;
  /** The side of the first page that is bound. Margins then change sides from page to page, and numbers stand outside. */
  binding?: 'left' | 'right';
  footer?: Footer;
}

/** What stands inside the margins of one page. */
export interface PageContent extends Block {
  /** It has no footer, as a title page has none. */
  isBare?: boolean;
}

export const PLAIN_FOOTER: Footer = { size: 9, ink: INK.soft, drop: 20 };

/** Single sheets from an office printer. */
export function looseSheets(paper: Paper, footer?: Footer): PageFormat {
  const size = paperSize(paper);
  const side = size.width < 500 ? 34 : 46;
  return { ...size, margins: { top: side, bottom: 46, inside: side, outside: side }, footer };
}

/** The part of a page inside its margins. It has the same size on every page. `index` is 0-based. */
export function contentBox(format: PageFormat | Paper, index = 0): Box {
  if (typeof format === 'string') return contentBox(looseSheets(format));
  const { width, height, margins } = format;
  return {
    x: isBoundAtRight(format, index) ? margins.outside : margins.inside,
    y: margins.top,
    width: width - margins.inside - margins.outside,
    height: height - margins.top - margins.bottom,
  };
}

/** Draws each page when it is asked for, so that a long document is never in memory at once. */
export function* drawPages(contents: Iterable<PageContent>, format: PageFormat, measure: Measure): Generator<Page> {
  let index = 0;
  for (const content of contents) yield drawPage(content, index++, format, measure);
}

export function drawPage(content: PageContent, index: number, format: PageFormat, measure: Measure): Page {
  const { x, y } = contentBox(format, index);
  const footer = content.isBare ? [] : drawFooter(format, index, measure);
  return { width: format.width, height: format.height, drawings: content.draw(x, y).concat(footer) };
}

function drawFooter(format: PageFormat, index: number, measure: Measure): Drawing[] {
  if (!format.footer) return [];
  const { text, size, ink, drop } = format.footer;
  const { x, y, width, height } = contentBox(format, index);
  const line = { kind: 'text', y: y + height + drop, size, ink } as const;
  const [left, right] = [{ x }, { x: x + width, anchor: 'end' } as const];
  const [inner, outer] = isBoundAtRight(format, index) ? [right, left] : [left, right];
  const middle = { x: x + width / 2, anchor: 'middle' } as const;
  const room = (format.binding ? width : width / 2) / size - 3;
  return [
    ...(text ? [{ ...line, ...inner, text: truncated(text, room, measure) }] : []),
    { ...line, ...(format.binding ? outer : middle), text: String(index + 1) },
  ];
}

function isBoundAtRight({ binding }: PageFormat, index: number): boolean {
  return binding === (index % 2 === 0 ? 'right' : 'left');
}
