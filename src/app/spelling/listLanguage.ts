import { slice, normalizeText, tileLanguage, type TileLanguage } from '../../engines/common';
import type { Word } from '../../engines/wordList';
import type { LexiconSource } from '../lexicons';

/** So many of a list's first entries decide its language. */
const SAMPLE_SIZE = 200;

/**
 * The share of a list that may be unknown: to the usual language, for no other to be asked; to another, for it to be
 * taken; and to that one, for the rest not to be asked.
 */
const TYPO_SHARE = { usual: 0.2, other: 0.3, decisive: 0.1 };

interface List {
  words: readonly Word[];
  options: { language?: string };
}

interface ListLanguage {
  tiles: TileLanguage;
  /** False where the list's own language has no tiles, or no lexicon clearly fits it. `tiles` are then the usual. */
  isSure: boolean;
}

/**
 * The one language of a list, for its hints, hovers and scores: the one that it names, or else the one whose lexicon
 * knows most of it. The usual language wins a tie, and also if it has no lexicon to be compared by or knows nearly all
 * of the list. Then no other lexicon is read.
 */
export async function listLanguage(
  text: string,
  { words, options }: List,
  usual: TileLanguage,
  lexicons: LexiconSource,
): Promise<ListLanguage> {
  const named = tileLanguage(options.language);
  if (options.language || !lexicons.languages.includes(usual)) return { tiles: named ?? usual, isSure: !!named };
  const sample = words.slice(0, SAMPLE_SIZE).flatMap((entry) => checkableWords(text, entry).map((word) => word.text));
  if (sample.length === 0) return { tiles: usual, isSure: true };
  const usualSpeller = await lexicons.speller(usual);
  const strange = sample.filter((word) => !usualSpeller?.knows(word));
  // A letter beyond A to Z more likely belongs to another language than to a typo.
  if (areFew(strange.length, sample.length, TYPO_SHARE.usual) && strange.every((word) => /^[a-z]+$/i.test(word)))
    return { tiles: usual, isSure: true };

  let best = { tiles: usual, unknown: strange.length };
  for (const tiles of lexicons.languages.filter((language) => language !== usual)) {
    const speller = await lexicons.speller(tiles);
    const unknown = sample.filter((word) => !speller?.knowsWell(word)).length;
    if (unknown >= best.unknown) continue;
    best = { tiles, unknown };
    if (unknown <= sample.length * TYPO_SHARE.decisive) break;
  }
  if (best.tiles === usual) return { tiles: usual, isSure: best.unknown <= sample.length / 2 };
  // Among so many lexicons, one often knows half of a list in a related language.
  return areFew(best.unknown, sample.length, TYPO_SHARE.other)
    ? { tiles: best.tiles, isSure: true }
    : { tiles: usual, isSure: false };
}

/** One word in three is few too, or a short list could have no typo. */
function areFew(count: number, total: number, share: number): boolean {
  return count <= Math.max(total * share, total >= 3 ? 1 : 0);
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
