import { stack, type Block } from './block';
import { capsule, frame, type Drawing } from './drawing';
import type { ColumnFlow } from './flow';
import type { Typesetting } from './style';
import { fitted, textLines } from './typeset';

/** Words in columns, each with what the look has to tick. */
export interface Words {
  kind: 'words';
  heading?: string;
  labels: readonly string[];
}

/** In multiples of the font size. */
const TICK = 1.2;
const GUTTER = 1.4;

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
  // On a plain worksheet one very long word is set a little smaller, rather than widening every column.
  const mayShrink = !style.isBook && !style.isLarge;
  const widest = mayShrink ? Math.max(sorted[Math.floor(sorted.length * 0.9)], longest * 0.75) : longest;
  const [box, gutter] = [look.tick === 'none' ? 0 : TICK * size, GUTTER * size];
  const most = Math.max(1, Math.floor((width + gutter) / (widest + box + gutter)));
  const rows = Math.ceil(labels.length / Math.min(most, Math.max(3, Math.ceil(labels.length / 4))));
  const count = Math.ceil(labels.length / rows);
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
    const wraps = widths[index] > room + 1e-6 && (!mayShrink || widths[index] > room * 2);
    const lines = wraps ? stack(textLines(text, { size }, room, measure)) : undefined;
    return {
      height: size * look.wordLeading + (lines ? lines.height - size * 1.25 : 0),
      spaceAbove: 0,
      draw: (x, y) => [
        ...tick(x, y + size - side),
        ...(lines?.draw(x + box, y + size * 0.1) ?? [
          fitted({ text, x: x + box, y: y + size, size }, room + 1e-6, measure),
        ]),
      ],
    };
  });
  return { blocks, columns: Array.from({ length: count }, (_, column) => left + column * step) };
}
