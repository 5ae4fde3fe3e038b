import { movedBlock, stack, type Block } from './block';
import { capsule, frame, type Drawing } from './drawing';
import type { ColumnFlow } from './flow';
import type { Typesetting } from './style';
import { textLines, unbreakableParts } from './typeset';

/** Words in columns, each with what the look has to tick. */
export interface Words {
  kind: 'words';
  heading?: string;
  labels: readonly string[];
}

/** In multiples of the font size. */
const TICK = 1.2;
const GUTTER = 1.1;
const WRAPPED_LEADING = 1.1;
const UNWRAPPED_SHARE = 0.8;

export function wordColumns(
  { labels }: Words,
  size: number,
  width: number,
  { style, look, measure }: Typesetting,
): ColumnFlow {
  if (labels.length === 0) return { blocks: [] };
  const widths = labels.map((label) => measure(label, false) * size);
  const sorted = widths.toSorted((a, b) => a - b);
  const longest = sorted[sorted.length - 1];
  const [box, gutter] = [look.tick === 'none' ? 0 : TICK * size, GUTTER * size];
  const columnsFor = (widest: number): { count: number; rows: number } => {
    const most = Math.max(1, Math.floor((width + gutter) / (widest + box + gutter)));
    const count = Math.ceil(
      labels.length / Math.ceil(labels.length / Math.min(most, Math.max(3, Math.ceil(labels.length / 4)))),
    );
    const wrapping = widths.filter((each) => each > (width + gutter) / count - box - gutter + 1e-6);
    return { count, rows: Math.ceil((labels.length + wrapping.length) / count) };
  };
  // A few long phrases take two lines, where the column that this gains makes the list much shorter.
  const longestWord = labels
    .flatMap(unbreakableParts)
    .reduce((most, word) => Math.max(most, measure(word, false) * size), 0);
  const [whole, wrapped] = [longest, Math.max(longestWord, sorted[Math.floor(sorted.length * UNWRAPPED_SHARE)])].map(
    columnsFor,
  );
  const { count } = wrapped.rows < whole.rows - 1 ? wrapped : whole;
  const step = Math.min((width + gutter) / count, longest + box + 2.5 * gutter);
  const room = step - box - gutter;
  const left = (width - (count - 1) * step - box - Math.min(room, longest)) / 2;

  const side = size * 0.68;
  const weight = Math.max(size / 20, style.thinnestLine);
  const tick = (x: number, y: number): Drawing[] => {
    const [across, down] = [x + side / 2, y + side / 2];
    if (look.tick === 'circle')
      return [{ ...capsule([across, down, across, down], side / 2, weight), ink: style.softInk }];
    return look.tick === 'box' ? [frame({ x, y, width: side, height: side }, weight, style.softInk)] : [];
  };
  const blocks = labels.map((text, index): Block => {
    // Without a tick, only an indent tells a second line from another word.
    const indent = look.tick === 'none' && widths[index] > room + 1e-6 ? size * 0.8 : 0;
    // A word that is wider than the page is set smaller, rather than cut.
    const own =
      style.isLarge || longestWord <= room
        ? size
        : Math.min(size, Math.max(style.minFontSize, (size * room) / widths[index]));
    const set = textLines(
      text,
      { size: own, leading: WRAPPED_LEADING },
      Math.min(room, Math.max(room - indent, longestWord)),
      measure,
    );
    const lines = stack(
      set.map((line, at) => (at > 0 ? movedBlock(line, Math.min(indent, Math.max(0, room - longestWord))) : line)),
    );
    return {
      height: lines.height + size * (look.wordLeading - WRAPPED_LEADING),
      spaceAbove: 0,
      draw: (x, y) => [...tick(x, y + size - side), ...lines.draw(x + box, y + size * 0.1)],
    };
  });
  return { blocks, columns: Array.from({ length: count }, (_, column) => left + column * step) };
}
