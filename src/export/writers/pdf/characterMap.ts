import { hasRightToLeft } from '../../layout/direction';
import { hex, utf16 } from './file';

/** The most that one block of the map may hold. */
const BLOCK = 100;
const PRESENTATION_FORMS = { first: 0xfb1d, last: 0xfefc };

/** What lets a reader search and copy the text. */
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
 * A glyph that is only a part of a letter reads as a space of no width. Readers turn right-to-left text round letter
 * by letter, inside a ligature too, so such a ligature is given as one character where Unicode has one.
 */
function readingOf(text: string): string {
  if (text.length > 1 && hasRightToLeft(text)) {
    for (let code = PRESENTATION_FORMS.first; code <= PRESENTATION_FORMS.last; code++)
      if (String.fromCharCode(code).normalize('NFKC') === text) return String.fromCharCode(code);
  }
  return text || '\u200b';
}
