// What is read from a font.
import type { Font } from '@cantoo/fontkit';
import type { Ring } from '../../src/engines/wordSearch/rings';

const CURVE_STEPS = 8;
const EMOJI = /^\p{Extended_Pictographic}(\u200d\p{Extended_Pictographic})*$/u;

interface Lazy<T> {
  toArray(): T[];
}

/** The part of the GSUB table that fontkit reads but leaves out of its types. */
interface Ligatures {
  coverage: { glyphs: number[] };
  ligatureSets?: Lazy<{ components: number[] }[]>;
}

/** Single emoji and joined ones, without variation selectors. Skin tones, flags and keycaps are left out. */
export function emojiOf(font: Font): string[] {
  const textOf = new Map(
    font.characterSet.map((code) => [font.glyphForCodePoint(code)?.id, String.fromCodePoint(code)]),
  );
  const { lookupList } = (font as Font & { GSUB: { lookupList: Lazy<{ subTables: Ligatures[] }> } }).GSUB;
  const joined = lookupList
    .toArray()
    .flatMap(({ subTables }) => subTables)
    .flatMap(({ coverage, ligatureSets }) =>
      (ligatureSets?.toArray() ?? []).flatMap((set, index) =>
        set.map(({ components }) =>
          [coverage.glyphs[index], ...components].map((id) => textOf.get(id) ?? '?').join(''),
        ),
      ),
    );
  const all = [...font.characterSet.map((code) => String.fromCodePoint(code)), ...joined];
  return [...new Set(all.map((text) => text.replaceAll('\ufe0f', '')))].filter((text) => EMOJI.test(text)).sort();
}

/** The contours of a text's one glyph as polygons, with y running down. */
export function strokesOf(font: Font, text: string): Ring[] {
  const { glyphs } = font.layout(text);
  if (glyphs.length !== 1) throw new Error(`The font has no single glyph for ${text}.`);
  const rings: Ring[] = [];
  for (const { command, args } of glyphs[0].path.commands) {
    if (command === 'moveTo') rings.push([]);
    const ring = rings[rings.length - 1];
    if (command === 'moveTo' || command === 'lineTo') ring.push([args[0], args[1]]);
    if (command !== 'quadraticCurveTo') continue;
    const from = ring[ring.length - 1];
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const [t, u] = [step / CURVE_STEPS, 1 - step / CURVE_STEPS];
      const along = (axis: number): number => u * u * from[axis] + 2 * u * t * args[axis] + t * t * args[2 + axis];
      ring.push([along(0), along(1)]);
    }
  }
  return rings.map((ring) => ring.map(([x, y]) => [x, -y]));
}
