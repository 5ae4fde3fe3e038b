import type { Translate } from '../../engines/common';
import { INK, type Box, type Measure, type Page } from './drawing';

/** In points. */
const PAPER = { A4: { width: 595.28, height: 841.89 }, Letter: { width: 612, height: 792 } } as const;
export type Paper = keyof typeof PAPER;

const MARGIN = 46;

export interface PageSetup {
  paper: Paper;
  measure: Measure;
  t: Translate;
}

export function blankPage(paper: Paper): Page {
  return { ...PAPER[paper], drawings: [] };
}

/** The part of a page inside its margins. */
export function contentBox(paper: Paper): Box {
  const { width, height } = PAPER[paper];
  return { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

export function numberPages(pages: Page[]): Page[] {
  pages.forEach(({ drawings, width, height }, index) =>
    drawings.push({
      kind: 'text',
      text: String(index + 1),
      x: width / 2,
      y: height - 26,
      size: 9,
      anchor: 'middle',
      ink: INK.soft,
    }),
  );
  return pages;
}
