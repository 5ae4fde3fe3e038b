import { ruledLines, stack, type Block } from './block';
import { HANDWRITING_LETTER_WIDTH } from './fieldWidths';
import type { ColumnFlow } from './flow';
import { itemColumns } from './itemColumns';
import type { Items } from './items';
import type { Typesetting } from './style';
import { textLines } from './typeset';
import { wordColumns, type Words } from './wordColumns';

/** The text that goes with a puzzle, as data: every format lays it out in its own way. */
export type Listing = Words | Items;

export function layOutListing(listing: Listing, size: number, width: number, typesetting: Typesetting): ColumnFlow {
  const section =
    listing.kind === 'words'
      ? wordColumns(listing, size, width, typesetting)
      : itemColumns(listing, size, width, typesetting);
  if (!listing.heading) return { ...section, spaceAbove: size };
  const type = { size: size * 1.1, bold: true, anchor: 'middle' } as const;
  const heading = stack(textLines(listing.heading, type, width, typesetting.measure));
  return { ...section, spaceAbove: size, heading: { ...heading, height: heading.height + size * 0.2 } };
}

/** A label and a line to write on. If `letters` do not fit beside the label, they get up to three rows below it. */
export function writingLine(label: string, letters: number, width: number, { style, measure }: Typesetting): Block {
  const { label: size, softInk: ink } = style;
  const text = stack(textLines(label, { size, ink }, width, measure));
  const labelWidth = measure(label, false) * size + 6;
  const needed = letters * Math.max(HANDWRITING_LETTER_WIDTH, size);
  const isBeside = labelWidth + needed <= width;
  const rows = Math.min(3, Math.ceil(needed / width));
  const drops = isBeside ? [size + 1] : Array.from({ length: rows }, (_, row) => text.height + (row + 0.9) * size * 2);
  const lines = ruledLines(drops, isBeside ? labelWidth : 0, width, Math.max(0.6, style.thinnestLine), ink);
  return { ...lines, draw: (x, y) => [...text.draw(x, y + 1), ...lines.draw(x, y)] };
}
