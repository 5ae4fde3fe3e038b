import { hasRightToLeft } from '../../layout/direction';
import { hex, utf16 } from './file';

/** The most that one block of the map may hold. */
const BLOCK = 100;
const PRESENTATION_FORMS = { first: 0xfb1d, last: 0xfefc };

/** The ToUnicode map, which lets a PDF viewer search and copy the text. */
export function characterMap(entries: readonly { number: number; text: string }[]): string {
  const blocks = Array.from({ length: Math.ceil(entries.length / BLOCK) }, (_, index) => {
    const pairs = entries
      .slice(index * BLOCK, (index + 1) * BLOCK)
      .map(({ number, text }) => `<${hex(number)}> <${utf16(readingOf(text))}>\n`);
    return `${pairs.length} beginbfchar\n${pairs.join('')}endbfchar\n`;
  });
  return `/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
${blocks.join('')}endcmap
CMapName currentdict /CMap defineresource pop
end
end`;
}

/**
 * A glyph that is only a part of a letter maps to a zero-width space. PDF viewers reverse right-to-left text letter by
 * letter, inside a ligature too, so such a ligature maps to one character where Unicode has one.
 */
function readingOf(text: string): string {
  if (text.length > 1 && hasRightToLeft(text)) {
    for (let code = PRESENTATION_FORMS.first; code <= PRESENTATION_FORMS.last; code++)
      if (String.fromCharCode(code).normalize('NFKC') === text) return String.fromCharCode(code);
  }
  return text || '\u200b';
}
