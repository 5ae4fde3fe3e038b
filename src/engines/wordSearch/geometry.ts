import { DIRECTIONS, mirrorDirection, STEPS, type Direction, type Size } from '../common';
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
 * The directions in a grid that will be mirrored. The named sets are meant as a reader goes, so they turn with it. Any
 * others are points of the compass, which must come out as they were asked for.
 */
export function beforeMirroring(directions: readonly Direction[]): readonly Direction[] {
  const isNamed = Object.values(DIRECTION_SETS).some((set) => set.join() === directions.join());
  return isNamed ? directions : directions.map(mirrorDirection);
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

/** Each takes a point from 0 to 1 right of the axis and -1 to 1 down. Plain arithmetic is the same on every machine. */
const OUTLINES: Record<Shape, (x: number, y: number) => boolean> = {
  rectangle: () => true,
  circle: (x, y) => x * x + y * y <= 1.02,
  diamond: (x, y) => x + Math.abs(y) <= 1.001,
  triangle: (x, y) => x <= (y + 1) / 2 + 0.001,
  heart: (x, y) =>
    (x - 0.48) * (x - 0.48) + (y + 0.45) * (y + 0.45) <= 0.3 || (y > -0.45 && x <= 0.84 - y * 0.84 && x < 0.95),
  star: (x, y) =>
    STAR.slice(1).reduce((inside, [bx, by], index) => {
      const [ax, ay] = STAR[index];
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay) ? !inside : inside;
    }, false),
};

/** For each cell in reading order, 1 inside the shape and 0 outside. */
export function shapeMask(shape: string | undefined, { width, height }: Size): Uint8Array {
  const mask = new Uint8Array(width * height);
  const name = SHAPES.find((known) => known === shape) ?? 'rectangle';
  if (name === 'rectangle') return mask.fill(1);
  // On an even side the two middle cells count as the axis, so that a tip reaches the edge.
  const widening = name !== 'circle' && width % 2 === 0 ? 1 : 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = (Math.abs(2 * column + 1 - width) - widening) / width;
      mask[row * width + column] = OUTLINES[name](x, (2 * row + 1 - height) / height) ? 1 : 0;
    }
  }
  return mask;
}

export function cellCount(shape: string | undefined, size: Size): number {
  if (!shape || shape === 'rectangle') return size.width * size.height;
  return shapeMask(shape, size).reduce((sum, inside) => sum + inside, 0);
}

/** The most letters that one word can have in a grid of this size. */
export function longestRun(size: Size, options: WordSearchOptions): number {
  const { width, height } = size;
  const mask = options.shape && options.shape !== 'rectangle' ? shapeMask(options.shape, size) : undefined;
  const runs = allowedDirections(options).map((direction) => {
    const [down, across] = STEPS[direction];
    if (!mask) return Math.min(down ? height : Infinity, across ? width : Infinity);
    const ending = new Uint8Array(mask.length);
    const [back, aside] = [Math.abs(down), down ? across * down : 1];
    let longest = 0;
    mask.forEach((inside, cell) => {
      const column = (cell % width) - aside;
      const hasBefore = cell >= back * width && column >= 0 && column < width;
      ending[cell] = inside && 1 + (hasBefore ? ending[cell - back * width - aside] : 0);
      longest = Math.max(longest, ending[cell]);
    });
    return longest;
  });
  return options.placement === 'classic' ? Math.min(...runs) : Math.max(...runs);
}
