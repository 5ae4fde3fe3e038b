import { answerCells, type WordSearchSheet } from '../../engines/wordSearch';
import { clueOf, sortedLabels, type Labels } from '../labels';
import type { Listing } from '../layout/listing';
import { answers, givenStart, maxLetters, withLength, withPictures, wordBank } from './listings';
import type { GridTable, SheetPrinter } from './printer';
import { keyGrid, puzzleGrid } from './wordSearchGrid';

export const WORD_SEARCH: SheetPrinter<WordSearchSheet> = {
  puzzle: (sheet, labels, { layout }) => ({
    grid: {
      drawn: (typesetting) => puzzleGrid(sheet, typesetting),
      asText: () => puzzleAsText(sheet),
      asTable: () => puzzleAsTable(sheet),
    },
    listings: puzzleListings(sheet, labels, layout === 'book'),
    blank: sheet.message && { label: labels.messageBlank(sheet.message.length), letters: sheet.message.length },
  }),

  key(sheet, labels, { isBrief, keyFiller = true }) {
    const pairs = clued(sheet).map(({ word, clue }) => [word.label, clue] as const);
    const unlisted: Listing[] =
      sheet.show === 'none' ? [{ kind: 'words', labels: sortedLabels(sheet.words, sheet.language) }] : [];
    return {
      grid: {
        drawn: (typesetting) => keyGrid(sheet, keyFiller, typesetting),
        asText: () => keyAsText(sheet),
        asTable: () => keyAsTable(sheet, keyFiller),
      },
      listings: pairs.length > 0 ? [answers(pairs, isBrief)] : unlisted,
      note: sheet.message && [labels.hiddenMessage(sheet.message.text)],
    };
  },

  rules: ({ message }, labels) => [labels.wordSearchRules, ...(message ? [labels.messageRules] : [])],

  // What `generatePuzzle` returns, with the clues where there are any.
  json: ({ title, message, seed, cells, placements, words }) => ({
    title,
    message: message?.text,
    seed,
    cells,
    placements: placements.map((placement, index) => ({ ...placement, clue: words[index].clue })),
  }),
};

function puzzleListings(sheet: WordSearchSheet, labels: Labels, isSorted: boolean): Listing[] {
  const { words, show, language } = sheet;
  const clues = clued(sheet);
  if (show === 'none') return [];
  if (clues.length === 0)
    return [{ kind: 'words', labels: isSorted ? sortedLabels(words, language) : words.map(({ label }) => label) }];
  const rows = clues.map(({ word, clue }, index) => [
    `${index + 1}.`,
    show === 'scrambled' && (word.lengths.length === 1 || word.isScrambledByWord) ? clue : withLength(clue, word),
    givenStart(word, sheet),
  ]);
  const blankLetters = maxLetters(clues.map(({ word }) => word));
  return [
    ...withPictures(
      { kind: 'items', fields: ['mark', 'text', 'blank'], groups: [{ rows }], blankLetters, minRows: 4 },
      1,
    ),
    ...wordBank(sheet, labels),
  ];
}

function clued({ words, show }: WordSearchSheet): { word: WordSearchSheet['words'][number]; clue: string }[] {
  return words.flatMap((word) => {
    const clue = clueOf(word, show);
    return clue ? { word, clue } : [];
  });
}

/** Text has no ring to draw, so a first letter is marked with a star. */
function puzzleAsText({ cells, words, marksFirstLetters }: WordSearchSheet): (string | null)[][] {
  if (!marksFirstLetters) return cells;
  const marked = cells.map((row) => [...row]);
  for (const { from, letters } of words) marked[from.row][from.column] = `${letters[0]}*`;
  return marked;
}

function keyAsText(sheet: WordSearchSheet): (string | null)[][] {
  const isAnswer = answerCells(sheet);
  return sheet.cells.map((line, row) => line.map((letter, column) => letter && (isAnswer(row, column) ? letter : '·')));
}

function puzzleAsTable({ cells, words, marksFirstLetters }: WordSearchSheet): GridTable {
  const table: GridTable = cells.map((row) => row.map((letter) => (letter ? { letter } : null)));
  for (const { from, letters } of marksFirstLetters ? words : [])
    table[from.row][from.column] = { letter: letters[0], isMarked: true };
  return table;
}

function keyAsTable(sheet: WordSearchSheet, hasFiller: boolean): GridTable {
  const isAnswer = answerCells(sheet);
  return sheet.cells.map((line, row) =>
    line.map((letter, column) => {
      if (!letter) return null;
      if (isAnswer(row, column)) return { letter, isMarked: true };
      return hasFiller ? { letter } : {};
    }),
  );
}
