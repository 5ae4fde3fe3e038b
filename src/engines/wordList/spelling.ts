import { stripAccents, tidy } from '../common';
import type { ListOptions } from './types';

/** What `phrases` allows between letters: spaces, hyphens and apostrophes. */
export const PHRASE_MARKS = /[ \-\u2010-\u2013'’‘ʼ´`]/g;

/** Latin, Greek, Cyrillic and East Asian letters with no combining mark, where each character is one letter. */
const SIMPLE = /^[A-\u02ff\u0370-\u0482\u048a-\u052f\u3041-\u3096\u30a1-\u9fff\uac00-\ud7a3]*$/;
const EXPANSIONS: Readonly<Record<string, string>> = {
  ä: 'ae',
  ö: 'oe',
  ü: 'ue',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'oe',
  å: 'aa',
};

/** Segmenting costs more than linear time on a long text, so it is done in pieces that end before a plain letter. */
const PIECES = /[^]{1,2000}\p{M}*/gu;
let segmenter: Intl.Segmenter | undefined;

/** A part in round brackets, such as an article. */
const ASIDE = /([(（][^()（）]*[)）])/;

/** The part of an entry that is hidden: `(la) cuisine` gives `cuisine`. */
export function bareWord(word: string): string {
  return tidy(ASIDE.test(word) ? word.split(ASIDE).filter(isHiddenPart).join('') : word);
}

/** An entry as it is printed: what is hidden takes the puzzle's case, and the brackets stay as typed. */
export function wordLabel(word: string, options: ListOptions): string {
  return tidy(word)
    .split(ASIDE)
    .map((part, index) => (isHiddenPart(part, index) ? inCase(part, options) : part))
    .join('');
}

/** Splitting at `ASIDE` leaves the brackets at the odd places. */
function isHiddenPart(_part: string, index: number): boolean {
  return index % 2 === 0;
}

/** A text in the puzzle's case. */
export function inCase(word: string, { case: letterCase, language }: ListOptions): string {
  // Without a language, the machine's own locale must not decide.
  const locale = language ?? 'en';
  return letterCase === 'lower' ? word.toLocaleLowerCase(locale) : word.toLocaleUpperCase(locale);
}

/** The cells that a word takes in the grid. */
export function spell(word: string, options: ListOptions): string[] {
  let text = bareWord(word)
    .replace(PHRASE_MARKS, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replaceAll('ẞ', 'ß');
  if (options.accents === 'expand') text = text.replace(/[äöüßæœøå]/gi, (letter) => EXPANSIONS[letter.toLowerCase()]);
  text = inCase(text, options).normalize('NFC');
  if (options.accents === 'strip' || options.accents === 'expand') text = stripAccents(text);
  if (SIMPLE.test(text)) return text.split('');
  const graphemes = (segmenter ??= new Intl.Segmenter('en'));
  return (text.match(PIECES) ?? []).flatMap((piece) => Array.from(graphemes.segment(piece), ({ segment }) => segment));
}
