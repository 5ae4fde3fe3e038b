import type { ScrambledWord, ScrambleSheet } from '../../engines/scramble';
import { hintOf, lengthLabel, scrambleOf } from '../labels';
import type { Items } from '../layout/items';
import { answers, givenStart, maxLetters, withPictures, wordBank } from './listings';
import type { SheetPrinter } from './printer';

export const SCRAMBLE: SheetPrinter<ScrambleSheet> = {
  puzzle(sheet, labels) {
    const { words, show } = sheet;
    const hints = words.map((word) => hintOf(word, show));
    const hasHints = hints.some(Boolean);
    const rows = words.map((word, index) => [
      `${index + 1}.`,
      mixedUp(word),
      givenStart(word, sheet),
      ...(hasHints ? [hints[index] ?? ''] : []),
    ]);
    const fields: Items['fields'] = hasHints ? ['mark', 'bold', 'blank', 'text'] : ['mark', 'bold', 'blank'];
    const items: Items = { kind: 'items', fields, groups: [{ rows }], blankLetters: maxLetters(words), minRows: 13 };
    return {
      listings: [...(hasHints ? withPictures({ ...items, hintAt: 3 }, 3) : [items]), ...wordBank(sheet, labels)],
    };
  },

  key({ words }, labels, { isBrief }) {
    const pairs = words.map((word) => [[word.label, ...word.alsoFits].join(` ${labels.or} `), mixedUp(word)] as const);
    return { listings: [answers(pairs, isBrief)] };
  },

  rules: (_, labels) => [labels.scrambleRules],

  json: ({ kind, title, seed, words }) => ({
    kind,
    title,
    seed,
    words: words.map(({ label, scramble, alsoFits, clue }) => ({ word: label, scramble, alsoFits, clue })),
  }),
};

/** Spaces that do not break keep the letters apart, also where a script would join them. */
function mixedUp(word: ScrambledWord): string {
  const needsLengths = word.lengths.length > 1 && !word.isScrambledByWord;
  return `${scrambleOf(word, '\u2004') ?? ''}${needsLengths ? ` ${lengthLabel(word)}` : ''}`;
}
