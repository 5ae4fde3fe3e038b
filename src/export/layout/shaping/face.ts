import type { BBox } from '@cantoo/fontkit';
import { liftAccents } from './accents';
import { openFont, type OpenFont } from './fontFile';
import type { Run } from './runs';

/** One shape of a font, placed on a line. Lengths are at a size of one point, and `y` counts upwards. */
export interface Glyph {
  face: Face;
  id: number;
  /** What it reads as. */
  text: string;
  x: number;
  y: number;
}

export interface Shaped {
  glyphs: Glyph[];
  width: number;
  /** Whether an accent had to be moved from where the font puts it. */
  hasLifted?: boolean;
}

/** The Arabic letters that take another form after a letter: all but the hamzas and the small ones. */
const JOINS = /(?![\u0621\u0674\u06e5\u06e6\ufb50-\ufeff])(?=\p{Lo})\p{Script=Arabic}/u;
/** As a share of the size. Some fonts' spaces are so narrow that short words run together. */
const MIN_SPACE = 0.24;
const ALPHA_WITH_TONOS = 0x3ac;
const BEH = '\u0628';

/** One weight of a font. */
export class Face {
  private readonly nominal = new Map<string, { id: number; width: number } | undefined>();
  private opened?: OpenFont;
  private outlines?: OpenFont;

  /** @param thickening The width of a stroke around each glyph, which makes a bold of a font that has none. */
  constructor(
    private readonly bytes: Uint8Array,
    readonly thickening = 0,
  ) {}

  /** Opened on first use: most documents never need their fallback. */
  get font(): OpenFont {
    return (this.opened ??= openFont(this.bytes));
  }

  /** A character's glyph when it stands alone. An Arabic letter that the font cannot join counts as lacking. */
  glyphFor(character: string): { id: number; width: number } | undefined {
    if (!this.nominal.has(character)) {
      const { font } = this;
      const codePoint = character.codePointAt(0) ?? 0;
      const glyph = font.hasGlyphForCodePoint(codePoint) ? font.glyphForCodePoint(codePoint) : null;
      // A font may have Δ and Ω as signs, but no Greek to go with them.
      const isStray = /\p{Script=Greek}/u.test(character) && !font.hasGlyphForCodePoint(ALPHA_WITH_TONOS);
      const isUsable = glyph && !isStray && (!JOINS.test(character) || this.joins(character, glyph.id));
      const least = character === ' ' || character === '\u00a0' ? MIN_SPACE : 0;
      this.nominal.set(
        character,
        isUsable ? { id: glyph.id, width: Math.max(least, glyph.advanceWidth / font.unitsPerEm) } : undefined,
      );
    }
    return this.nominal.get(character);
  }

  has(text: string): boolean {
    return Array.from(text).every((character) => /[\u200c\u200d]/.test(character) || this.glyphFor(character));
  }

  /** Without rules for substitution, the letters of a joined script would stand side by side. */
  get canJoin(): boolean {
    return 'GSUB' in this.font.directory.tables;
  }

  shape({ text, script, rtl }: Run): Shaped {
    const { font } = this;
    // Someone who counts the letters of a word should not meet “fi” as one.
    const features = script === 'Latin' ? { liga: false, clig: false } : undefined;
    const { glyphs, positions } = font.layout(inFontOrder(text), features, null, null, rtl ? 'rtl' : 'ltr');
    const placed = glyphs.map((glyph, index) => ({ glyph, ...(positions ?? [])[index] }));
    // fontkit turns a run round only where the font has tables for shaping.
    if (rtl && !this.canJoin && !font.directory.tables.GPOS) placed.reverse();
    let pen = 0;
    const inked = placed.flatMap(({ glyph, xAdvance, xOffset, yOffset }) => {
      const reads = String.fromCodePoint(...glyph.codePoints);
      const x = pen + xOffset;
      pen += reads === ' ' && xAdvance > 0 ? Math.max(xAdvance, MIN_SPACE * font.unitsPerEm) : xAdvance;
      // A joiner comes back as a space of no width.
      return reads === ' ' && xAdvance === 0
        ? []
        : { id: glyph.id, text: reads, x, y: yOffset, box: this.boxOf(glyph.id) };
    });
    const em = font.unitsPerEm;
    const hasLifted = !rtl && liftAccents(inked, em);
    return {
      glyphs: inked.map(({ id, text, x, y }) => ({ face: this, id, text, x: x / em, y: y / em })),
      width: pen / em,
      hasLifted,
    };
  }

  /** How tall a letter stands. Many fonts state their heights wrongly or not at all. */
  heightOf(letter: string): number | undefined {
    const glyph = this.glyphFor(letter);
    return glyph && this.boxOf(glyph.id).maxY / this.font.unitsPerEm;
  }

  /**
   * The font for reading glyphs by their number. fontkit remembers for each glyph the text that it first stood for,
   * so asking `font` for one without its text would spoil the shaping of later lines.
   */
  get byNumber(): OpenFont {
    return (this.outlines ??= openFont(this.bytes));
  }

  private boxOf(id: number): BBox {
    return this.byNumber.getGlyph(id)?.cbox ?? this.font.bbox;
  }

  private joins(letter: string, alone: number): boolean {
    return (
      this.font.hasGlyphForCodePoint(0x628) && this.font.layout(BEH + letter).glyphs.every(({ id }) => id !== alone)
    );
  }
}

/** Fonts expect the points that belong to a consonant before its vowel, where Unicode's order has them after it. */
function inFontOrder(text: string): string {
  return text
    .replace(/([\u05b0-\u05bd\u05bf]+)([\u05c1\u05c2])/g, '$2$1')
    .replace(/([\u05b0-\u05bb]+)(\u05bc)/g, '$2$1')
    .replace(/([\u064b-\u0650]+)(\u0651)/g, '$2$1');
}
