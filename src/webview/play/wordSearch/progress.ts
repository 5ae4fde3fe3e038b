import { cellsOf, type Position, type Stroke } from '../../../engines/common';
import type { WordSearchSheet } from '../../../engines/wordSearch';

/** How far a solver has come. It is stored, so a change here needs a migration. */
export interface Finds {
  /** Each word's index, and where it was found. */
  found: (Stroke & { word: number })[];
  /** The words whose first letter has been shown. */
  hinted: number[];
}

export function isSame(a: Position | undefined, b: Position): boolean {
  return a?.row === b.row && a.column === b.column;
}

/** The stroke from a cell towards another, turned to the nearest of the eight directions and kept inside the grid. */
export function snap({ cells }: WordSearchSheet, from: Position, towards: Position): Stroke {
  const [down, across] = [towards.row - from.row, towards.column - from.column];
  const stepDown = 2 * Math.abs(down) > Math.abs(across) ? Math.sign(down) : 0;
  const stepAcross = 2 * Math.abs(across) > Math.abs(down) ? Math.sign(across) : 0;
  for (let steps = Math.max(Math.abs(down), Math.abs(across)); ; steps--) {
    const to = { row: from.row + stepDown * steps, column: from.column + stepAcross * steps };
    if (steps === 0 || (to.row >= 0 && to.column >= 0 && cells.at(to.row)?.at(to.column))) return { from, to };
  }
}

/** The missing word that a stroke spells, from either end. Another occurrence, as in a longer word, counts too. */
export function wordAt(sheet: WordSearchSheet, { found }: Finds, stroke: Stroke): number | undefined {
  const spelling = (each: Stroke): string =>
    cellsOf(each)
      .map(({ row, column }) => sheet.cells[row][column])
      .join();
  const strokes = [stroke, { from: stroke.to, to: stroke.from }];
  const isAtStroke = (word: Stroke): boolean =>
    strokes.some(({ from, to }) => isSame(word.from, from) && isSame(word.to, to));
  const isMissing = (word: number): boolean => !found.some((each) => each.word === word);
  const own = sheet.words.findIndex(isAtStroke);
  if (own >= 0) return isMissing(own) ? own : undefined;
  const spellings = strokes.map(spelling);
  const copied = sheet.words.findIndex((word, index) => spellings.includes(spelling(word)) && isMissing(index));
  return copied < 0 ? undefined : copied;
}
