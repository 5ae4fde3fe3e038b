import type { Subset } from '@cantoo/fontkit';
import { round } from '../../layout/drawing';
import type { Face, Glyph } from '../../layout/shaping/face';
import { characterMap } from './characterMap';
import { byteString, ref, type Id, type PdfFile } from './file';

interface Entry {
  /** Its number in the subset. */
  number: number;
  /** That number as a PDF string, for a content stream. */
  code: string;
  /** In thousandths of the size. */
  width: number;
  text: string;
}

/** The glyphs of a face that a document uses. */
export class EmbeddedFont {
  private readonly subset: Subset;
  private readonly entries = new Map<number, Entry>();
  private chosen?: { size: number; operands: string };

  constructor(
    private readonly face: Face,
    /** What the pages call it. */
    readonly name: string,
  ) {
    this.subset = face.byNumber.createSubset();
  }

  /** The operands of `Tf` that select this font at this size. */
  at(size: number): string {
    if (this.chosen?.size !== size) this.chosen = { size, operands: `/${this.name} ${size}` };
    return this.chosen.operands;
  }

  use({ id, text }: Glyph): Entry {
    let entry = this.entries.get(id);
    if (!entry) {
      const width = this.scaled(this.face.byNumber.getGlyph(id)?.advanceWidth ?? 0);
      const number = this.subset.includeGlyph(id);
      entry = { number, code: byteString(String.fromCharCode(number >> 8, number & 0xff)), width, text };
      this.entries.set(id, entry);
    }
    return entry;
  }

  writeTo(file: PdfFile): Id {
    const { font } = this.face;
    const entries = [...this.entries.values()];
    const name = `/${this.tag()}+${font.postscriptName?.replace(/[^\w-]/g, '') ?? 'Font'}`;
    const isTrueType = !font.directory.tables['CFF '];
    const program = this.subset.encode();
    const embedded = isTrueType
      ? `/FontFile2 ${ref(file.stream(program, `/Length1 ${program.length}`))}`
      : `/FontFile3 ${ref(file.stream(program, '/Subtype/CIDFontType0C'))}`;
    const { minX, minY, maxX, maxY } = font.bbox;
    const descriptor = file.dictionary(
      `/Type/FontDescriptor/FontName${name}/Flags 4/ItalicAngle 0/StemV 80${embedded}` +
        `/FontBBox[${[minX, minY, maxX, maxY].map((side) => this.scaled(side)).join(' ')}]` +
        `/Ascent ${this.scaled(font.ascent)}/Descent ${this.scaled(font.descent)}/CapHeight ${this.scaled(font.capHeight)}`,
    );
    const widths = entries.map(({ number, width }) => `${number}[${width}]`).join('');
    const glyphs = file.dictionary(
      `/Type/Font/Subtype${isTrueType ? '/CIDFontType2/CIDToGIDMap/Identity' : '/CIDFontType0'}/BaseFont${name}` +
        `/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor ${ref(descriptor)}/W[${widths}]`,
    );
    return file.dictionary(
      `/Type/Font/Subtype/Type0/BaseFont${name}/Encoding/Identity-H/DescendantFonts[${ref(glyphs)}]` +
        `/ToUnicode ${ref(file.stream(characterMap(entries)))}`,
    );
  }

  private scaled(units: number): number {
    return round((units * 1000) / this.face.font.unitsPerEm);
  }

  /** Six capitals that tell this subset from others of the same font, when documents are merged. */
  private tag(): string {
    const hash = [...this.entries.keys()].reduce((sum, id) => (sum * 31 + id) % 26 ** 6, this.face.thickening ? 1 : 0);
    return String.fromCharCode(...Array.from({ length: 6 }, (_, place) => 65 + (Math.floor(hash / 26 ** place) % 26)));
  }
}
