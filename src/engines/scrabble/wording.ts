import { phrase, sum, tileSet, type Phrase, type TileKind, type TileLanguage } from '../common';
import type { Tile } from './score';

export const LANGUAGE_NAMES: Record<TileLanguage, Phrase> = {
  en: phrase('English'),
  de: phrase('German'),
  fr: phrase('French'),
  es: phrase('Spanish'),
  it: phrase('Italian'),
  nl: phrase('Dutch'),
  pl: phrase('Polish'),
  pt: phrase('Portuguese'),
};

export function pointsPhrase(points: number): Phrase {
  return points === 1 ? phrase('1 point') : phrase('{0} points', points);
}

export function verdictPhrase(isKnown: boolean, language: TileLanguage): Phrase {
  const name = LANGUAGE_NAMES[language];
  return isKnown ? phrase('In the lexicon ({0})', name) : phrase('Not in the lexicon ({0})', name);
}

export function validityPhrase(word: string, isValid: boolean): Phrase {
  return isValid ? phrase('{0} is a valid word', word) : phrase('{0} is not a valid word', word);
}

/** What a player should know about laying these tiles: letters that have none and, for one word, too few in the bag. */
export function tileNotes(tiles: readonly Tile[], language: TileLanguage, isOneWord: boolean): Phrase[] {
  const set = tileSet(language);
  const notes: Phrase[] = [];
  const lacking = [...new Set(tiles.filter(({ points }) => points === 0).map(({ text }) => text))];
  if (lacking.length > 0) notes.push(phrase('No tile, so no points: {0}', lacking.slice(0, 20).join(' ')));
  const excess = ({ text, count }: TileKind): number => tiles.filter((tile) => tile.text === text).length - count;
  const short = isOneWord ? set.tiles.filter((kind) => excess(kind) > 0) : [];
  const blanks = sum(short.map(excess));
  const inBag = short.map(({ text, count }) => `${count} × ${text}`).join(', ');
  if (blanks > set.blanks) notes.push(phrase('Cannot be laid, even with all blanks: the bag holds only {0}.', inBag));
  else if (blanks > 1) notes.push(phrase('Needs {0} blanks: the bag holds only {1}.', blanks, inBag));
  else if (blanks === 1) notes.push(phrase('Needs a blank: the bag holds only {0}.', inBag));
  return notes;
}
