import { graphemesOf, normalizeText, stripAccents } from '../common';
import type { ListOptions } from './options';

/** What `phrases` allows beside letters: spaces, hyphens, apostrophes, punctuation, and the slash between two forms. */
export const PHRASE_MARKS = /[ .\-\u2010-\u2013'’‘ʼ´`,;:…?!¿¡，、。？！،؛؟/]/g;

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

/** The articles of the languages that have tiles, and what marks an infinitive. */
const ARTICLE =
  /^(?:(the|an?|to|der|die|das|eine?|sich|les?|la|une?|des|se|el|los|las|una|uno|il|lo|gli|i|de|het|een|os?|as|uma?) |(l['’]|s['’]|un['’]))(?=\S+$)/i;

/** A part in round brackets, such as an article. */
const BRACKETED = /([(（][^()（）]*[)）])/g;
/**
 * That, or a second form. It is all the rest after a slash with a space, and in `le chat/la chatte`, which has two words
 * on each side. Otherwise it ends at the next space, as in `el/la artista` and `estoy cansado/a hoy`.
 */
const UNHIDDEN =
  /([(（][^()（）]*[)）]|(?<=[^ ])(?: \/|\/ ).+|\/(?<=^[^ /]{1,3} [^ /]+\/)[^ /]{2,3} [^ /]+$|\/(?<=[^ ]\/)[^ ]+)/g;

/** The part of an entry that is hidden: `(la) cuisine` gives `cuisine`, and `cansado/a` gives `cansado`. */
export function bareWord(word: string): string {
  return normalizeText(normalizeText(word).replace(UNHIDDEN, ''));
}

export function withoutBrackets(word: string): string {
  return normalizeText(word.replace(BRACKETED, ''));
}

/** An entry as it is printed: what is hidden takes the puzzle's case, and the rest stays as typed. */
export function wordLabel(word: string, options: ListOptions): string {
  return mapBetween(UNHIDDEN, normalizeText(word), (part) => (options.case === 'typed' ? part : inCase(part, options)));
}

export function mapOutsideBrackets(word: string, change: (part: string) => string): string {
  return mapBetween(BRACKETED, word, change);
}

/** `la cuisine` gives `(la) cuisine`. */
export function bracketArticle(word: string): string {
  return word.replace(ARTICLE, (article) => `(${article.trim()})${article.endsWith(' ') ? ' ' : ''}`);
}

/** The entry with its second form in brackets: `cansado/a` gives `cansado(a)`. */
export function bracketOtherForm(word: string): string {
  return word.replace(UNHIDDEN, (part) =>
    part.replace(/^( ?)\/ ?(.+)/, (_, gap: string, form: string) => gap + inBrackets(form)),
  );
}

/** Brackets do not nest, so those inside become square. */
export function inBrackets(text: string): string {
  return `(${text.replace(/[(（]/g, '[').replace(/[)）]/g, ']')})`;
}

/** `pattern` captures all that it matches. */
function mapBetween(pattern: RegExp, word: string, change: (part: string) => string): string {
  return word
    .split(pattern)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join('');
}

/** Most words are nothing but A to Z, which spares them every test and rule for other characters. */
export function isAToZ(word: string): boolean {
  return /^[A-Za-z]+$/.test(word);
}

/** A text in the case of the puzzle's grid. */
export function inCase(word: string, { case: letterCase, language }: ListOptions): string {
  // Without a language, the machine's own locale must not decide.
  if (!language) return letterCase === 'lower' ? word.toLowerCase() : word.toUpperCase();
  return letterCase === 'lower' ? word.toLocaleLowerCase(language) : word.toLocaleUpperCase(language);
}

/** The cells that a word takes in the grid. */
export function spell(word: string, options: ListOptions): string[] {
  if (isAToZ(word) && !options.language) return inCase(word, options).split('');
  let text = bareWord(word)
    .replace(PHRASE_MARKS, '')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replaceAll('ẞ', 'ß');
  if (options.accents === 'expand') text = text.replace(/[äöüßæœøå]/gi, (letter) => EXPANSIONS[letter.toLowerCase()]);
  text = inCase(text, options).normalize('NFC');
  if (options.accents === 'strip' || options.accents === 'expand') text = plainLetters(text, options);
  return graphemesOf(text);
}

/** Without Ñ, a Spanish word is another word: AÑO would be ANO. */
function plainLetters(text: string, { language = '' }: ListOptions): string {
  return /^(es|gl|eu)\b/.test(language) ? text.replace(/[^ñÑ]+/g, stripAccents) : stripAccents(text);
}
