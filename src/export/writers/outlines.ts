import { leftOf, round, type Text } from '../layout/drawing';
import type { Fonts } from '../layout/fonts';
import type { Face, Glyph } from '../layout/shaping/face';
import { grey } from './markup';

/** Glyphs are defined at this size, at which whole numbers are exact enough. */
const EM = 1000;

/**
 * Text as SVG shapes, where another program could not draw it rightly: in a look's font or a user's, which it need not
 * have, and with accents that the font would overprint.
 */
export class Outlines {
  private readonly names = new Map<Face, Map<number, string>>();
  private readonly paths: string[] = [];

  /** A page that has the look's web font draws the Latin letters of its grids with that, at half the bytes. */
  constructor(
    private readonly fonts: Fonts,
    private readonly hasWebFont = false,
  ) {}

  /** A text that the fonts cannot show is left to the browser, which may have others. */
  isNeededFor(text: string, bold = false): boolean {
    if (this.hasWebFont && !this.fonts.hasUserFont && /^[A-Za-zÀ-ÿ]$/.test(text)) return false;
    if (!this.fonts.hasTypeface && !/[\u0300-\u036f\u1dc0-\u1dff]/.test(text)) return false;
    const { lacking, unsupported, hasLifted = false } = this.fonts.shape(text, bold);
    return lacking.length + unsupported.length === 0 && (this.fonts.hasTypeface || hasLifted);
  }

  /** The texts share their baseline, size and ink. */
  draw(texts: readonly Text[]): string {
    const [{ y: baseline, size, ink }] = texts;
    const uses = texts.flatMap((text) => {
      const { glyphs, width } = this.fonts.shape(text.text, text.bold ?? false, text.rtl);
      return glyphs.map((glyph) => {
        const [x, y] = [Math.round((leftOf(text, width) / size + glyph.x) * EM), Math.round(-glyph.y * EM)];
        return `<use href="#${this.nameOf(glyph)}" x="${x}"${y ? ` y="${y}"` : ''}/>`;
      });
    });
    const place = `translate(0 ${round(baseline)}) scale(${(size / EM).toPrecision(6)})`;
    return `<g transform="${place}" fill="${grey(ink)}" stroke="${grey(ink)}">${uses.join('')}</g>`;
  }

  /** The glyphs that were drawn so far. */
  definitions(): string {
    return this.paths.length > 0 ? `<defs>\n${this.paths.join('\n')}\n</defs>\n` : '';
  }

  private nameOf({ face, id }: Glyph): string {
    const names = this.names.get(face) ?? new Map<number, string>();
    let name = names.get(id);
    if (!name) {
      name = `g${this.paths.length}`;
      const scale = EM / face.font.unitsPerEm;
      const path = face.byNumber
        .getGlyph(id)
        ?.path.mapPoints((x, y) => [Math.round(x * scale), Math.round(-y * scale)]);
      this.paths.push(`<path id="${name}" d="${path?.toSVG() ?? ''}" stroke-width="${round(face.thickening * EM)}"/>`);
      this.names.set(face, names.set(id, name));
    }
    return name;
  }
}
