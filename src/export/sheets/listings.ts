// The lists that several kinds of puzzle share.
import { isPicture, type SheetBase, type SheetWord } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { lengthLabel, wordBankOf, type Labels } from '../labels';
import { startsFromRight } from '../layout/direction';
import type { Items } from '../layout/items';
import type { Listing } from '../layout/listing';

export function wordBank(sheet: Sheet, labels: Labels): Listing[] {
  const words = wordBankOf(sheet);
  return words.length > 0 ? [{ kind: 'words', heading: labels.wordBank, labels: words }] : [];
}

/**
 * Gives the pictures among the clues, in the field at `at`, a field of their own before it. What else that field says of
 * a picture, such as its answer's length, stays in it. Pictures stand side by side, so each group becomes a list.
 */
export function withPictures(items: Items, at: number): Items[] {
  const split = (text: string): string[] => {
    const [clue, ...rest] = text.split('\u00a0');
    return isPicture(clue) ? [clue.replaceAll(' ', ''), rest.join('\u00a0')] : ['', text];
  };
  if (!items.groups.some(({ rows }) => rows.some((row) => split(row[at])[0]))) return [items];
  return items.groups
    .filter(({ rows }) => rows.length > 0)
    .map(({ heading, rows }) => ({
      ...items,
      heading,
      fields: items.fields.toSpliced(at, 0, 'picture'),
      groups: [{ rows: rows.map((row) => row.toSpliced(at, 1, ...split(row[at]))) }],
      // Such a row is as tall as three of text.
      minRows: Math.ceil(items.minRows / 3),
    }));
}

/** Numbered answers, each beside what it answers unless that is left out. */
export function answers(pairs: readonly (readonly [answer: string, clue: string])[], isBrief: boolean): Listing {
  const rows = pairs.map(([answer, clue], index) => [`${index + 1}.`, answer, ...(isBrief ? [] : [clue])]);
  return {
    kind: 'items',
    fields: isBrief ? ['mark', 'text'] : ['mark', 'bold', 'text'],
    groups: [{ rows }],
    minRows: 4,
  };
}

/** The mark of direction keeps the length from joining a Latin word at the end of a Hebrew or Arabic clue. */
export function withLength(clue: string, word: SheetWord): string {
  return `${clue}${startsFromRight(clue) ? '\u200f' : ''}\u00a0${lengthLabel(word)}`;
}

/** The letter that is printed at the start of a word's blank, if any. */
export function givenStart({ letters }: SheetWord, { marksFirstLetters }: SheetBase): string {
  return marksFirstLetters ? letters[0] : '';
}

export function maxLetters(words: readonly SheetWord[]): number {
  return words.reduce((most, { letters }) => Math.max(most, letters.length), 0);
}
