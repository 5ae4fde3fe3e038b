import { paperSize, type PrintOptions } from '../../engines/puzzles';
import { INK, type Measure } from './drawing';
import type { Fonts } from './fonts';

/** The sizes of type, in points, and the inks of a printed puzzle. */
export interface PrintStyle {
  isBook: boolean;
  isLarge: boolean;
  title: number;
  instructions: number;
  /** The name line, the line for a message, page numbers. */
  label: number;
  /** Nothing on a puzzle's pages is made smaller than this to fit. */
  minFontSize: number;
  minGridFontSize: number;
  minKeyFontSize: number;
  /** To be tried in turn: for lists beside a grid, for lists that have the page to themselves, and for keys. */
  listSizes: readonly number[];
  ownPageSizes: readonly number[];
  keySizes: readonly number[];
  softInk: number;
  fillerInk: number;
  thinnestLine: number;
}

/** What is needed to measure and lay out text. */
export interface Typesetting {
  style: PrintStyle;
  measure: Measure;
  letterHeights: Pick<Fonts, 'capHeight' | 'xHeight'>;
}

const WORKSHEET: PrintStyle = {
  isBook: false,
  isLarge: false,
  title: 24,
  instructions: 10,
  label: 10,
  minFontSize: 4,
  minGridFontSize: 0,
  minKeyFontSize: 5,
  listSizes: [14, 12, 11, 10, 9, 8, 7],
  ownPageSizes: [18, 16, 14, 12, 11, 10],
  keySizes: [12, 11, 10, 9, 8, 7],
  softInk: INK.soft,
  fillerInk: INK.faint,
  thinnestLine: 0,
};

/** A printing press turns grey text into halftone dots, and loses hairlines. */
const PRESS = { softInk: INK.black, fillerInk: INK.black, thinnestLine: 0.75 };

const BOOK: PrintStyle = {
  ...WORKSHEET,
  ...PRESS,
  isBook: true,
  title: 20,
  minFontSize: 7,
  minGridFontSize: 7,
  minKeyFontSize: 7,
  listSizes: [13, 12, 11, 10],
  ownPageSizes: [14, 13, 12, 11, 10],
  keySizes: [11, 10, 9, 8],
};

/** On a page as wide as a magazine's, the type of a pocket book looks lost. */
const WIDE_BOOK: PrintStyle = {
  ...BOOK,
  title: 24,
  instructions: 12,
  label: 11,
  listSizes: [15, 14, 13, 12, 11, 10],
  ownPageSizes: [18, 16, 14, 12, 11, 10],
};
const MIN_WIDE_PAGE_WIDTH = 560;

const LARGE: Partial<PrintStyle> = {
  ...PRESS,
  isLarge: true,
  title: 22,
  instructions: 14,
  label: 12,
  minFontSize: 12,
  minGridFontSize: 20,
  minKeyFontSize: 12,
  listSizes: [18, 16],
  ownPageSizes: [20, 18, 16],
  keySizes: [16, 14, 12],
};

export function typesettingOf(
  options: PrintOptions & { paper: string },
  { measure, capHeight, xHeight }: Fonts,
): Typesetting {
  return { style: styleOf(options), measure: memoized(measure), letterHeights: { capHeight, xHeight } };
}

/** The same words are measured for every size that is tried, and for every copy of a class set. */
function memoized(measure: Measure): Measure {
  const widths = [new Map<string, number>(), new Map<string, number>()];
  return (text, bold) => {
    const known = widths[Number(bold)];
    let width = known.get(text);
    if (width === undefined) known.set(text, (width = measure(text, bold)));
    return width;
  };
}

function styleOf({ layout, print, paper }: PrintOptions & { paper: string }): PrintStyle {
  const book = paperSize(paper).width >= MIN_WIDE_PAGE_WIDTH ? WIDE_BOOK : BOOK;
  return { ...(layout === 'book' ? book : WORKSHEET), ...(print === 'large' && LARGE) };
}
