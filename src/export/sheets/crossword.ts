import { enclosedGaps, type CrosswordEntry, type CrosswordSheet } from '../../engines/crossword';
import { clueOf, type Labels } from '../labels';
import type { Items } from '../layout/items';
import type { Cells } from './cells';
import { givenLetters, keyGrid, puzzleGrid } from './crosswordGrid';
import { withLength, withPictures, wordBank } from './listings';
import type { GridTable, SheetPrinter } from './printer';

export const CROSSWORD: SheetPrinter<CrosswordSheet> = {
  puzzle: (sheet, labels) => ({
    grid: {
      drawn: (typesetting) => puzzleGrid(sheet, typesetting),
      asText: () => puzzleAsText(sheet),
      asTable: () => asTable(sheet, givenLetters(sheet)),
    },
    listings: [
      ...byAxis(sheet, labels, ['text'], (word, clue) => [withLength(clue, word)]).flatMap((clues) =>
        withPictures(clues, 1),
      ),
      ...wordBank(sheet, labels),
    ],
  }),

  key: (sheet, labels, { isBrief }) => ({
    grid: {
      drawn: (typesetting) => keyGrid(sheet, typesetting),
      asText: () => sheet.cells,
      asTable: () => asTable(sheet, sheet.cells),
    },
    listings: isBrief ? [] : byAxis(sheet, labels, ['bold', 'text'], ({ label }, clue) => [label, clue]),
  }),

  rules: (_, labels) => [labels.crosswordRules],

  json: ({ kind, title, seed, cells, placements, words }) => ({
    kind,
    title,
    seed,
    cells,
    placements: placements.map((placement) => {
      const axis = placement.direction === 'S' ? 'down' : 'across';
      return { ...placement, clue: words.find((word) => word.axis === axis && word.number === placement.number)?.clue };
    }),
  }),
};

/** The words that have a clue, under Across and Down. */
function byAxis(
  { words, show }: CrosswordSheet,
  labels: Labels,
  fields: Items['fields'],
  row: (word: CrosswordEntry, clue: string) => string[],
): Items[] {
  const groups = (['across', 'down'] as const).map((axis) => ({
    heading: labels[axis],
    rows: words.flatMap((word) => {
      const clue = word.axis === axis && clueOf(word, show);
      return clue ? [[`${word.number}.`, ...row(word, clue)]] : [];
    }),
  }));
  const hasClues = groups.some(({ rows }) => rows.length > 0);
  return hasClues ? [{ kind: 'items', fields: ['mark', ...fields], groups, minRows: 2 }] : [];
}

function puzzleAsText(sheet: CrosswordSheet): (string | null)[][] {
  const given = givenLetters(sheet);
  const squares = sheet.cells.map((row) => row.map((letter): string | null => letter && '_'));
  for (const { from, number } of sheet.words)
    squares[from.row][from.column] = `${number}${given[from.row][from.column] ?? ''}`;
  return squares;
}

function asTable({ cells, words }: CrosswordSheet, shown: Cells): GridTable {
  const table: GridTable = shown.map((line, row) =>
    line.map((letter, column) => (letter ? { letter, isMarked: true } : cells[row][column] ? {} : null)),
  );
  for (const { row, column } of enclosedGaps(cells).flat()) table[row][column] = { isBlack: true };
  for (const { from, number } of words) table[from.row][from.column] = { ...table[from.row][from.column], number };
  return table;
}
