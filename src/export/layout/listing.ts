import { stack, type Block } from './block';
import type { Lines } from './drawing';
import { fieldWidths, WRITTEN_LETTER } from './fieldWidths';
import { itemColumns, type Items } from './itemColumns';
import type { ColumnFlow } from './flow';
import type { Typesetting } from './style';
import { textLines } from './typeset';
import { wordColumns, type Words } from './wordColumns';

/** The text that goes with a puzzle, as data: every format sets it in its own way. */
export type Listing = Words | Items;

export function setListing(listing: Listing, size: number, width: number, setting: Typesetting): ColumnFlow {
  const section =
    listing.kind === 'words' ? wordColumns(listing, size, width, setting) : itemColumns(listing, size, width, setting);
  if (listing.kind === 'items' || !listing.heading) return { ...section, spaceAbove: size };
  const heading = stack(textLines(listing.heading, { size, bold: true, anchor: 'middle' }, width, setting.measure));
  return { ...section, spaceAbove: size * 1.2, heading: { ...heading, height: heading.height + size * 0.2 } };
}

/** Whether a clue or an answer would be cut inside a word. */
export function breaksWords(listing: Listing, size: number, width: number, { measure }: Typesetting): boolean {
  return listing.kind === 'items' && fieldWidths(listing, size, width, measure).breaksWords;
}

/** A label and a line to write on. Where so many letters need more room, they get up to three rows of their own. */
export function writingLine(label: string, letters: number, width: number, { style, measure }: Typesetting): Block {
  const { label: size, softInk: ink } = style;
  const text = stack(textLines(label, { size, ink }, width, measure));
  const labelWidth = measure(label, false) * size + 6;
  const needed = letters * Math.max(WRITTEN_LETTER, size);
  const isBeside = labelWidth + needed <= width;
  const rows = Math.min(3, Math.ceil(needed / width));
  const drops = isBeside ? [size + 1] : Array.from({ length: rows }, (_, row) => text.height + (row + 0.9) * size * 2);
  return {
    height: drops[drops.length - 1],
    draw(x, y) {
      const segments: Lines['segments'] = drops.map((drop) => [
        x + (isBeside ? labelWidth : 0),
        y + drop,
        x + width,
        y + drop,
      ]);
      return [...text.draw(x, y + 1), { kind: 'lines', segments, width: Math.max(0.6, style.thinnestLine), ink }];
    },
  };
}
