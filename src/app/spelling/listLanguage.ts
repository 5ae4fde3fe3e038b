import { slice, normalizeText, tileLanguage, type TileLanguage } from '../../engines/common';
import type { Word } from '../../engines/wordList';
import type { LexiconSource } from '../lexicons';

/** So many of a list's first entries decide its language. */
const SAMPLE_SIZE = 200;

interface List {
  words: readonly Word[];
  options: { language?: string };
}

export interface ListLanguage {
  tiles: TileLanguage;
  /** False where the list's own language has no tiles, or no lexicon knows half of it. `tiles` are then the usual. */
  isSure: boolean;
}

/**
 * The one language of a list, for its hints, hovers and scores: the one that it names, or else the one whose lexicon
 * knows most of it. The usual language wins a tie, and also if it has no lexicon to be compared by.
 */
export async function listLanguage(
  text: string,
  { words, options }: List,
  usual: TileLanguage,
  lexicons: LexiconSource,
): Promise<ListLanguage> {
  const named = tileLanguage(options.language);
  if (options.language || !lexicons.languages.includes(usual)) return { tiles: named ?? usual, isSure: !!named };
  const sample = words.slice(0, SAMPLE_SIZE).flatMap((entry) => checkableWords(text, entry));
  let best = { tiles: usual, known: 0 };
  for (const tiles of new Set([usual, ...lexicons.languages])) {
    if (best.known === sample.length) break;
    const speller = await lexicons.speller(tiles);
    const known = sample.filter((word) => speller?.knows(word.text)).length;
    if (known > best.known) best = { tiles, known };
  }
  return best.known >= sample.length / 2 ? { tiles: best.tiles, isSure: true } : { tiles: usual, isSure: false };
}

/** The words of an entry, outside its brackets and before any slash. Lexicons have no single letters and nothing with an apostrophe. */
export function checkableWords(text: string, entry: Word): Word[] {
  return Array.from(
    slice(text, entry).matchAll(/[(（][^()（）]*[)）]|\/\S*|[^\s(（\-\u2010-\u2013,?!¿¡/]+/g),
    ({ 0: part, index }) => ({
      text: normalizeText(part),
      start: entry.start + index,
      end: entry.start + index + part.length,
    }),
  ).filter((part) => /^[\p{L}\p{M}]{2,}$/u.test(part.text));
}
