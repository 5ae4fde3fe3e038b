import { sizeOfGrid } from '../../engines/common';
import { enclosedGaps, type CrosswordSheet } from '../../engines/crossword';
import { INK, ringOf, type Box, type Drawing, type Text } from '../layout/drawing';
import type { Grid } from '../layout/figure';
import type { Typesetting } from '../layout/style';
import { edges, letterRows, widestLetter, type Cells, type Scale } from './cells';

/** In cells: the size of a number at most, and the width of a letter at most. */
const LARGEST_NUMBER = 0.46;
const WIDEST_LETTER = 0.8;

/** Empty squares with their numbers, and the letters that are given away. */
export function puzzleGrid(sheet: CrosswordSheet, typesetting: Typesetting): Grid {
  const { style, measure, letterHeights } = typesetting;
  const { cells } = sheet;
  const widest = widestLetter(cells, false, measure);
  const minLetterSize = sheet.marksFirstLetters ? style.minGridFontSize : 0;
  // A given letter stands below its square's number.
  const minCell = Math.max(
    style.minFontSize / LARGEST_NUMBER,
    minLetterSize && 0.8 * (style.minFontSize + minLetterSize) + 4,
  );
  return {
    ...sizeOfGrid(sheet),
    minCell,
    maxCell: style.isBook && !style.isLarge ? 34 : 42,
    draw(x, y, cell) {
      const scale = { x, y, cell };
      const size = Math.min(
        Math.max(cell * 0.5, minLetterSize * Math.min(1, cell / minCell)),
        (cell * WIDEST_LETTER) / widest,
      );
      return [
        ...squares(cells, scale, typesetting),
        ...numbers(
          sheet,
          scale,
          Math.min(Math.max(cell * 0.29, style.minFontSize, 5), cell * LARGEST_NUMBER),
          typesetting,
        ),
        ...(sheet.marksFirstLetters ? letterRows(givenLetters(sheet), scale, size, letterHeights, 0.19) : []),
      ];
    },
  };
}

/** The filled grid, with its numbers where they can be read. */
export function keyGrid(sheet: CrosswordSheet, typesetting: Typesetting): Grid {
  const { style, measure, letterHeights } = typesetting;
  const { cells } = sheet;
  const widest = widestLetter(cells, false, measure);
  return {
    ...sizeOfGrid(sheet),
    minCell: (style.minKeyFontSize * widest) / WIDEST_LETTER,
    maxCell: 42,
    draw(x, y, cell) {
      const scale = { x, y, cell };
      const hasNumbers = cell * 0.26 >= Math.max(style.minFontSize, 5);
      const wanted = Math.max(cell * (hasNumbers ? 0.52 : 0.62), style.minKeyFontSize);
      const size = Math.min(wanted, (cell * WIDEST_LETTER) / widest);
      return [
        ...squares(cells, scale, typesetting),
        ...(hasNumbers ? numbers(sheet, scale, cell * 0.26, typesetting) : []),
        ...letterRows(cells, scale, size, letterHeights, hasNumbers ? 0.1 : 0),
      ];
    },
  };
}

/** The letters that are given away, with null in every other cell. */
export function givenLetters({ cells, words, marksFirstLetters }: CrosswordSheet): (string | null)[][] {
  const given = cells.map((row) => row.map((): string | null => null));
  for (const { from, letters } of marksFirstLetters ? words : []) given[from.row][from.column] = letters[0];
  return given;
}

function squares(cells: Cells, scale: Scale, { style, look: { crossword } }: Typesetting): Drawing[] {
  const { cell } = scale;
  const weight = Math.max(Math.min(0.8, cell / 25), style.thinnestLine);
  if (crossword.enclosed === 'black')
    return [
      { kind: 'blocks', boxes: holes(cells, scale), ink: INK.black },
      { kind: 'lines', segments: edges(cells, 'inner', scale), width: weight, ink: INK.black },
      { kind: 'lines', segments: edges(cells, 'outer', scale), width: weight * 1.4, ink: INK.black },
    ];
  const radius = crossword.cornerRadius * cell;
  const tiles = cells.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter ? boxOf(row, column, scale) : [])),
  );
  // Round tiles stand a little apart. The tint tells a square from a gap of the same size.
  const rings = tiles.map((tile) => ringOf(tile, -radius * 0.2, radius));
  return [{ kind: 'polygons', rings, width: weight, ink: INK.black, fill: INK.tint }];
}

/** The gaps that words close in on every side. Among squares that touch, a white one would look like one to fill. */
function holes(cells: Cells, scale: Scale): Box[] {
  return enclosedGaps(cells)
    .flat()
    .map(({ row, column }) => boxOf(row, column, scale));
}

function boxOf(row: number, column: number, { x, y, cell }: Scale): Box {
  return { x: x + column * cell, y: y + row * cell, width: cell, height: cell };
}

/** In the corner where reading starts. */
function numbers(
  { words, rightToLeft }: CrosswordSheet,
  { x, y, cell }: Scale,
  size: number,
  { look: { crossword } }: Typesetting,
): Text[] {
  const inset = Math.max(1.2, cell * (0.07 + (crossword.enclosed === 'open' ? crossword.cornerRadius * 0.4 : 0)));
  return Array.from(new Map(words.map(({ number, from }) => [number, from])), ([number, { row, column }]) => ({
    kind: 'text',
    text: String(number),
    x: x + column * cell + (rightToLeft ? cell - inset : inset),
    y: y + row * cell + inset + size * 0.68,
    size,
    anchor: rightToLeft ? 'end' : undefined,
  }));
}
