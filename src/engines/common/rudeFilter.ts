import { RUDE_EVERYWHERE, RUDE_VOCABULARIES } from './rudeFilterWords';
import { toTiles } from './tiles';
import { tileLanguage, tileSet, type TileLanguage } from './tileSets';

/** No word is longer, and the bound keeps the stars of the patterns cheap. */
const MAX_LENGTH = 64;
const USUAL_LANGUAGES: readonly TileLanguage[] = ['en', 'de'];

const tests = new Map<TileLanguage, RegExp>();

/**
 * Whether Wordlane should avoid this word where it chooses one to show or play. It judges the whole word, in
 * any case and with any accents. Where the language is unknown or has no tile set, it asks both English and German.
 */
export function isRude(word: string, language?: string): boolean {
  if (word.length > MAX_LENGTH) return false;
  const known = tileLanguage(language);
  return (known ? [known] : USUAL_LANGUAGES).some((each) => testFor(each).test(toTiles(word, tileSet(each)).join('')));
}

function testFor(language: TileLanguage): RegExp {
  const test = tests.get(language) ?? compile(language);
  tests.set(language, test);
  return test;
}

function compile(language: TileLanguage): RegExp {
  const { words, endings, harmless } = RUDE_VOCABULARIES[language];
  const anyOf = (list: string): string => `(?:${list.toUpperCase().split(/\s+/).join('|').replaceAll('*', '.*')})`;
  return new RegExp(`^(?!${anyOf(harmless)}$)(?:${anyOf(RUDE_EVERYWHERE)}|${anyOf(words)}${anyOf(endings)}?)$`);
}
