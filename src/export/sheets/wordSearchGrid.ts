import { cellsOf, type Stroke } from '../../engines/common';
import { answerCells, type WordSearchSheet } from '../../engines/wordSearch';
import { capsule, frame, INK, type Drawing, type Letters, type Lines } from '../layout/drawing';
import type { Grid } from '../layout/figure';
import type { Typesetting } from '../layout/style';
import { edges, letterRows, widestLetter, type Scale } from './cells';

/** In points. */
const MAX_CELL = 46;

/** In cells. */
const WIDEST_LETTER = 0.92;
const WIDEST_RINGED_LETTER = 0.74;
const BOOK_PADDING = 0.2;
const RING = 0.39;
/** Neighbouring diagonals are 0.71 apart, and their rings must leave white between them. */
const NARROW_RING = 0.3;

/** A worksheet has faint lines between its letters. A book has only a frame, a little away from them. */
export function puzzleGrid(sheet: WordSearchSheet, { style, measure, letterHeights }: Typesetting): Grid {
  const { cells } = sheet;
  const widest = widestLetter(cells, false, measure);
  const padding = style.isBook && cells.every((row) => !row.includes(null)) ? BOOK_PADDING : 0;
  const [width, height] = [cells[0].length + 2 * padding, cells.length + 2 * padding];
  return {
    width,
    height,
    minCell: (style.minGridFontSize * widest) / WIDEST_LETTER,
    comfortableCell: style.isLarge ? 28 : 26,
    maxCell: style.isBook ? 38 : MAX_CELL,
    draw(x, y, cell) {
      const scale = { x: x + padding * cell, y: y + padding * cell, cell };
      const wanted = Math.max(cell * (style.isLarge ? 0.68 : 0.6), style.minGridFontSize);
      const weight = Math.max(Math.min(1.5, cell / 10), style.thinnestLine);
      const starts = (sheet.marksFirstLetters ? sheet.words : []).map(({ from }) => ends({ from, to: from }, scale));
      return [
        ...starts.map((start) => ({
          ...capsule(start, cell * 0.44, Math.max(cell / 50, style.thinnestLine)),
          fill: INK.shading,
        })),
        ...(style.isBook ? [] : [lines(edges(cells, 'inner', scale), Math.min(0.5, cell / 40), INK.rule)]),
        padding
          ? frame({ x, y, width: width * cell, height: height * cell }, weight, INK.black)
          : lines(edges(cells, 'outer', scale), weight, INK.black),
        ...letterRows(cells, scale, Math.min(wanted, (cell * WIDEST_LETTER) / widest), letterHeights),
      ];
    },
  };
}

/** The words are bold and ringed, which a black-and-white copy keeps. */
export function keyGrid(
  sheet: WordSearchSheet,
  hasFiller: boolean,
  { style, measure, letterHeights }: Typesetting,
): Grid {
  const { cells } = sheet;
  const widest = widestLetter(cells, true, measure);
  return {
    width: cells[0].length,
    height: cells.length,
    minCell: (style.minKeyFontSize * widest) / WIDEST_RINGED_LETTER,
    comfortableCell: 20,
    maxCell: MAX_CELL,
    draw(x, y, cell) {
      const scale = { x, y, cell };
      const size = Math.min(Math.max(cell * 0.52, style.minKeyFontSize), (cell * WIDEST_RINGED_LETTER) / widest);
      const isAnswer = answerCells(sheet);
      const runs = letterRows(cells, scale, size, letterHeights).flatMap((line, row) =>
        runsOf(line, (column) => isAnswer(row, column), style.fillerInk),
      );
      return [
        ...rings(sheet.words, scale, Math.max(Math.min(0.9, cell / 24), Math.min(style.thinnestLine, cell / 14))),
        lines(edges(cells, 'outer', scale), Math.max(Math.min(1.5, cell / 10), style.thinnestLine), INK.black),
        ...runs.filter(({ bold }) => bold || hasFiller),
      ];
    },
  };
}

/** A row in pieces, bold where words lie, so that a PDF's text keeps the grid's order. */
function runsOf(line: Letters, isAnswer: (column: number) => boolean, fillerInk: number): Letters[] {
  const { y, step, size } = line;
  const runs: Letters[] = [];
  for (let start = 0, end = 1; start < line.letters.length; end++) {
    const bold = isAnswer(start);
    if (end < line.letters.length && isAnswer(end) === bold) continue;
    const [letters, x] = [line.letters.slice(start, end), line.x + start * step];
    runs.push({ kind: 'letters', letters, x, y, step, size, bold, ink: bold ? INK.black : fillerInk });
    start = end;
  }
  return runs;
}

/** All fills lie under all outlines, so that a ring stays whole where another crosses it. */
function rings(words: readonly Stroke[], scale: Scale, weight: number): Drawing[] {
  const crowded = crowdedDiagonals(words);
  const radius = (word: Stroke): number => (crowded.has(word) ? NARROW_RING : RING);
  const fills = [RING, NARROW_RING].map((each) => {
    const strokes = words.filter((word) => radius(word) === each).map((word) => ends(word, scale));
    return lines(strokes, 2 * each * scale.cell, INK.shading);
  });
  return [...fills, ...words.map((word) => capsule(ends(word, scale), radius(word) * scale.cell, weight))];
}

/** The diagonal words that lie beside a parallel one. */
function crowdedDiagonals(words: readonly Stroke[]): Set<Stroke> {
  const slope = ({ from, to }: Stroke): number => Math.sign((to.row - from.row) * (to.column - from.column));
  const diagonals = words.filter((word) => slope(word) !== 0);
  const key = (word: Stroke, row: number, column: number): string => `${slope(word)} ${row} ${column}`;
  const taken = new Set(diagonals.flatMap((word) => cellsOf(word).map(({ row, column }) => key(word, row, column))));
  const isCrowded = (word: Stroke): boolean =>
    cellsOf(word).some(({ row, column }) =>
      [-1, 1].some((step) => taken.has(key(word, row + step, column)) || taken.has(key(word, row, column + step))),
    );
  return new Set(diagonals.filter(isCrowded));
}

function ends({ from, to }: Stroke, { x, y, cell }: Scale): Lines['segments'][number] {
  return [
    x + (from.column + 0.5) * cell,
    y + (from.row + 0.5) * cell,
    x + (to.column + 0.5) * cell,
    y + (to.row + 0.5) * cell,
  ];
}

function lines(segments: Lines['segments'], width: number, ink: number): Lines {
  return { kind: 'lines', segments, width, ink };
}
