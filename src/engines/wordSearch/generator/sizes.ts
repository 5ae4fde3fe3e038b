import type { Size } from '../../common';
import { figureSize, figureSizes, largestSize, leastSide, sideWithin } from '../figures';
import { cellCount, longestRun } from '../geometry';
import { MAX_SIDE } from '../limits';
import type { PuzzleSpec } from './puzzleSpec';

/** Letters to cells in a grid that is fitted to its words, for the classic algorithm, which needs more room. */
const CLASSIC_DENSITY = 0.33;
const MIN_FITTED_SIDE = 6;
/** Nothing denser is worth trying for a size to suggest. */
const SUGGESTED_DENSITY = { search: 1.12, classic: 0.6 } as const;
/** For a message that fills the grid exactly: the ideal and the largest share of letters that cross. */
const IDEAL_OVERLAP = 0.12;
const MAX_OVERLAP = 0.24;
const MAX_EXACT_SIZES = 8;

/** Sizes to try where the width or height is not set: a comfortable one first, then larger ones, up to the largest. */
export function fittedSizes(spec: PuzzleSpec): Iterable<Size> {
  const { width, height, placement } = spec.options;
  // One side settles a figure's size, since it keeps its proportions.
  const settled = (width ?? height) && largestSize(spec.options);
  if (settled) return [settled];
  const cells =
    spec.letters / (placement === 'classic' ? CLASSIC_DENSITY : spec.difficulty.density) + spec.message.length;
  return growingSizes(spec, cells, MIN_FITTED_SIDE, (side) => ({ width: width ?? side, height: height ?? side }));
}

/** The room that the seed names, unless the words have outgrown it. */
export function roomSizes({ generation: { room }, options, longest }: PuzzleSpec): Size[] {
  if (!room || Math.max(room.width, room.height) > MAX_SIDE) return [];
  const size = { width: options.width ?? room.width, height: options.height ?? room.height };
  return longestRun(size, options) >= longest ? [size] : [];
}

/** Sizes to try when one was too small. The shorter side grows until the grid is square, unless it holds a figure. */
export function largerSizes(spec: PuzzleSpec, { width, height }: Size): Iterable<Size> {
  const cells = spec.letters / SUGGESTED_DENSITY[spec.options.placement ?? 'search'] + spec.message.length;
  const first = (sideWithin(spec.options.shape, { width, height }) ?? Math.min(width, height)) + 1;
  return first > MAX_SIDE
    ? []
    : growingSizes(spec, cells, first, (side) => ({ width: Math.max(width, side), height: Math.max(height, side) }));
}

/** Sizes that the words and the message could fill exactly, the likeliest and squarest first. */
export function exactSizes(spec: PuzzleSpec): Size[] {
  const { options, letters, message } = spec;
  const total = letters + message.length;
  const lowest = Math.max(2, Math.floor(Math.sqrt(total / 3)));
  const isShaped = (options.shape ?? 'rectangle') !== 'rectangle';
  const range = (from: number, to: number): number[] =>
    Array.from({ length: Math.min(to, MAX_SIDE) - from + 1 }, (_, i) => from + i);
  const heights = options.height
    ? [options.height]
    : range(options.width ? 2 : lowest, options.width ? MAX_SIDE : Math.ceil(Math.sqrt(total * 3)));
  const widths = (height: number): number[] =>
    options.width
      ? [options.width]
      : options.height
        ? range(2, MAX_SIDE)
        : range(height, isShaped ? height + 2 : Math.ceil(height * 1.7));
  const sizes = figureSizes(options) ?? heights.flatMap((height) => widths(height).map((width) => ({ width, height })));
  return sizes
    .map((size) => ({ size, overlap: (total - cellCount(options.shape, size)) / letters }))
    .filter(({ size, overlap }) => overlap >= 0 && overlap <= MAX_OVERLAP && longestRun(size, options) >= spec.longest)
    .map(({ size, overlap }) => ({
      size,
      cost: Math.abs(overlap - IDEAL_OVERLAP) + 0.15 * Math.abs(size.width / size.height - 1),
    }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_EXACT_SIZES)
    .map(({ size }) => size);
}

function* growingSizes(
  spec: PuzzleSpec,
  cells: number,
  first: number,
  plainSize: (side: number) => Size,
): Generator<Size> {
  const { shape } = spec.options;
  const sizeOf = (side: number): Size => figureSize(shape, side) ?? plainSize(side);
  const isEnough = (size: Size): boolean =>
    size.width * size.height >= cells &&
    Math.max(size.width, size.height) >= spec.longest &&
    cellCount(shape, size) >= cells &&
    longestRun(size, spec.options) >= spec.longest;
  let side = Math.max(first, leastSide(shape));
  while (side < MAX_SIDE && !isEnough(sizeOf(side))) side++;
  for (; side < MAX_SIDE; side += Math.ceil(side / 20)) yield sizeOf(side);
  yield sizeOf(MAX_SIDE);
}
