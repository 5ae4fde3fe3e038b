import type { Drawing } from './drawing';

/** A piece of a page whose height is known before it is drawn, so that pages can be planned now and drawn later. */
export interface Block {
  height: number;
  /** Left out at the top of a page or a column. */
  spaceAbove?: number;
  /** No page or column ends after it, where that can be helped. */
  keepsWithNext?: boolean;
  /** It starts a column, where that leaves the columns about even. */
  prefersTop?: boolean;
  /** From its top left corner. */
  draw(x: number, y: number): Drawing[];
}

export function space(height: number): Block {
  return { height, draw: () => [] };
}

/** A level line from `left` to `right` at each of the `drops` below the top. The block ends at the last. */
export function ruledLines(drops: readonly number[], left: number, right: number, weight: number, ink: number): Block {
  return {
    height: drops.at(-1) ?? 0,
    draw: (x, y) => [
      { kind: 'lines', segments: drops.map((drop) => [x + left, y + drop, x + right, y + drop]), width: weight, ink },
    ],
  };
}

/** The blocks one under the other. */
export function stack(blocks: readonly Block[]): Block {
  let height = 0;
  const tops = blocks.map((block, index) => {
    const top = height + (index > 0 ? (block.spaceAbove ?? 0) : 0);
    height = top + block.height;
    return top;
  });
  return {
    height,
    spaceAbove: blocks.at(0)?.spaceAbove,
    draw: (x, y) => blocks.flatMap((block, index) => block.draw(x, y + tops[index])),
  };
}

/** The blocks on the same spot. Shift them to set them side by side. */
export function overlay(blocks: readonly Block[]): Block {
  return {
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    draw: (x, y) => blocks.flatMap((block) => block.draw(x, y)),
  };
}

export function movedBlock(block: Block, right: number, down = 0): Block {
  return { ...block, height: block.height + down, draw: (x, y) => block.draw(x + right, y + down) };
}

/** A block of text and lines, mirrored for a right-to-left page. */
export function mirrored(block: Block, width: number): Block {
  return { ...block, draw: (x, y) => block.draw(x, y).map((drawing) => reflect(drawing, 2 * x + width)) };
}

/** `sum` is any x plus its mirror image: twice the x of the axis. */
function reflect(drawing: Drawing, sum: number): Drawing {
  if (drawing.kind === 'lines')
    return { ...drawing, segments: drawing.segments.map(([x1, y1, x2, y2]) => [sum - x1, y1, sum - x2, y2]) };
  if (drawing.kind !== 'text') return drawing;
  const { x, anchor, text, rtl } = drawing;
  return {
    ...drawing,
    x: sum - x,
    anchor: anchor === 'end' ? undefined : (anchor ?? 'end'),
    // A number has no letter to go by, and its full stop belongs on its left.
    rtl: /\p{L}/u.test(text) ? rtl : true,
  };
}
