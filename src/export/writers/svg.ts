import { outlineOf, round, textsOf, type Drawing, type Page } from '../layout/drawing';
import { escapeMarkup } from './markup';

/** The layout is measured in DejaVu Sans. Verdana is about as wide, and the rest are narrower. */
const FONT_FAMILY = "'DejaVu Sans', Verdana, Arial, sans-serif";

/** One picture, with the pages one under the other. */
export function toSvg(title: string, pages: readonly Page[]): string {
  const { width, height } = pages[0];
  const total = round(height * pages.length);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${total}pt" viewBox="0 0 ${width} ${total}" font-family="${FONT_FAMILY}" stroke-linecap="round">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="${width}" height="${total}" fill="#fff"/>`,
    ...pages.map(
      ({ drawings }, index) =>
        `<g transform="translate(0 ${round(index * height)})">\n${drawings.map(element).join('\n')}\n</g>`,
    ),
    '</svg>\n',
  ].join('\n');
}

function grey(ink = 0): string {
  return `#${Math.round(ink * 255)
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;
}

function element(drawing: Drawing): string {
  const colour = grey(drawing.ink);
  if (drawing.kind === 'letters') return textsOf(drawing).map(element).join('');
  if (drawing.kind === 'blocks') return `<path d="${outlineOf(drawing)}" fill="${colour}"/>`;
  if (drawing.kind === 'text') {
    const { text, x, y, size, bold, anchor, ink } = drawing;
    const style =
      (bold ? ' font-weight="bold"' : '') +
      (anchor ? ` text-anchor="${anchor}"` : '') +
      (ink ? ` fill="${colour}"` : '');
    return `<text x="${round(x)}" y="${round(y)}" font-size="${round(size)}"${style}>${escapeMarkup(text)}</text>`;
  }
  const path =
    drawing.kind === 'path' ? drawing.path : drawing.segments.map((ends) => `M${ends.map(round).join(' ')}`).join('');
  return `<path d="${path}" fill="${drawing.kind === 'path' && drawing.fill !== undefined ? grey(drawing.fill) : 'none'}" stroke="${colour}" stroke-width="${round(drawing.width)}"/>`;
}
