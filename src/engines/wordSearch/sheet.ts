import { advance, DIRECTIONS, phrase, tidy, type Direction, type Phrase, type Position, type Puzzle } from '../common';
import { inCase, spell } from '../wordList';
import { spellMessage } from './hiddenMessage';
import type { WordSearchOptions } from './types';

/** A straight run of cells, both ends included. */
export interface Stroke {
  from: Position;
  to: Position;
}

export interface HiddenWord extends Stroke {
  /** As the word list shows it. */
  label: string;
}

/** A puzzle as it is shown, played and printed. */
export interface WordSearchSheet extends Puzzle {
  kind: 'word-search';
  title?: string;
  /** Its place in a book or a class set, from 1. */
  number?: number;
  words: HiddenWord[];
  message?: { text: string; length: number };
}

export function toWordSearchSheet(puzzle: Puzzle, options: WordSearchOptions): WordSearchSheet {
  const words = puzzle.placements.map(({ word, row, column, direction }) => ({
    label: inCase(tidy(word), options),
    from: { row, column },
    to: advance({ row, column }, direction, spell(word, options).length - 1),
  }));
  const { length } = spellMessage(options);
  const message = options.message && length > 0 ? { text: options.message, length } : undefined;
  return { kind: 'word-search', ...puzzle, title: options.title, words, message };
}

export function cellsOf({ from, to }: Stroke): Position[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, i) => ({
    row: from.row + i * Math.sign(down),
    column: from.column + i * Math.sign(across),
  }));
}

/** Tells the cells that a word runs through from those of the filler and the message. */
export function answerCells({ cells, words }: WordSearchSheet): (row: number, column: number) => boolean {
  const width = cells[0].length;
  const used = new Set(words.flatMap(cellsOf).map(({ row, column }) => row * width + column));
  return (row, column) => used.has(row * width + column);
}

/** The sentence that tells a solver what to look for. */
export function instructions({ placements }: WordSearchSheet): Phrase {
  const uses = (directions: readonly Direction[]): boolean =>
    placements.some(({ direction }) => directions.includes(direction));
  const isDiagonal = uses(DIRECTIONS.filter((direction) => direction.length === 2));
  if (uses(DIRECTIONS.slice(4))) {
    return isDiagonal
      ? phrase('Find the words. They run across, down and diagonally, forwards or backwards.')
      : phrase('Find the words. They run across and down, forwards or backwards.');
  }
  return isDiagonal
    ? phrase('Find the words. They run across, down and diagonally.')
    : phrase('Find the words. They run across and down.');
}
