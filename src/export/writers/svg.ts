import { startsFromRight } from '../layout/direction';
import {
  round,
  sideOf,
  textsOf,
  type Blocks,
  type Capsule,
  type Drawing,
  type Letters,
  type Page,
  type PageWriter,
  type Text,
} from '../layout/drawing';
import { ByteBuilder } from './bytes';
import { escapeMarkup, grey } from './markup';
import type { Outlines } from './outlines';

/** Text that is not drawn as shapes was measured in DejaVu Sans. Verdana is about as wide, and the rest are narrower. */
const FONT_FAMILY = "'DejaVu Sans', Verdana, Arial, sans-serif";

/** A page as a picture of its own. The `outlines` that it uses are left for the caller to define. */
export function pageToSvg(title: string, page: Page, outlines: Outlines): string {
  return `${opening(title, page.width, page.height)}${elements(page, outlines)}\n</svg>\n`;
}

/** One picture, with the pages one under the other. */
export function svgWriter(title: string, outlines: Outlines): PageWriter {
  const bytes = new ByteBuilder();
  let [width, height] = [0, 0];
  return {
    add(page) {
      bytes.add(`<g transform="translate(0 ${round(height)})">\n${elements(page, outlines)}\n</g>\n`);
      [width, height] = [Math.max(width, page.width), height + page.height];
    },
    finish() {
      bytes.add(`${outlines.definitions()}</svg>\n`);
      return bytes.join(opening(title, width, height));
    },
  };
}

function opening(title: string, ...size: [width: number, height: number]): string {
  const [width, height] = size.map(round);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" font-family="${FONT_FAMILY}" direction="ltr" stroke-linecap="round" stroke-linejoin="round">
<title>${escapeMarkup(title)}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
`;
}

function elements({ drawings }: Page, outlines: Outlines): string {
  return drawings.map((drawing) => element(drawing, outlines)).join('\n');
}

function element(drawing: Drawing, outlines: Outlines): string {
  const stroke = (width: number, ink: number): string => `stroke="${grey(ink)}" stroke-width="${round(width)}"`;
  const filling = (fill?: number): string => (fill === undefined ? 'none' : grey(fill));
  switch (drawing.kind) {
    case 'text':
      return outlines.isNeededFor(drawing.text, drawing.bold)
        ? outlines.draw([drawing]) + unseen(line(drawing))
        : line(drawing);
    case 'letters': {
      const letters = drawing.letters.filter((letter) => letter !== null);
      const drawn = letters.filter((letter) => outlines.isNeededFor(letter, drawing.bold));
      if (drawn.length === 0) return row(drawing);
      if (drawn.length === letters.length) return outlines.draw(textsOf(drawing)) + unseen(row(drawing));
      return textsOf(drawing)
        .map((text) => element(text, outlines))
        .join('');
    }
    case 'polygons': {
      const { rings, width, ink, fill } = drawing;
      const path = rings.map((ring) => `M${ring.flat().map(round).join(' ')}z`).join('');
      return `<path d="${path}" fill="${filling(fill)}" fill-rule="evenodd" ${stroke(width, ink)}/>`;
    }
    case 'blocks':
      return `<path d="${rectangles(drawing)}" fill="${grey(drawing.ink)}"/>`;
    case 'lines': {
      const path = drawing.segments.map((ends) => `M${ends.map(round).join(' ')}`).join('');
      return `<path d="${path}" fill="none" ${stroke(drawing.width, drawing.ink)}/>`;
    }
    case 'capsule': {
      const { fill, width, ink } = drawing;
      return `<path d="${outline(drawing)}" fill="${filling(fill)}" ${stroke(width, ink)}/>`;
    }
  }
}

/** Text that is drawn as shapes can still be searched, copied and read aloud. */
function unseen(text: string): string {
  return `<g fill-opacity="0">${text}</g>`;
}

function line(drawing: Text): string {
  const { text, x, y, anchor, rtl = startsFromRight(text) } = drawing;
  const more = (anchor ? ` text-anchor="${anchor}"` : '') + (/^ | $| {2}/.test(text) ? ' xml:space="preserve"' : '');
  const shown = escapeMarkup(text.replaceAll('\t', ' '));
  // The attribute `direction` would also swap the anchor's ends, and not every program knows that it should.
  return `<text x="${round(x)}" y="${round(y)}"${style(drawing)}${more}>${rtl ? `\u202b${shown}\u202c` : shown}</text>`;
}

/** Each letter is an element, or neighbours would be joined and reordered. */
function row(drawing: Letters): string {
  const { letters, x, y, step } = drawing;
  const cells = letters.map((letter, index) =>
    letter === null ? '' : `<text x="${round(x + index * step)}">${escapeMarkup(letter)}</text>`,
  );
  return `<g transform="translate(0 ${round(y)})"${style(drawing)} text-anchor="middle">${cells.join('')}</g>`;
}

function style({ size, bold, ink }: Text | Letters): string {
  return ` font-size="${round(size)}"${bold ? ' font-weight="bold"' : ''}${ink ? ` fill="${grey(ink)}"` : ''}`;
}

function rectangles({ boxes }: Blocks): string {
  return boxes
    .map(({ x, y, width, height }) => `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`)
    .join('');
}

function outline(capsule: Capsule): string {
  const [[x1, y1, x2, y2], [dx, dy]] = [capsule.ends, sideOf(capsule)];
  const at = (x: number, y: number): string => `${round(x)} ${round(y)}`;
  const arc = `A${at(capsule.radius, capsule.radius)} 0 0 0`;
  return `M${at(x1 + dx, y1 + dy)}L${at(x2 + dx, y2 + dy)}${arc} ${at(x2 - dx, y2 - dy)}L${at(x1 - dx, y1 - dy)}${arc} ${at(x1 + dx, y1 + dy)}Z`;
}
