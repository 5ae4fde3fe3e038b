import {
  MAX_TEXT_LENGTH,
  phrase,
  problem,
  textTooLarge,
  UNPLACED,
  type Problem,
  type Puzzle,
} from '../../engines/common';
import { findGrid, type FoundGrid } from './findGrid';
import { paragraphsOf } from './gridLines';
import { commonest, splitRows } from './gridRows';

/**
 * Someone's grid: a row a line, with or without spaces or tabs between the letters, and with any text above or below.
 * `words` are the list's words and title, which tell that text from rows where both are in capitals.
 */
export function readGrid(text: string, words: readonly string[] = []): { cells: Puzzle['cells']; problems: Problem[] } {
  if (text.length > MAX_TEXT_LENGTH) return { cells: [], problems: [textTooLarge()] };
  const paragraphs = paragraphsOf(text, words);
  if (paragraphs.length === 0)
    return {
      cells: [],
      problems: [problem('error', 'bad-grid', UNPLACED, phrase('There is no grid: write a row a line.'))],
    };

  const grid = findGrid(paragraphs);
  const { rows } = grid;
  const cells = splitRows(
    rows.map((row) => row.text),
    grid.isSpaced,
  );
  const taken = phrase('The grid is taken from lines {0} to {1}.', rows[0].number, rows[rows.length - 1].number);
  const ragged = raggedRows(grid, cells);
  // Above an unspaced shape, a heading in capitals looks like one more row.
  const isUneven = !grid.isSpaced && ragged.length === 0 && cells.some(({ length }) => length !== cells[0].length);
  const isPlain = rows.length === paragraphs.flat().length && !isUneven;
  return {
    cells: withEmptyRows(grid, cells),
    problems: isPlain ? ragged : [problem('info', 'grid-lines', rows[0].span, taken), ...ragged],
  };
}

/** A line without a letter keeps the rows around it apart, if it is made of dots or of marks that the rows have too. */
function withEmptyRows({ rows }: FoundGrid, cells: Puzzle['cells']): Puzzle['cells'] {
  const marks = new Set(rows.map(({ text }) => text).join('')).add('.');
  return rows.flatMap(({ letterless, text }, index) => {
    const isEmptyRow = (line: string): boolean =>
      (/[^ ]/.test(line) || line.length === text.length) &&
      Array.from(line).every((mark) => /\d/.test(mark) || marks.has(mark));
    const empty = index === 0 ? [] : letterless.filter(isEmptyRow);
    return [...empty.map(() => []), cells[index]];
  });
}

/** A row of another length would shift the words across it. Only the rows of a shape may end where they like. */
function raggedRows({ rows, isSpaced }: FoundGrid, cells: Puzzle['cells']): Problem[] {
  const width = commonest(cells.map(({ length }) => length));
  const withGaps = cells.filter((row) => row.slice(0, row.findLastIndex(Boolean)).includes(null));
  return cells.flatMap((row, index) => {
    // A gap in this row alone may be a stray space, or the indent of a heading.
    const isShape = withGaps.some((other) => other !== row || (isSpaced && row.length < width));
    if (isShape || row.length === width) return [];
    const length = phrase('This row has {0} letters, but most have {1}.', row.length, width);
    const isOutermost = index === 0 || index === cells.length - 1;
    const message = isOutermost
      ? phrase('{0} If it is no row, put a blank line between it and the grid.', length)
      : length;
    return problem('error', 'bad-grid', rows[index].span, message);
  });
}
