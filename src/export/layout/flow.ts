import { overlay, movedBlock, space, stack, type Block } from './block';

/** Blocks that run down one column after another. */
export interface ColumnFlow {
  blocks: readonly Block[];
  /** Spans the columns, and is never left alone at the foot of a page. */
  heading?: Block;
  /** How far each column stands from the left. One at 0 by default. */
  columns?: readonly number[];
  /** Left out at the top of a page. */
  spaceAbove?: number;
}

/** Allows for floating-point error in sums of heights. */
const EPSILON = 1e-6;
/** How much longer columns may get so that a block with `prefersTop` starts one. */
const UNEVENNESS = 1.15;

/**
 * Runs sections over pages, and gives a block for each page. The first page has `firstHeight` left, and stays empty
 * where nothing fits into that. A section's last columns are made even.
 */
export function flow(sections: readonly ColumnFlow[], firstHeight: number, pageHeight = firstHeight): Block[] {
  const pages: Block[] = [];
  let placed: Block[] = [];
  for (const { blocks, heading, columns = [0], spaceAbove = 0 } of sections) {
    let rest = unbreakable(blocks, pageHeight - (heading?.height ?? 0));
    let head = heading ? [heading] : [];
    while (rest.length > 0) {
      const above = [...(placed.length > 0 ? [space(spaceAbove)] : []), ...head];
      const height = pages.length === 0 ? firstHeight : pageHeight;
      const room = height - stack([...placed, ...above]).height;
      const isFresh = placed.length === 0 && height >= pageHeight;
      // What is too tall even for a fresh page has to stand somewhere.
      const filled = fill(rest, columns.length, isFresh ? Math.max(room, rest[0].height) : room);
      const count = filled.flat().length;
      if (count > 0) {
        const even = count === rest.length ? balance(rest, columns.length, filled) : filled;
        placed.push(...above, overlay(even.map((column, index) => movedBlock(stack(column), columns[index]))));
        [rest, head] = [rest.slice(count), []];
      }
      if (rest.length > 0) {
        pages.push(stack(placed));
        placed = [];
      }
    }
  }
  return [...pages, stack(placed)];
}

/** Joins the blocks that keep together, unless no page could hold them. */
function unbreakable(blocks: readonly Block[], pageHeight: number): Block[] {
  const chains: Block[][] = [];
  blocks.forEach((block, index) => {
    if (index > 0 && blocks[index - 1].keepsWithNext) chains[chains.length - 1].push(block);
    else chains.push([block]);
  });
  return chains.flatMap((chain) => {
    if (chain.length === 1) return chain;
    const joined = { ...stack(chain), prefersTop: chain[0].prefersTop };
    return joined.height <= pageHeight ? joined : chain;
  });
}

/** As many of the blocks as fit. */
function fill(blocks: readonly Block[], count: number, height: number): Block[][] {
  const columns: Block[][] = [];
  let used = 0;
  for (const block of blocks) {
    used += (block.spaceAbove ?? 0) + block.height;
    if (columns.length === 0 || used > height + EPSILON) {
      if (columns.length === count || block.height > height + EPSILON) break;
      columns.push([]);
      used = block.height;
    }
    columns[columns.length - 1].push(block);
  }
  return columns;
}

/** The shortest columns that hold all the blocks, as `filled` does. */
function balance(blocks: readonly Block[], count: number, filled: Block[][]): Block[][] {
  if (count === 1) return filled;
  const tallest = (columns: Block[][]): number => Math.max(...columns.map((column) => stack(column).height));
  const most = tallest(filled);
  let [best, tooShort, enough] = [filled, 0, most];
  while (enough - tooShort > 0.5) {
    const middle = (tooShort + enough) / 2;
    const columns = fill(blocks, count, middle);
    if (columns.reduce((sum, { length }) => sum + length, 0) === blocks.length) [best, enough] = [columns, middle];
    else tooShort = middle;
  }
  const tops = blocks.flatMap(({ prefersTop }, index) => (index === 0 || prefersTop ? index : []));
  if (tops.length !== count) return best;
  const preferred = tops.map((top, index) => blocks.slice(top, tops.at(index + 1)));
  return tallest(preferred) <= Math.min(most, enough * UNEVENNESS) ? preferred : best;
}
