// The shapes that are an emoji, a letter or a number. `scripts/figures.ts` traces them from fonts.
import { cutInto, type Size } from '../common';
import packed from './figures.json';
import { MAX_SIDE, MIN_SIDE } from './limits';
import { distance, smooth, unpackRings, type Ring } from './rings';
import type { WordSearchOptions } from './types';

/** Its rings reach from 0 to its width and height. */
interface Figure extends Size {
  rings: Ring[];
  /** Of a line of letters or digits. An emoji has none. */
  lineHeight?: number;
}

const NUMBER = /^\d{1,4}$/;
/** Variation selectors, skin tones, the keycap and the joiner, which an option's line has lost before it is read. */
const IGNORED = /\ufe0e|\ufe0f|[\u{1f3fb}-\u{1f3ff}]|\u20e3|\u200d/gu;
/** In stored units, like the cuts. It is more than two cells, so that the digits' outlines do not touch. */
const DIGIT_GAP = 15;
const CORNER_CUT = { text: 0.5, emoji: 1.5 };
/** The rows that keep the holes of a letter or a digit open. */
const TEXT_ROWS = 16;
/** An emoji's longer side, and how many cells thick its parts are on average. */
const EMOJI_SIDE = { least: 16, most: 26 };
const EMOJI_THICKNESS = 6.5;

let stored: Map<string, { name: string; rings: string }> | undefined;
/** A cache of one entry, since one figure is measured in many sizes. */
let lastDecoded: { shape: string | undefined; figure: Figure | undefined } | undefined;

/** The figure's own name for a value as it was typed, or undefined if there is no such figure. */
export function readFigure(value: string): string | undefined {
  const plain = value.replace(IGNORED, '').normalize();
  if (NUMBER.test(plain)) return plain;
  return (lookUp(plain) ?? lookUp(plain === 'ß' ? 'ẞ' : plain.toUpperCase()))?.name;
}

/** The figure's rings in cells, as large as its proportions allow and centred. Undefined for a named shape. */
export function outlineOf(shape: string | undefined, { width, height }: Size): Ring[] | undefined {
  const figure = figureOf(shape);
  if (!figure) return undefined;
  const scale = Math.min(width / figure.width, height / figure.height);
  const [left, top] = [(width - scale * figure.width) / 2, (height - scale * figure.height) / 2];
  return figure.rings.map((ring) => ring.map(([x, y]) => [left + scale * x, top + scale * y]));
}

/** The grid in the figure's proportions whose longer side is `side`. */
export function figureSize(shape: string | undefined, side: number): Size | undefined {
  const figure = figureOf(shape);
  if (!figure) return undefined;
  const cells = (length: number): number => Math.max(MIN_SIDE, Math.round((side * length) / longerSide(figure)));
  return { width: cells(figure.width), height: cells(figure.height) };
}

/** The grid of the largest figure that the options allow. A side that they set is kept. */
export function largestSize({ shape, width, height }: WordSearchOptions): Size | undefined {
  const side = sideWithin(shape, { width: width ?? MAX_SIDE, height: height ?? MAX_SIDE });
  const size = side === undefined ? undefined : figureSize(shape, side);
  return size && { width: width ?? size.width, height: height ?? size.height };
}

/** Every grid that the options allow for a figure, from the smallest up. */
export function figureSizes(options: WordSearchOptions): Size[] | undefined {
  const largest = largestSize(options);
  if (!largest || (options.width ?? options.height)) return largest && [largest];
  const least = leastSide(options.shape);
  return Array.from({ length: MAX_SIDE - least + 1 }, (_, more) => figureSize(options.shape, least + more) ?? largest);
}

/** The longer side of the figure itself, in a grid that may have other proportions. */
export function sideWithin(shape: string | undefined, size: Size): number | undefined {
  const figure = figureOf(shape);
  return figure && Math.round(longerSide(figure) * Math.min(size.width / figure.width, size.height / figure.height));
}

/** The smallest longer side at which the figure can be recognised. A named shape has no such limit, and gives 0. */
export function leastSide(shape: string | undefined): number {
  const figure = figureOf(shape);
  if (!figure) return 0;
  if (figure.lineHeight) return Math.round((TEXT_ROWS * longerSide(figure)) / figure.lineHeight);
  const side = Math.round((EMOJI_THICKNESS * longerSide(figure)) / thickness(figure));
  return Math.max(EMOJI_SIDE.least, Math.min(EMOJI_SIDE.most, side));
}

function longerSide({ width, height }: Size): number {
  return Math.max(width, height);
}

/** Twice the area over the length of the outline: a stroke's width, or a disc's radius. Ears and legs lower it. */
function thickness({ rings }: Figure): number {
  let [twiceArea, length] = [0, 0];
  for (const ring of rings) {
    ring.forEach((point, index) => {
      const next = ring[(index + 1) % ring.length];
      twiceArea += point[0] * next[1] - point[1] * next[0];
      length += distance(point, next);
    });
  }
  return twiceArea / length;
}

function lookUp(plain: string): { name: string; rings: string } | undefined {
  stored ??= new Map(
    Object.entries<string>(packed).flatMap(([names, rings]) =>
      names.split(' ').map((name) => [name.replace(IGNORED, ''), { name, rings }] as const),
    ),
  );
  return stored.get(plain);
}

function figureOf(shape: string | undefined): Figure | undefined {
  // The names of the other shapes are words, and need not wait for the table to be built.
  if (!shape || /^[a-z]{2}/.test(shape)) return undefined;
  if (lastDecoded?.shape !== shape) lastDecoded = { shape, figure: decode(shape) };
  return lastDecoded.figure;
}

function decode(shape: string): Figure | undefined {
  const name = readFigure(shape);
  if (!name) return undefined;
  const isNumber = NUMBER.test(name);
  const isText = isNumber || /^\p{Lu}/u.test(name);
  // In one line, a year would be too wide for a page, so it stands in two.
  const lines = (!isNumber ? [[name]] : name.length === 4 ? cutInto(name.split(''), [2, 2]) : [name.split('')]).map(
    (parts) => sideBySide(parts, isText),
  );
  const width = Math.max(...lines.map((line) => line.width));
  const figure: Figure = { rings: [], width, height: -DIGIT_GAP, lineHeight: isText ? lines[0].height : undefined };
  for (const line of lines) {
    figure.rings.push(...moved(line.rings, (width - line.width) / 2, figure.height + DIGIT_GAP));
    figure.height += DIGIT_GAP + line.height;
  }
  return figure;
}

function sideBySide(parts: readonly string[], isText: boolean): Size & { rings: Ring[] } {
  const line = { rings: [] as Ring[], width: -DIGIT_GAP, height: 0 };
  for (const part of parts) {
    const rings = unpackRings(lookUp(part.replace(IGNORED, ''))?.rings ?? '').map((ring) =>
      smooth(ring, isText ? CORNER_CUT.text : CORNER_CUT.emoji),
    );
    const [xs, ys] = [0, 1].map((axis) => rings.flat().map((point) => point[axis]));
    const [shift, top] = [line.width + DIGIT_GAP - Math.min(...xs), Math.min(...ys)];
    line.rings.push(...moved(rings, shift, -top));
    line.width = Math.max(...xs) + shift;
    line.height = Math.max(line.height, Math.max(...ys) - top);
  }
  return line;
}

function moved(rings: readonly Ring[], right: number, down: number): Ring[] {
  return rings.map((ring) => ring.map(([x, y]) => [x + right, y + down]));
}
