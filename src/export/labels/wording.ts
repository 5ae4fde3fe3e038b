import { cutInto, numberedTitle, type SheetWord, type ShowMode } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import type { WordSearchSheet } from '../../engines/wordSearch';
import type { Labels } from './types';

/** The title after the puzzle's number, unless it has a number of its own, as “1. Farm” and “Puzzle 1” do. */
export function sheetTitle({ kind, title, number }: Sheet, labels: Labels): string {
  const name = title ?? labels[kind];
  return number === undefined ? name : numberedTitle(name, number);
}

/** The line under the title. */
export function instructionsOf(sheet: Sheet, labels: Labels): string {
  if (sheet.instructions) return sheet.instructions;
  switch (sheet.kind) {
    case 'word-search': {
      const marks = sheet.marksFirstLetters ? [labels.firstLettersMarked] : [];
      return [whatToFind(sheet, labels), whichWays(sheet, labels), ...marks].join(' ');
    }
    case 'crossword':
      if (sheet.show === 'scrambled') return `${labels.unscrambleClues} ${labels.fitWords}`;
      return sheet.words.some((word) => clueOf(word, sheet.show)) ? labels.solveClues : labels.fitWords;
    case 'scramble':
      return labels.unscramble;
    case 'matching':
      return labels.match;
  }
}

/** What a solver has to work a word out from: its clue, or its mixed-up letters. */
export function clueOf(word: SheetWord, show: ShowMode): string | undefined {
  return show === 'scrambled' ? scrambleOf(word, ' ') : hintOf(word, show);
}

/** The mixed-up letters with `space` between them, and a slash or the hyphen between the parts of a phrase. */
export function scrambleOf(
  { scramble, lengths, hyphens = [], isScrambledByWord }: SheetWord,
  space: string,
): string | undefined {
  if (!scramble || !isScrambledByWord) return scramble?.join(space);
  return cutInto(scramble, lengths)
    .map(
      (part, index) =>
        (index === 0 ? '' : `${space}${space}${hyphens.includes(index) ? '-' : '/'}${space} `) + part.join(space),
    )
    .join('');
}

/** Unlike `clueOf`, this never gives the mixed-up letters, which a scramble shows anyway. */
export function hintOf({ clue }: SheetWord, show: ShowMode): string | undefined {
  return show === 'clues' || show === 'both' ? clue : undefined;
}

/** The words that are given away, sorted so that their order tells nothing. */
export function wordBankOf({ words, show, language }: Sheet): string[] {
  const given = words.filter((word) => show === 'both' || (show !== 'none' && !clueOf(word, show)));
  return sortedLabels(given, language);
}

/** As the language sorts them, whatever the machine's is. An article in brackets, or an opening ¿, does not count. */
export function sortedLabels(words: readonly SheetWord[], language = 'en'): string[] {
  const { compare } = new Intl.Collator([language, 'en']);
  return words
    .map(({ label }) => ({ label, key: label.replace(/^\(.*?\) ?|^[¿¡]/, '') }))
    .sort((a, b) => compare(a.key, b.key))
    .map(({ label }) => label);
}

/** In the text of an option, `|` starts a new paragraph. */
export function paragraphsOf(text = ''): string[] {
  return text
    .split('|')
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Such as `(7)`, or `(3, 5)` for a phrase. */
export function lengthLabel(word: SheetWord): string {
  return `(${enumeration(word, ',\u00a0')})`;
}

/** The lengths of a phrase's parts, with `space` between words: `4-4` for HALF-TIME. */
export function enumeration({ lengths, hyphens = [] }: SheetWord, space: string): string {
  return lengths
    .map((length, index) => `${index === 0 ? '' : hyphens.includes(index) ? '-' : space}${length}`)
    .join('');
}

/** The name of a matching sheet's row, from 0: A to Z, then AA, AB and so on. */
export function clueLetter(row: number): string {
  return (row >= 26 ? clueLetter(Math.floor(row / 26) - 1) : '') + String.fromCharCode(65 + (row % 26));
}

function whatToFind({ words, show }: WordSearchSheet, labels: Labels): string {
  if (show === 'none') return labels.findUnlisted(words.length);
  if (show === 'scrambled') return labels.findUnscrambled;
  return words.some((word) => clueOf(word, show)) ? labels.findAnswers : labels.findWords;
}

function whichWays({ words, rightToLeft }: WordSearchSheet, labels: Labels): string {
  const steps = words.map(({ from, to }) => [to.row - from.row, (to.column - from.column) * (rightToLeft ? -1 : 1)]);
  const isDiagonal = steps.some(([down, along]) => down !== 0 && along !== 0);
  if (steps.some(([down, along]) => along < 0 || (along === 0 && down < 0)))
    return isDiagonal ? labels.runDiagonallyOrBack : labels.runStraightOrBack;
  return isDiagonal ? labels.runDiagonally : labels.runStraight;
}
