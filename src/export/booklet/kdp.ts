// What a print-on-demand press asks of a paperback. The figures are those of Amazon KDP, in inches.
import { phrase, type Phrase, type Size } from '../../engines/common';
import type { Margins } from '../layout/paper';

const INCH = 72;

/** A thicker book loses more of each page in its binding. */
const BINDINGS = [
  { maxPages: 150, inside: 0.375 },
  { maxPages: 300, inside: 0.5 },
  { maxPages: 500, inside: 0.625 },
  { maxPages: 700, inside: 0.75 },
  { maxPages: 828, inside: 0.875 },
] as const;

/** Added to the minimum inside margin, so that a pencil reaches the first column. */
const EXTRA_INSIDE_MARGIN = 0.2;
const MIN_PAGES = 24;
/** The most pages on white and on cream paper, for a page of at least this width. A4 is 8.27 inches wide. */
const MAX_PAGES = [
  { width: 8.3, white: 590, cream: 550 },
  { width: 8.26, white: 780, cream: 730 },
  { width: 8.24, white: 800, cream: 750 },
  { width: 0, white: 828, cream: 776 },
] as const;

export function bindingFor(pageCount: number): (typeof BINDINGS)[number] {
  return BINDINGS.find(({ maxPages }) => maxPages >= pageCount) ?? BINDINGS[BINDINGS.length - 1];
}

/** The other margins are at least twice the minimum of 0.25. The bottom one also holds the page's number. */
export function bookMargins(pageCount: number): Margins {
  const { inside } = bindingFor(pageCount);
  return { top: 0.6 * INCH, bottom: 0.8 * INCH, inside: (inside + EXTRA_INSIDE_MARGIN) * INCH, outside: 0.5 * INCH };
}

export function kdpWarnings(pageCount: number, size: Size): Phrase[] {
  const [width, height] = [size.width / INCH, size.height / INCH];
  const { white, cream } = MAX_PAGES.find((limit) => width >= limit.width) ?? MAX_PAGES[0];
  const warnings: Phrase[] = [];
  if (pageCount < MIN_PAGES)
    warnings.push(phrase('This book has {0} pages, and Amazon KDP binds {1} or more.', pageCount, MIN_PAGES));
  if (pageCount > white)
    warnings.push(phrase('This book has {0} pages, and Amazon KDP binds up to {1} of this size.', pageCount, white));
  else if (pageCount > cream)
    warnings.push(
      phrase('This book has {0} pages, so choose white paper: Amazon KDP binds up to {1} on cream.', pageCount, cream),
    );
  if (width > 8.5 || height < 6 || height > 11.7)
    warnings.push(phrase('Amazon KDP prints pages that are 4 to 8.5 inches wide and 6 to 11.69 inches tall.'));
  return warnings;
}
