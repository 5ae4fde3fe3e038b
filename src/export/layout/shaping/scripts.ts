/** Scripts whose letters stand alone, so that each may come from another font. */
const SEPARATE = [
  'Latin',
  'Greek',
  'Cyrillic',
  'Hebrew',
  'Armenian',
  'Georgian',
  'Han',
  'Hiragana',
  'Katakana',
  'Bopomofo',
  'Hangul',
  'Ethiopic',
  'Cherokee',
  'Canadian_Aboriginal',
  'Tifinagh',
  'Runic',
  'Ogham',
  'Braille',
] as const;

/**
 * Scripts whose letters change with their neighbours, and for which fontkit chooses the same glyphs as HarfBuzz.
 * For Bengali, Myanmar and Tibetan it does not.
 */
const JOINED = [
  'Arabic',
  'Thai',
  'Lao',
  'Devanagari',
  'Gujarati',
  'Gurmukhi',
  'Kannada',
  'Malayalam',
  'Oriya',
  'Tamil',
  'Telugu',
  'Sinhala',
  'Khmer',
  'Syriac',
  'Nko',
] as const;

/** `Common` is for digits, spaces and signs. `Other` is any script that is not known to come out rightly. */
export type Script = (typeof SEPARATE)[number] | (typeof JOINED)[number] | 'Common' | 'Other';

const known = new Map<string, Script>();

export function scriptOf(character: string): Script {
  const isIn = (name: string): boolean => new RegExp(`\\p{Script=${name}}`, 'u').test(character);
  const script =
    known.get(character) ??
    (/[\p{Script=Common}\p{Script=Inherited}\p{C}]/u.test(character)
      ? 'Common'
      : ([...SEPARATE, ...JOINED].find(isIn) ?? 'Other'));
  known.set(character, script);
  return script;
}

export function isJoined(script: Script): boolean {
  return (JOINED as readonly Script[]).includes(script);
}
