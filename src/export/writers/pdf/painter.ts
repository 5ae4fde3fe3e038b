import { INK, leftOf, round, type Letters, type Page, type Text } from '../../layout/drawing';
import type { Fonts, ShapedLine } from '../../layout/fonts';
import type { Face, Glyph } from '../../layout/shaping/face';
import { ContentStream } from './content';
import { EmbeddedFont } from './embeddedFont';
import { textString } from './file';
import { drawShape } from './shapes';

/** Turns pages into PDF's drawing operators, and notes which glyphs they use and which letters they cannot show. */
export class Painter {
  readonly embedded = new Map<Face, EmbeddedFont>();
  readonly lacking = new Set<string>();
  readonly unsupported = new Set<string>();
  private readonly content = new ContentStream();
  private height = 0;
  /** Where the last line began, while a text object is open. Steps from there repeat, so they compress well. */
  private origin?: { x: number; y: number };
  /** Where a reader will put the next glyph of the line, in thousandths of the size. */
  private pen = 0;
  /** The last glyph, while the line's list of them is open. */
  private last?: Glyph;

  constructor(private readonly fonts: Fonts) {}

  /** The bytes are valid only until the next page is painted. */
  paint({ drawings, height }: Page): Uint8Array {
    this.height = height;
    this.content.write('1 J 1 j\n');
    for (const drawing of drawings) {
      if (drawing.kind === 'text') this.text(drawing);
      else if (drawing.kind === 'letters') this.letters(drawing);
      else {
        this.endText();
        drawShape(this.content, drawing, height);
      }
    }
    this.endText();
    return this.content.take();
  }

  private text(text: Text): void {
    const { glyphs, width, actualText } = this.shape(text.text, text.bold, text.rtl);
    if (glyphs.length === 0) return;
    this.beginLine(leftOf(text, width), text);
    if (actualText) this.content.write(`/Span<</ActualText${textString(actualText)}>>BDC `);
    for (const glyph of glyphs) this.show(glyph, 0, text);
    this.endGlyphs();
    if (actualText) this.content.write('EMC\n');
  }

  private letters(row: Letters): void {
    const step = row.step / sizeOf(row);
    this.beginLine(row.x, row);
    row.letters.forEach((letter, index) => {
      const { glyphs, width } = this.shape(letter ?? '', row.bold);
      for (const glyph of glyphs) this.show(glyph, index * step - width / 2, row);
    });
    this.endGlyphs();
  }

  private shape(text: string, bold = false, rtl?: boolean): ShapedLine {
    const line = this.fonts.shape(text, bold, rtl);
    for (const letter of line.lacking) this.lacking.add(letter);
    for (const word of line.unsupported) this.unsupported.add(word);
    return line;
  }

  private beginLine(left: number, { y, ink = INK.black }: Text | Letters): void {
    const { content, origin } = this;
    const next = { x: round(left), y: round(this.height - y) };
    if (!origin) content.write('BT ');
    content
      .set('g', ink)
      .number(next.x - (origin?.x ?? 0))
      .number(next.y - (origin?.y ?? 0))
      .write('Td ');
    this.origin = next;
    this.pen = 0;
  }

  /** `shift` moves the glyph to the right, at a size of one point. */
  private show(glyph: Glyph, shift: number, style: Text | Letters): void {
    const { content, last } = this;
    const { face, x, y } = glyph;
    const font = this.fontOf(face);
    if (last?.face !== face || last.y !== y) {
      const size = sizeOf(style);
      this.endGlyphs();
      content
        .set('Tf', font.at(size))
        .set('Ts', y * size)
        .set('Tr', face.thickening ? 2 : 0);
      if (face.thickening) content.set('w', face.thickening * size).set('G', style.ink ?? INK.black);
      content.write('[');
    }
    const { code, width } = font.use(glyph);
    const back = Math.round(this.pen - (x + shift) * 1000);
    if (back !== 0) content.number(back);
    content.write(code);
    this.pen += width - back;
    this.last = glyph;
  }

  private endGlyphs(): void {
    if (this.last) this.content.write(']TJ\n');
    this.last = undefined;
  }

  private endText(): void {
    if (this.origin) this.content.write('ET\n');
    this.origin = undefined;
  }

  private fontOf(face: Face): EmbeddedFont {
    let font = this.embedded.get(face);
    if (!font) this.embedded.set(face, (font = new EmbeddedFont(face, `F${this.embedded.size + 1}`)));
    return font;
  }
}

/** Rounded down, so that a text that was fitted to its room stays in it. */
function sizeOf({ size }: Text | Letters): number {
  return Math.max(1, Math.floor(size * 100 + 1e-6)) / 100;
}
