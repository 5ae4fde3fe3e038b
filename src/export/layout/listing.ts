import { stack, type Block } from './block';
import { itemColumns, type Items } from './itemColumns';
import type { Section } from './flow';
import type { Typesetting } from './style';
import { textLines } from './typeset';
import { wordColumns, type Words } from './wordColumns';

/** The text that goes with a puzzle, as data: every format sets it in its own way. */
export type Listing = Words | Items;

export function setListing(listing: Listing, size: number, width: number, setting: Typesetting): Section {
  const section =
    listing.kind === 'words' ? wordColumns(listing, size, width, setting) : itemColumns(listing, size, width, setting);
  if (listing.kind === 'items' || !listing.heading) return { ...section, spaceAbove: size };
  const heading = stack(textLines(listing.heading, { size, bold: true, anchor: 'middle' }, width, setting.measure));
  return { ...section, spaceAbove: size * 1.2, heading: { ...heading, height: heading.height + size * 0.2 } };
}

/** A label and a line to write on, which has a row of its own where the label leaves it too little room. */
export function writingLine(label: string, width: number, { style, measure }: Typesetting): Block {
  const { label: size, softInk: ink } = style;
  const text = stack(textLines(label, { size, ink }, width, measure));
  const labelWidth = measure(label, false) * size + 6;
  const [indent, drop] = labelWidth < width * 0.7 ? [labelWidth, size] : [0, text.height + size * 1.5];
  const weight = Math.max(0.6, style.thinnestLine);
  return {
    height: drop + 1,
    draw: (x, y) => [
      ...text.draw(x, y + 1),
      { kind: 'lines', segments: [[x + indent, y + drop + 1, x + width, y + drop + 1]], width: weight, ink },
    ],
  };
}
