import { paperSize, type PrintOptions } from '../../engines/puzzles';
import { INK, type Measure } from './drawing';
import type { Fonts } from './fonts';
import { lookOf, type Look } from './looks';

/** A size of type for lists, and the smallest cell that a grid should have beside it. */
export type Fit = readonly [size: number, cell: number];

/** The sizes of type, in points, and the inks of a printed puzzle. */
interface PrintStyle {
  isBook: boolean;
  isLarge: boolean;
  title: number;
  instructions: number;
  /** The name line, the line for a message, a note. */
  label: number;
  /** Nothing on a puzzle's pages is made smaller than this to fit. */
  minFontSize: number;
  minGridFontSize: number;
  minKeyFontSize: number;
  /** From large to small. All lists of a document get the first size that suits them all. */
  fits: readonly Fit[];
  /** Only for a puzzle that would otherwise take a second page. */
  tightFits: readonly Fit[];
  keySizes: readonly number[];
  softInk: number;
  fillerInk: number;
  thinnestLine: number;
}

/** What is needed to measure and lay out text. */
export interface Typesetting {
  style: PrintStyle;
  look: Look;
  measure: Measure;
  letterHeights: Pick<Fonts, 'capHeight' | 'xHeight'>;
}

/** In points. On a page as wide as a magazine's, the type of a pocket book looks lost. */
const MIN_WIDE_PAGE_WIDTH = 560;

// prettier-ignore
const WIDE: Pick<PrintStyle, 'title' | 'instructions' | 'label' | 'fits' | 'tightFits'> = {
  title: 24,
  instructions: 11,
  label: 11,
  fits: [[14, 26], [13, 24], [12, 22], [11, 20], [10, 18], [10, 16]],
  tightFits: [[9, 15], [8, 14]],
};

// prettier-ignore
const NARROW: typeof WIDE = {
  title: 18,
  instructions: 9,
  label: 9,
  fits: [[12, 21], [11, 19], [10, 17], [10, 15.5]],
  tightFits: [[9, 15], [8, 13]],
};

const WORKSHEET = {
  isBook: false,
  isLarge: false,
  minFontSize: 4,
  minGridFontSize: 0,
  minKeyFontSize: 5,
  keySizes: [12, 11, 10, 9, 8, 7],
  softInk: INK.soft,
  fillerInk: INK.faint,
  thinnestLine: 0,
};

/** A printing press turns grey text into halftone dots, and loses hairlines. */
const PRESS = { softInk: INK.black, fillerInk: INK.black, thinnestLine: 0.75 };

const BOOK: Partial<PrintStyle> = {
  ...PRESS,
  isBook: true,
  minFontSize: 7,
  minGridFontSize: 7,
  minKeyFontSize: 7,
  keySizes: [11, 10, 9, 8],
};

// prettier-ignore
const LARGE: Partial<PrintStyle> = {
  ...PRESS,
  isLarge: true,
  title: 24,
  instructions: 14,
  label: 12,
  minFontSize: 12,
  minGridFontSize: 20,
  minKeyFontSize: 12,
  fits: [[18, 28], [16, 26], [16, 24]],
  tightFits: [[16, 22]],
  keySizes: [16, 14, 12],
};

export function typesettingOf(
  options: PrintOptions & { paper: string },
  { measure, capHeight, xHeight }: Fonts,
): Typesetting {
  const letterHeights = { capHeight, xHeight };
  return { style: styleOf(options), look: lookOf(options), measure: memoized(measure), letterHeights };
}

export function styleOf(options: PrintOptions & { paper: string }): PrintStyle {
  const isWide = paperSize(options.paper).width >= MIN_WIDE_PAGE_WIDTH && puzzlesPerPage(options) === 1;
  return {
    ...WORKSHEET,
    ...(isWide ? WIDE : NARROW),
    ...(!lookOf(options).hasGreys && { softInk: INK.black, fillerInk: INK.black }),
    ...(options.layout === 'book' && BOOK),
    ...(options.print === 'large' && LARGE),
  };
}

export function puzzlesPerPage({ layout, perPage = 1 }: PrintOptions): number {
  return layout === 'book' ? 1 : perPage;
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
