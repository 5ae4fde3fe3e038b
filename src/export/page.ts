import type { Translate } from '../engines/common/phrase';

/** In points. */
const PAPER = { A4: { width: 595.28, height: 841.89 }, Letter: { width: 612, height: 792 } } as const;
export type Paper = keyof typeof PAPER;

const MARGIN = 46;

/** Everything is printed in greys, from 0 for black to 1 for white. */
export const INK = { black: 0, soft: 0.35, faint: 0.6, rule: 0.82, wash: 0.9 } as const;

/** In points from the page's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Text {
  kind: 'text';
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  bold?: boolean;
  /** Which part of the text lies at `x`. Its start by default. */
  anchor?: 'middle' | 'end';
  ink?: number;
}

/** Straight strokes with round ends. One of no length is a dot. */
export interface Lines {
  kind: 'lines';
  segments: (readonly [x1: number, y1: number, x2: number, y2: number])[];
  width: number;
  ink: number;
}

export interface Outline {
  kind: 'outline';
  /** SVG path data. */
  path: string;
  width: number;
  ink: number;
}

export type Drawing = Text | Lines | Outline;

/** The one layout that the PDF, SVG and HTML writers all draw. */
export interface Page {
  width: number;
  height: number;
  drawings: Drawing[];
}

/** The width of a text at a size of one point. */
export type Measure = (text: string, bold: boolean) => number;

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

export function frame({ x, y, width, height }: Box, weight: number, ink: number): Lines {
  const [right, bottom] = [x + width, y + height];
  return {
    kind: 'lines',
    width: weight,
    ink,
    segments: [
      [x, y, right, y],
      [right, y, right, bottom],
      [right, bottom, x, bottom],
      [x, bottom, x, y],
    ],
  };
}

/** The outline around a stroke with round ends. Around a point, that is a circle. */
export function capsule([x1, y1, x2, y2]: Lines['segments'][number], radius: number, weight: number): Outline {
  const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
  const [dx, dy] = length === 0 ? [0, radius] : [((y1 - y2) / length) * radius, ((x2 - x1) / length) * radius];
  const at = (x: number, y: number): string => `${round(x)} ${round(y)}`;
  const arc = `A${at(radius, radius)} 0 0 0`;
  const path = `M${at(x1 + dx, y1 + dy)}L${at(x2 + dx, y2 + dy)}${arc} ${at(x2 - dx, y2 - dy)}L${at(x1 - dx, y1 - dy)}${arc} ${at(x1 + dx, y1 + dy)}Z`;
  return { kind: 'outline', path, width: weight, ink: INK.black };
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

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}
