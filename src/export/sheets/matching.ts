import type { MatchingSheet } from '../../engines/scramble';
import { clueLetter } from '../labels';
import type { Items } from '../layout/items';
import { withPictures } from './listings';
import type { SheetPrinter } from './printer';

export const MATCHING: SheetPrinter<MatchingSheet> = {
  puzzle({ words, order }) {
    const rows = words.map(({ label }, row) => [
      `${row + 1}.`,
      label,
      '',
      `${clueLetter(row)}.`,
      words[order[row]].clue,
    ]);
    const fields: Items['fields'] = ['mark', 'text', 'blank', 'mark', 'text'];
    const items: Items = { kind: 'items', fields, groups: [{ rows }], blankLetters: 2, minRows: Infinity };
    return { listings: withPictures(items, 4) };
  },

  key(sheet, _, { isBrief }) {
    const letters = answerLetters(sheet);
    const rows = sheet.words.map(({ label, clue }, row) =>
      isBrief ? [`${row + 1}.`, letters[row]] : [`${row + 1}.`, label, letters[row], clue],
    );
    const fields: Items['fields'] = isBrief ? ['mark', 'text'] : ['mark', 'text', 'bold', 'text'];
    return { listings: [{ kind: 'items', fields, groups: [{ rows }], minRows: isBrief ? 4 : 13 }] };
  },

  rules: (_, labels) => [labels.matchingRules],

  json(sheet) {
    const { kind, title, seed } = sheet;
    const letters = answerLetters(sheet);
    const words = sheet.words.map(({ label, clue }, row) => ({ word: label, clue, letter: letters[row] }));
    return { kind, title, seed, words };
  },
};

/** For each word, the letter of the row in which its clue stands. */
function answerLetters({ order }: MatchingSheet): string[] {
  const letters: string[] = [];
  order.forEach((word, row) => (letters[word] = clueLetter(row)));
  return letters;
}
