import type { Measure } from '../../layout/drawing';
import { Fonts, type FontFiles } from '../../layout/fonts';
import { unbreakableParts } from '../../layout/typeset';

/** A program may put another font in the look's place. DejaVu Sans is wider than the usual ones, and stands for them. */
export function widestMeasure({ regular, bold, look }: FontFiles): Measure {
  const all = [new Fonts({ regular, bold }), new Fonts({ regular, bold, look })];
  return (text, isBold) => Math.max(...all.map(({ measure }) => measure(text, isBold)));
}

/** The lines that a text takes. `room` is in multiples of the size. */
export function lineCount(text: string, room: number, measure: Measure, bold = false): number {
  let [lines, used] = [1, 0];
  for (const part of unbreakableParts(text)) {
    const width = measure(part.trimEnd(), bold);
    if (used > 0 && used + width > room + 0.01) [lines, used] = [lines + 1, 0];
    lines += Math.max(0, Math.ceil(width / Math.max(1, room) - 1.01));
    used += measure(part, bold);
  }
  return lines;
}
