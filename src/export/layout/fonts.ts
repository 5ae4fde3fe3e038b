import * as fontkit from '@cantoo/fontkit';
import type { Page } from './drawing';

export interface FontFiles {
  regular: Uint8Array;
  bold: Uint8Array;
}

/** What a letter that the font lacks is taken to need, where a browser will draw it in another font. */
const UNKNOWN_WIDTH = 1.1;

/** The measurements of the embedded font. */
export class Fonts {
  private readonly faces: readonly { font: fontkit.Font; widths: Map<string, number | undefined> }[];

  constructor(readonly files: FontFiles) {
    this.faces = [files.regular, files.bold].map((bytes) => ({
      font: fontkit.create(bytes) as fontkit.Font,
      widths: new Map(),
    }));
  }

  readonly measure = (text: string, bold: boolean): number => {
    let width = 0;
    for (const character of text) width += this.widthOf(character, bold) ?? UNKNOWN_WIDTH;
    return width;
  };

  /** The characters on these pages that the font cannot draw. */
  missing(pages: readonly Page[]): string[] {
    const missing = new Set<string>();
    for (const drawing of pages.flatMap(({ drawings }) => drawings)) {
      if (drawing.kind !== 'text') continue;
      for (const character of drawing.text)
        if (this.widthOf(character, drawing.bold ?? false) === undefined) missing.add(character);
    }
    return [...missing];
  }

  private widthOf(character: string, bold: boolean): number | undefined {
    const { font, widths } = this.faces[Number(bold)];
    if (!widths.has(character)) {
      const codePoint = character.codePointAt(0) ?? 0;
      const glyph = font.hasGlyphForCodePoint(codePoint) ? font.glyphForCodePoint(codePoint) : null;
      widths.set(character, glyph ? glyph.advanceWidth / font.unitsPerEm : undefined);
    }
    return widths.get(character);
  }
}
