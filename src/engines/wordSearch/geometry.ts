import { DIRECTIONS, MIRRORED, type Direction, type Size } from '../common';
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

/** For each cell in reading order, 1 inside the shape and 0 outside. */
export function shapeMask(shape: string | undefined, { width, height }: Size): Uint8Array {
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

/** The most letters that one word can have in a grid of this size. */
export function longestRun(size: Size, options: WordSearchOptions): number {
  const { shape = 'rectangle', placement } = options;
  const { width, height } = size;
  const diagonal = Math.min(width, height);
  const byAxis = shape === 'rectangle' ? [width, height, diagonal, diagonal] : shapeRuns(shape, size);
  const runs = allowedDirections(options).map((direction) => byAxis[DIRECTIONS.indexOf(direction) & 3]);
  return placement === 'classic' ? Math.min(...runs) : Math.max(...runs);
}

/** The longest run along each axis. A shape is its own mirror image, so its two diagonals are alike. */
function shapeRuns(shape: string, size: Size): number[] {
  const { width } = size;
  const key = `${shape} ${width} ${size.height}`;
  if (lastMeasured?.key === key) return lastMeasured.runs;
  const mask = shapeMask(shape, size);
  // The runs that end in the row above, by column and by diagonal.
  const [downs, slants] = [new Uint8Array(width), new Uint8Array(width + size.height)];
  let [across, down, slant] = [0, 0, 0];
  for (let row = 0; row < size.height; row++) {
    for (let column = 0, run = 0, line = size.height - row; column < width; column++, line++) {
      const inside = mask[row * width + column];
      across = Math.max(across, (run = inside * (run + 1)));
      down = Math.max(down, (downs[column] = inside * (downs[column] + 1)));
      slant = Math.max(slant, (slants[line] = inside * (slants[line] + 1)));
    }
  }
  lastMeasured = { key, runs: [across, down, slant, slant] };
  return lastMeasured.runs;
}
