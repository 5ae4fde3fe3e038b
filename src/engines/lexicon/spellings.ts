import { toTiles, type TileLanguage, type TileSet } from '../common';

/** The languages in which the tiles of nearly every word show how it is spelt. */
const PLAINLY_SPELT: readonly TileLanguage[] = ['en', 'nl', 'pl'];

/** A word as it is spelt in tiles: STRASSE for Straße. */
export function tileSpelling(word: string, set: TileSet): string {
  return toTiles(word, set).join('');
}

/**
 * The words with an accent, a ligature or an ß that tiles do not show, and the words with the same tiles as one of
 * those: Maße, and so Masse too. Undefined if the list has evidently dropped all accents, as tournament lists do.
 */
export function hiddenSpellings(words: readonly string[], set: TileSet): string[] | undefined {
  const hiding = words.filter(
    (word) => /[^a-z]/i.test(word) && tileSpelling(word, set).toLowerCase() !== word.normalize('NFC').toLowerCase(),
  );
  if (hiding.length === 0) return PLAINLY_SPELT.includes(set.language) ? [] : undefined;
  const laid = new Set(hiding.map((word) => tileSpelling(word, set)));
  return [...new Set([...hiding, ...words.filter((word) => laid.has(word.toUpperCase()))])];
}
