import * as fontkit from '@cantoo/fontkit';
import { phrase, type Phrase } from '../../../engines/common';

export interface FontFile {
  /** For messages. */
  name: string;
  bytes: Uint8Array;
}

interface Table {
  offset: number;
  length: number;
  checkSum: number;
}

/** The tables of outlines, widths and shaping. Others are often edited without updating their checksums. */
const CHECKSUMMED_TABLES = ['glyf', 'loca', 'CFF ', 'cmap', 'maxp', 'hhea', 'hmtx', 'kern', 'GDEF', 'GSUB', 'GPOS'];

/** What fontkit reads from a file but leaves out of its types. */
export interface OpenFont extends fontkit.Font {
  directory: { tables: Partial<Record<string, Table>> };
  'OS/2'?: { usWeightClass: number; fsType: Record<'noEmbedding' | 'noSubsetting' | 'bitmapOnly', boolean> };
}

/** Of a collection, the first font is taken. */
export function openFont(bytes: Uint8Array): OpenFont {
  const file = fontkit.create(bytes);
  const font = ('fonts' in file ? file.fonts[0] : file) as OpenFont;
  // With bitmaps for screens, as Calibri has, fontkit would not read the outlines.
  delete font.directory.tables.EBLC;
  // Apple's rules for shaping would be preferred to OpenType's, which are the ones that are checked.
  Object.defineProperty(font, 'morx', { value: undefined });
  return font;
}

/** Why a user's file cannot be printed with, if it cannot. */
export function fontProblem({ name, bytes }: FontFile): Phrase | undefined {
  try {
    const font = openFont(bytes);
    const { tables } = font.directory;
    const { fsType, usWeightClass = 400 } = font['OS/2'] ?? {};
    if (font.type !== 'TTF') return phrase('“{0}” is a font for web pages. Choose its .ttf or .otf file.', name);
    if (tables.COLR ?? tables.CBLC ?? tables.sbix)
      return phrase('“{0}” is a colour font, which cannot be printed. Choose another.', name);
    if (tables.CFF2 ?? (tables.fvar && usWeightClass !== 400))
      return phrase('“{0}” is a variable font. Choose one of its static files, such as the Regular one.', name);
    if (fsType && (fsType.noEmbedding || fsType.noSubsetting || fsType.bitmapOnly))
      return phrase('The licence of “{0}” does not let it be put into a document. Choose another font.', name);
    // fontkit reads a table only when it is needed, and a damaged one can keep it busy for minutes.
    if (CHECKSUMMED_TABLES.every((tag) => !tables[tag] || isIntact(tables[tag], bytes)) && canEmbed(font))
      return undefined;
  } catch {
    // Whatever went wrong, the advice is the same.
  }
  return phrase('“{0}” is damaged, or is no font. Choose a .ttf, .otf or .ttc file.', name);
}

function isIntact({ offset, length, checkSum }: Table, bytes: Uint8Array): boolean {
  let sum = 0;
  for (let index = 0; index < length && offset + index < bytes.length; index++)
    sum = (sum + (bytes[offset + index] << (24 - 8 * (index % 4)))) | 0;
  return offset + length <= bytes.length && sum >>> 0 === checkSum;
}

function canEmbed(font: OpenFont): boolean {
  const subset = font.createSubset();
  for (const glyph of font.layout('A').glyphs) subset.includeGlyph(glyph);
  return subset.encode().length > 0 && font.unitsPerEm > 0;
}
