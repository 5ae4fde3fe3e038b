import { INK, leftOf, round, type Drawing, type Letters, type Page, type Path, type Text } from '../../layout/drawing';
import type { Fonts, ShapedLine } from '../../layout/fonts';
import type { Face, Glyph } from '../../layout/shaping/face';
import { EmbeddedFont } from './embeddedFont';
import { textString } from './file';
import { pathOperators } from './path';

/** Turns pages into PDF's drawing operators, and notes which glyphs they use and which letters they cannot show. */
export class Painter {
  readonly embedded = new Map<Face, EmbeddedFont>();
  readonly lacking = new Set<string>();
  readonly unsupported = new Set<string>();
  /** The last operands of each operator that sets something, on this page. */
  private readonly settings = new Map<string, string | number>();
  private height = 0;

  constructor(private readonly fonts: Fonts) {}

  paint({ drawings, height }: Page): string {
    this.height = height;
    this.settings.clear();
    let content = '1 J 1 j\n';
    for (const drawing of drawings) content += this.draw(drawing);
    // Readers would skip the rest of such a page without a word.
    if (/NaN|Infinity/.test(content)) throw new RangeError('A drawing has no place on its page.');
    return content;
  }

  private draw(drawing: Drawing): string {
    switch (drawing.kind) {
      case 'text':
        return this.text(drawing);
      case 'letters':
        return this.letters(drawing);
      case 'path':
        return this.path(drawing);
      case 'lines': {
        const path = drawing.segments.map(([x1, y1, x2, y2]) => `${this.at(x1, y1)} m ${this.at(x2, y2)} l `).join('');
        return path && `${this.pen(drawing.width, drawing.ink)}${path}S\n`;
      }
      case 'blocks': {
        const path = drawing.boxes
          .map(({ x, y, width, height }) => `${this.at(x, y + height)} ${round(width)} ${round(height)} re `)
          .join('');
        return path && `${this.set('g', round(drawing.ink))}${path}f\n`;
      }
    }
  }

  private path({ path, width, ink, fill }: Path): string {
    const operators = pathOperators(path, this.height);
    if (!operators) return '';
    if (fill === undefined) return width > 0 ? `${this.pen(width, ink)}${operators}S\n` : '';
    return this.set('g', round(fill)) + (width > 0 ? `${this.pen(width, ink)}${operators}B\n` : `${operators}f\n`);
  }

  private text(text: Text): string {
    const line = this.shape(text.text, text.bold, text.rtl);
    const shown = this.show(line.glyphs, { ...text, x: leftOf(text, line.width) });
    return line.reads ? `/Span<</ActualText${textString(line.reads)}>>BDC ${shown}EMC\n` : shown;
  }

  private letters(row: Letters): string {
    const step = row.step / sizeOf(row);
    const placed: Glyph[] = [];
    row.letters.forEach((letter, index) => {
      const { glyphs, width } = this.shape(letter ?? '', row.bold);
      for (const { face, id, text, x, y } of glyphs)
        placed.push({ face, id, text, x: x + index * step - width / 2, y });
    });
    return this.show(placed, row);
  }

  private shape(text: string, bold = false, rtl?: boolean): ShapedLine {
    const line = this.fonts.shape(text, bold, rtl);
    for (const letter of line.lacking) this.lacking.add(letter);
    for (const word of line.unsupported) this.unsupported.add(word);
    return line;
  }

  private show(glyphs: readonly Glyph[], place: Text | Letters): string {
    if (glyphs.length === 0) return '';
    const [size, ink] = [sizeOf(place), place.ink ?? INK.black];
    let content = `BT ${this.set('g', round(ink))}${this.at(place.x, place.y)} Td `;
    // Where a reader will put the next glyph, in thousandths of the size.
    let pen = 0;
    let previous: Glyph | undefined;
    for (const glyph of glyphs) {
      const { face, x, y } = glyph;
      const font = this.fontOf(face);
      if (previous?.face !== face || previous.y !== y) {
        content += (previous ? ']TJ ' : '') + this.set('Tf', `/${font.name} ${size}`) + this.set('Ts', round(y * size));
        content += `${face.thickening ? this.pen(face.thickening * size, ink) : ''}${this.set('Tr', face.thickening ? 2 : 0)}[`;
      }
      const { code, width } = font.use(glyph);
      const back = Math.round(pen - x * 1000);
      content += back === 0 ? code : `${back}${code}`;
      pen += width - back;
      previous = glyph;
    }
    return `${content}]TJ ET\n`;
  }

  private fontOf(face: Face): EmbeddedFont {
    let font = this.embedded.get(face);
    if (!font) this.embedded.set(face, (font = new EmbeddedFont(face, `F${this.embedded.size + 1}`)));
    return font;
  }

  private pen(width: number, ink: number): string {
    return this.set('w', round(width)) + this.set('G', round(ink));
  }

  private set(operator: string, operands: string | number): string {
    if (this.settings.get(operator) === operands) return '';
    this.settings.set(operator, operands);
    return `${operands} ${operator} `;
  }

  private at(x: number, y: number): string {
    return `${round(x)} ${round(this.height - y)}`;
  }
}

/** Rounded down, so that a text that was fitted to its room stays in it. */
function sizeOf({ size }: Text | Letters): number {
  return Math.max(1, Math.floor(size * 100 + 1e-6)) / 100;
}
