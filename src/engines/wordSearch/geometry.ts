import { DIRECTIONS, MIRRORED, type Direction, type Size } from '../common';
import { outlineOf } from './figures';
import { fillRings } from './rings';
import type { WordSearchOptions } from './types';

export const DIRECTION_SETS = {
  easy: DIRECTIONS.slice(0, 2),
  medium: DIRECTIONS.slice(0, 4),
  all: DIRECTIONS,
} as const satisfies Record<string, readonly Direction[]>;

/** The directions that words may take, in a fixed order. The classic algorithm knows only across and down. */
export function allowedDirections({ directions, placement, level = 'easy' }: WordSearchOptions): readonly Direction[] {
  if (placement === 'classic') return DIRECTION_SETS.easy;
  if (directions) return DIRECTIONS.filter((direction) => directions.includes(direction));
  return DIRECTION_SETS[level === 'hard' ? 'all' : level];
}

/**
 * The directions to use in a grid that will be mirrored. A named set is relative to the reading direction, so it is
 * mirrored with the grid. Any other set is of compass points, which must come out as they were asked for.
 */
export function beforeMirroring(directions: readonly Direction[]): readonly Direction[] {
  const isNamed = Object.values(DIRECTION_SETS).some((set) => set.join() === directions.join());
  return isNamed ? directions : directions.map((direction) => MIRRORED[direction]);
}

export const SHAPES = ['rectangle', 'circle', 'heart', 'star', 'diamond', 'triangle'] as const;
export type Shape = (typeof SHAPES)[number];

/** A five-pointed star, plumper than a pentagram so that its arms hold words. The right half, from the top. */
const STAR: readonly (readonly [number, number])[] = [
  [0, -1.12],
  [0.34, -0.39],
  [1.1, -0.29],
  [0.55, 0.28],
  [0.7, 1.08],
  [0, 0.68],
];

/**
 * Each takes y, from -1 (top) to 1, and returns whether x, from 0 (the axis) to 1, is inside the shape. They use only
 * plain arithmetic, which gives the same results on every machine.
 */
const OUTLINES: Record<Exclude<Shape, 'rectangle'>, (y: number) => (x: number) => boolean> = {
  circle: (y) => (x) => x * x + y * y <= 1.02,
  diamond: (y) => (x) => x + Math.abs(y) <= 1.001,
  triangle: (y) => (x) => x <= (y + 1) / 2 + 0.001,
  heart: (y) => (x) =>
    (x - 0.48) * (x - 0.48) + (y + 0.45) * (y + 0.45) <= 0.3 || (y > -0.45 && x <= 0.84 - y * 0.84 && x < 0.95),
  star(y) {
    // A level line meets the half star's edges once, or twice between its legs.
    const [outer = 0, inner = 0] = STAR.slice(1).flatMap(([bx, by], index) => {
      const [ax, ay] = STAR[index];
      return ay > y !== by > y ? ax + ((y - ay) * (bx - ax)) / (by - ay) : [];
    });
    return (x) => x < outer !== x < inner;
  },
};

/** For each cell in reading order, 1 inside the shape and 0 outside. `isMirrored` is for a grid that will be mirrored. */
export function shapeMask(shape: string | undefined, size: Size, isMirrored = false): Uint8Array {
  const outline = outlineOf(shape, size);
  if (!outline) return namedMask(shape, size);
  const mask = fillRings(outline, size);
  dropLoneCells(mask, size);
  if (isMirrored)
    for (let row = 0; row < size.height; row++) mask.subarray(row * size.width, (row + 1) * size.width).reverse();
  return mask;
}

/** A thin tail or string can leave a cell with no neighbour, which no word could use. */
function dropLoneCells(mask: Uint8Array, { width }: Size): void {
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell]) continue;
    const column = cell % width;
    const [from, to] = [column > 0 ? cell - 1 : cell, column < width - 1 ? cell + 1 : cell];
    let around = 0;
    for (let near = from; near <= to && around < 2; near++)
      around += mask[near] + (near < width ? 0 : mask[near - width]) + (mask.at(near + width) ?? 0);
    if (around < 2) mask[cell] = 0;
  }
}

/** Each of these shapes is its own mirror image. */
function namedMask(shape: string | undefined, { width, height }: Size): Uint8Array {
  const mask = new Uint8Array(width * height);
  const name = SHAPES.find((known) => known === shape) ?? 'rectangle';
  if (name === 'rectangle') return mask.fill(1);
  // On an even side the two middle cells count as the axis, so that a tip reaches the edge.
  const widening = name !== 'circle' && width % 2 === 0 ? 1 : 0;
  for (let row = 0; row < height; row++) {
    const isInside = OUTLINES[name]((2 * row + 1 - height) / height);
    for (let column = width >> 1; column < width; column++) {
      if (isInside((2 * column + 1 - width - widening) / width))
        mask[row * width + column] = mask[row * width + width - 1 - column] = 1;
    }
  }
  return mask;
}

export function cellCount(shape: string | undefined, size: Size): number {
  if (!shape || shape === 'rectangle') return size.width * size.height;
  const mask = shapeMask(shape, size);
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) count += mask[cell];
  return count;
}

/** A cache of one entry, since the puzzles of a book mostly share their shape and size. */
let lastMeasured: { key: string; runs: number[] } | undefined;

/**
 * The most letters that one word can have in a grid of this size. It holds for a mirrored grid too, which ends with its
 * shape and its compass points as they were asked for. A named set of directions has both diagonals or neither.
 */
export function longestRun(size: Size, options: WordSearchOptions): number {
  const { shape = 'rectangle', placement } = options;
  const { width, height } = size;
  const diagonal = Math.min(width, height);
  const byAxis = shape === 'rectangle' ? [width, height, diagonal, diagonal] : shapeRuns(shape, size);
  const runs = allowedDirections(options).map((direction) => byAxis[DIRECTIONS.indexOf(direction) & 3]);
  return placement === 'classic' ? Math.min(...runs) : Math.max(...runs);
}

/** The longest run along each axis, in the order of `DIRECTIONS`. */
function shapeRuns(shape: string, size: Size): number[] {
  const { width } = size;
  const key = `${shape} ${width} ${size.height}`;
  if (lastMeasured?.key === key) return lastMeasured.runs;
  const mask = shapeMask(shape, size);
  // The runs that end in the row above, by column and by diagonal.
  const [downs, falls, rises] = [width, width + size.height, width + size.height].map((lines) => new Uint8Array(lines));
  let [across, down, fall, rise] = [0, 0, 0, 0];
  for (let row = 0; row < size.height; row++) {
    for (let column = 0, run = 0, line = size.height - row; column < width; column++, line++) {
      const inside = mask[row * width + column];
      across = Math.max(across, (run = inside * (run + 1)));
      down = Math.max(down, (downs[column] = inside * (downs[column] + 1)));
      fall = Math.max(fall, (falls[line] = inside * (falls[line] + 1)));
      rise = Math.max(rise, (rises[row + column] = inside * (rises[row + column] + 1)));
    }
  }
  lastMeasured = { key, runs: [across, down, fall, rise] };
  return lastMeasured.runs;
}
