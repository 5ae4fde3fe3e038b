import type { Size } from '../../common';
import { cellCount, longestRun } from '../geometry';
import { MAX_SIDE } from '../limits';
import type { Job } from './job';

/** Letters to cells in a grid that is fitted to its words, for the classic algorithm, which needs more room. */
const CLASSIC_DENSITY = 0.33;
const SMALLEST_FITTED_SIDE = 6;
/** Nothing denser is worth trying for a size to suggest. */
const SUGGESTED_DENSITY = { search: 1.12, classic: 0.6 } as const;
/** For a message that fills the grid exactly: the share of letters that cross, at best and at most. */
const IDEAL_OVERLAP = 0.12;
const MOST_OVERLAP = 0.24;
const MOST_EXACT_SIZES = 8;

/** Sizes for a grid that lacks one side or both: a comfortable one first, then larger ones, up to the largest. */
export function fittedSizes(job: Job): Generator<Size> {
  const { width, height, placement } = job.options;
  const cells = job.letters / (placement === 'classic' ? CLASSIC_DENSITY : job.difficulty.density) + job.message.length;
  return growing(job, cells, SMALLEST_FITTED_SIDE, (side) => ({ width: width ?? side, height: height ?? side }));
}

/** Sizes to try when one was too small. The shorter side grows until the grid is square. */
export function largerSizes(job: Job, { width, height }: Size): Iterable<Size> {
  const cells = job.letters / SUGGESTED_DENSITY[job.options.placement ?? 'search'] + job.message.length;
  const first = Math.min(width, height) + 1;
  return first > MAX_SIDE
    ? []
    : growing(job, cells, first, (side) => ({ width: Math.max(width, side), height: Math.max(height, side) }));
}

/** Sizes that the words and the message could fill exactly, the likeliest and squarest first. */
export function exactSizes(job: Job): Size[] {
  const { options, letters, message } = job;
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
  return heights
    .flatMap((height) => widths(height).map((width) => ({ width, height })))
    .map((size) => ({ size, overlap: (total - cellCount(options.shape, size)) / letters }))
    .filter(({ size, overlap }) => overlap >= 0 && overlap <= MOST_OVERLAP && longestRun(size, options) >= job.longest)
    .map(({ size, overlap }) => ({
      size,
      cost: Math.abs(overlap - IDEAL_OVERLAP) + 0.15 * Math.abs(size.width / size.height - 1),
    }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_EXACT_SIZES)
    .map(({ size }) => size);
}

function* growing(job: Job, cells: number, first: number, sizeOf: (side: number) => Size): Generator<Size> {
  const isEnough = (size: Size): boolean =>
    size.width * size.height >= cells &&
    Math.max(size.width, size.height) >= job.longest &&
    cellCount(job.options.shape, size) >= cells &&
    longestRun(size, job.options) >= job.longest;
  let side = first;
  while (side < MAX_SIDE && !isEnough(sizeOf(side))) side++;
  for (; side < MAX_SIDE; side += Math.ceil(side / 20)) yield sizeOf(side);
  yield sizeOf(MAX_SIDE);
}
