import { cellsOf, type Stroke } from '../../engines/common';
import { answerCells, type WordSearchSheet } from '../../engines/wordSearch';
import { capsule, INK, type Drawing, type Letters, type Lines } from '../layout/drawing';
import type { Grid } from '../layout/figure';
import type { Typesetting } from '../layout/style';
import { edges, letterRows, widestLetter, type Scale } from './cells';
import { frameOf } from './wordSearchFrame';

/** In points. */
const MAX_CELL = 46;

/** In cells. */
const WIDEST_LETTER = 0.92;
const WIDEST_RINGED_LETTER = 0.74;
const PADDING = 0.2;
const RING = 0.39;
/** Neighbouring diagonals are 0.71 apart, and their rings must leave white between them. */
const NARROW_RING = 0.3;

export function puzzleGrid(sheet: WordSearchSheet, typesetting: Typesetting): Grid {
  const { style, look, measure, letterHeights } = typesetting;
  const { cells } = sheet;
  const { isBold, frames } = look.wordSearch;
  const widest = widestLetter(cells, isBold, measure);
  const isSmall = /\p{Ll}/u.test(cells[cells.length >> 1].join(''));
  // A press would print the faint lines as dots.
  const hasLines = look.wordSearch.hasLinesBetween && !style.isBook && !sheet.outline;
  const frame = frameOf(sheet, frames, hasLines ? 0 : PADDING, typesetting);
  return {
    width: cells[0].length + 2 * frame.margin,
    height: cells.length + 2 * frame.margin,
    minCell: (style.minGridFontSize * widest) / WIDEST_LETTER,
    maxCell: style.isBook ? 38 : MAX_CELL,
    draw(x, y, cell) {
      const scale = { x: x + frame.margin * cell, y: y + frame.margin * cell, cell };
      const wanted = Math.max(cell * (style.isLarge || isSmall ? 0.72 : 0.66), style.minGridFontSize);
      const starts = (sheet.marksFirstLetters ? sheet.words : []).map(({ from }) => ends({ from, to: from }, scale));
      const rows = letterRows(cells, scale, Math.min(wanted, (cell * WIDEST_LETTER) / widest), letterHeights);
      return [
        ...(hasLines ? [lines(edges(cells, 'inner', scale), Math.min(0.5, cell / 40), INK.rule)] : []),
        ...frame.draw(scale),
        ...starts.map((start) => ({
          ...capsule(start, cell * 0.44, Math.max(cell / 50, style.thinnestLine)),
          fill: INK.shading,
        })),
        ...rows.map((row) => ({ ...row, bold: isBold })),
      ];
    },
  };
}

/** The words are bold and ringed, which a black-and-white copy keeps. */
export function keyGrid(sheet: WordSearchSheet, hasFiller: boolean, typesetting: Typesetting): Grid {
  const { style, measure, letterHeights } = typesetting;
  const { cells } = sheet;
  const frame = frameOf(sheet, [1], PADDING / 2, typesetting);
  const widest = widestLetter(cells, true, measure);
  return {
    width: cells[0].length + 2 * frame.margin,
    height: cells.length + 2 * frame.margin,
    minCell: (style.minKeyFontSize * widest) / WIDEST_RINGED_LETTER,
    maxCell: MAX_CELL,
    draw(x, y, cell) {
      const scale = { x: x + frame.margin * cell, y: y + frame.margin * cell, cell };
      const size = Math.min(Math.max(cell * 0.58, style.minKeyFontSize), (cell * WIDEST_RINGED_LETTER) / widest);
      const isAnswer = answerCells(sheet);
      const runs = letterRows(cells, scale, size, letterHeights).flatMap((line, row) =>
        runsOf(line, (column) => isAnswer(row, column), style.fillerInk),
      );
      return [
        ...frame.draw(scale),
        ...rings(sheet.words, scale, Math.max(Math.min(0.9, cell / 24), Math.min(style.thinnestLine, cell / 14))),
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
