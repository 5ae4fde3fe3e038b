import { advance, cellsOf, sizeOfGrid, type Puzzle, type SheetBase, type SheetWord, type Stroke } from '../common';
import { outlineOf } from './figures';
import { spellMessage } from './hiddenMessage';
import type { Ring } from './rings';
import type { WordSearchOptions } from './types';

/** `from` is the cell of its first letter. */
interface HiddenWord extends SheetWord, Stroke {}

export interface WordSearchSheet extends SheetBase<HiddenWord>, Puzzle {
  kind: 'word-search';
  /** `isAllFiller` where it takes every cell that no word uses, and not only the first of them. */
  message?: { text: string; length: number; isAllFiller: boolean };
  /** Of an emoji, a letter or a number: its rings (even-odd) in cells, from the grid's top left corner. */
  outline?: Ring[];
}

/** `base` has the puzzle's words in their order. */
export function toWordSearchSheet(puzzle: Puzzle, base: SheetBase, options: WordSearchOptions): WordSearchSheet {
  const words = puzzle.placements.map(({ row, column, direction }, index) => ({
    ...base.words[index],
    from: { row, column },
    to: advance({ row, column }, direction, base.words[index].letters.length - 1),
  }));
  const sheet: WordSearchSheet = { kind: 'word-search', ...base, ...puzzle, words };
  const outline = outlineOf(options.shape, sizeOfGrid(puzzle));
  if (outline) sheet.outline = outline.map((ring) => ring.map(([x, y]) => [rounded(x), rounded(y)]));
  const { length } = spellMessage(options);
  if (!options.message || length === 0) return sheet;
  const isAnswer = answerCells(sheet);
  const leftOver = puzzle.cells.flatMap((cells, row) => cells.filter((cell, column) => cell && !isAnswer(row, column)));
  return { ...sheet, message: { text: options.message, length, isAllFiller: leftOver.length === length } };
}

/** To two decimals. Adding 0 turns -0 into 0, as JSON would. */
function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** Returns a test for whether a word runs through a cell. The other cells hold filler or the message. */
export function answerCells({ cells, words }: WordSearchSheet): (row: number, column: number) => boolean {
  const width = cells[0].length;
  const used = new Set(words.flatMap(cellsOf).map(({ row, column }) => row * width + column));
  return (row, column) => used.has(row * width + column);
}
