import { MORE_RUDE_WORDS } from './rudeFilterMore';
import { RUDE_EVERYWHERE, RUDE_VOCABULARIES, type RudeVocabulary } from './rudeFilterWords';
import { toTiles } from './tiles';
import { tileLanguage, type TileLanguage } from './tileLanguages';
import { tileSet } from './tileSets';

/** No word is longer, and the bound keeps the stars of the patterns cheap. */
const MAX_LENGTH = 64;
const USUAL_LANGUAGES: readonly TileLanguage[] = ['en', 'de'];

/**
 * Whether Wordlane should avoid this word where it chooses one to show or play. It judges the whole word, in
 * any case and with any accents. Where the language is unknown or has no tile set, it asks both English and German.
 */
export const isRude = /* @__PURE__ */ filterWith(MORE_RUDE_WORDS);

/** The same for a scramble. It never learns new words, as that would change what a saved seed gives. */
export const isRudeScramble = /* @__PURE__ */ filterWith({});

function filterWith(more: typeof MORE_RUDE_WORDS): (word: string, language?: string) => boolean {
  const tests: Partial<Record<TileLanguage, RegExp>> = {};
  return (word, language) => {
    if (word.length > MAX_LENGTH) return false;
    const known = tileLanguage(language);
    return (known ? [known] : USUAL_LANGUAGES).some((each) =>
      (tests[each] ??= compile(RUDE_VOCABULARIES[each], more[each])).test(toTiles(word, tileSet(each)).join('')),
    );
  };
}

function compile({ words, endings, harmless }: RudeVocabulary, more = { words: '', harmless: '' }): RegExp {
  const anyOf = (...lists: string[]): string =>
    `(?:${lists.join(' ').trim().toUpperCase().split(/\s+/).join('|').replaceAll('*', '.*')})`;
  const rude = `${anyOf(RUDE_EVERYWHERE)}|${anyOf(words, more.words)}${anyOf(endings)}?`;
  return new RegExp(`^(?!${anyOf(harmless, more.harmless)}$)(?:${rude})$`);
}
