/** Everything is printed in greys, from 0 for black to 1 for white. */
export const INK = { black: 0, soft: 0.35, faint: 0.6, rule: 0.82, shading: 0.9, tint: 0.94, white: 1 } as const;

/** In points from the page's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One line. */
export interface Text {
  kind: 'text';
  /** In the order in which it is read. The writers reorder and join its letters. */
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  bold?: boolean;
  /** Which part of the text lies at `x`: its left edge by default, and its right edge for `end`, in every script. */
  anchor?: 'middle' | 'end';
  /** Whether the paragraph runs from the right. By default its first letter decides. */
  rtl?: boolean;
  ink?: number;
}

/** A row of a grid, from the left. Each letter is centred in its cell, and never joined to the next. */
export interface Letters {
  kind: 'letters';
  letters: readonly (string | null)[];
  /** The middle of the first cell. */
  x: number;
  /** The baseline. */
  y: number;
  /** The width of a cell. */
  step: number;
  size: number;
  bold?: boolean;
  ink?: number;
}

/** Filled rectangles with no outline. */
export interface Blocks {
  kind: 'blocks';
  boxes: readonly Box[];
  ink: number;
}

/** Straight strokes with round ends. One of no length is a dot. */
export interface Lines {
  kind: 'lines';
  segments: (readonly [x1: number, y1: number, x2: number, y2: number])[];
  width: number;
  ink: number;
}

/** The outline around a stroke with round ends. Around a point, that is a circle. */
export interface Capsule {
  kind: 'capsule';
  ends: Lines['segments'][number];
  radius: number;
  /** Of the outline. */
  width: number;
  ink: number;
  /** The ink inside. */
  fill?: number;
}

export type Ring = readonly (readonly [x: number, y: number])[];

/** Closed outlines with round corners. A ring inside another is a hole in the fill. */
export interface Polygons {
  kind: 'polygons';
  rings: readonly Ring[];
  /** Of the outline. */
  width: number;
  ink: number;
  fill?: number;
}

export type Drawing = Text | Letters | Lines | Blocks | Capsule | Polygons;

/** The one layout that the PDF, SVG and HTML writers all draw. */
export interface Page {
  width: number;
  height: number;
  drawings: Drawing[];
}

export interface Bookmark {
  title: string;
  /** 0-based. */
  page: number;
}

/** What is printed. A writer goes through the pages once and keeps none, so they can be made as they are asked for. */
export interface PrintDocument {
  title: string;
  author?: string;
  /** A BCP 47 tag, such as `de`. */
  language?: string;
  /** Whether its pages are turned as those of a Hebrew or Arabic book are. */
  isRightToLeft?: boolean;
  bookmarks?: readonly Bookmark[];
  /** A PDF for a press holds its pages alone, since Amazon KDP may refuse one with bookmarks or metadata. */
  isForPress?: boolean;
  /** It only measures progress, so an estimate will do. */
  pageCount: number;
  pages: Iterable<Page>;
}

/** One format's way of writing a document. It keeps what it wrote, and none of the pages. */
export interface PageWriter {
  add(page: Page): void;
  finish(): Uint8Array;
}

/** The width of a text at a size of one point. */
export type Measure = (text: string, bold: boolean) => number;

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

/** A box that has been moved outwards by `outset`, with corners of this radius. */
export function ringOf({ x, y, width, height }: Box, outset: number, radius: number): Ring {
  const inset = radius - outset;
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  const steps = Math.ceil(Math.sqrt(radius) * 2);
  // The points of a quarter circle, found without a sine.
  const arc = Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / (steps || 1);
    return [(radius * (1 - t * t)) / (1 + t * t), (radius * 2 * t) / (1 + t * t)];
  });
  return [
    ...arc.map(([a, b]) => [left - a, top - b] as const),
    ...arc.map(([a, b]) => [right + b, top - a] as const),
    ...arc.map(([a, b]) => [right + a, bottom + b] as const),
    ...arc.map(([a, b]) => [left - b, bottom + a] as const),
  ];
}

export function centredText(text: string, x: number, y: number, size: number): Text {
  return { kind: 'text', text, x, y, size, anchor: 'middle' };
}

export function capsule(ends: Capsule['ends'], radius: number, weight: number): Capsule {
  return { kind: 'capsule', ends, radius, width: weight, ink: INK.black };
}

/** From a capsule's middle line to its edge: to the right, as seen along that line. */
export function sideOf({ ends: [x1, y1, x2, y2], radius }: Capsule): [dx: number, dy: number] {
  const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
  return length === 0 ? [0, radius] : [((y1 - y2) / length) * radius, ((x2 - x1) / length) * radius];
}

export function textsOf({ letters, x, y, step, size, bold, ink }: Letters): Text[] {
  return letters.flatMap((text, index) =>
    text === null ? [] : { kind: 'text', text, x: x + index * step, y, size, bold, ink, anchor: 'middle' },
  );
}

/** The left edge of a text, given its `width` at a font size of one point. */
export function leftOf({ x, size, anchor }: Text, width: number): number {
  return x - width * size * (anchor === 'middle' ? 0.5 : anchor === 'end' ? 1 : 0);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}
