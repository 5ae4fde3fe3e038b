import {
  groupBy,
  isBlank,
  lineFrom,
  MAX_TEXT_LENGTH,
  normalizeText,
  phrase,
  problem,
  slice,
  textTooLarge,
  UNPLACED,
  type Problem,
  type Puzzle,
  type Span,
} from '../../engines/common';

/** Someone's grid: a row a line, with or without spaces or tabs between the letters. */
export function readGrid(text: string): { cells: Puzzle['cells']; problems: Problem[] } {
  if (text.length > MAX_TEXT_LENGTH) return { cells: [], problems: [textTooLarge()] };
  const lines: { span: Span; text: string }[] = [];
  for (let line = lineFrom(text, 0); line.start < text.length; line = lineFrom(text, line.next))
    if (/\p{L}/u.test(slice(text, line)))
      lines.push({ span: line, text: slice(text, line).replace('\ufeff', '').replaceAll('|', ' ') });
  if (lines.length === 0)
    return {
      cells: [],
      problems: [problem('error', 'bad-grid', UNPLACED, phrase('There is no grid: write a row a line.'))],
    };

  const cells = splitRows(lines.map((line) => line.text));
  const widths = groupBy(cells, ({ length }) => length);
  const [width] = [...widths].reduce((most, next) => (next[1].length > most[1].length ? next : most));
  // The rows of a shape start at different places, and may end early.
  const isShape = cells.some((row) => row[0] === null);
  const problems = cells.flatMap((row, index) => {
    if (isShape || row.length === width) return [];
    const message = phrase('This row has {0} letters, but most have {1}.', row.length, width);
    return problem('error', 'bad-grid', lines[index].span, message);
  });
  return { cells, problems };
}

function splitRows(lines: readonly string[]): Puzzle['cells'] {
  const toCell = (text: string): string | null =>
    /\p{L}/u.test(text) ? normalizeText(text.replaceAll('"', '')) : null;
  const separator = ['\t', ';', ','].find((mark) => lines.every((line) => line.includes(mark)));
  const characters = (line: string): string[] => line.trimEnd().match(/\P{M}\p{M}*/gu) ?? [];
  let rows: string[][];
  if (separator) rows = lines.map((line) => line.split(separator));
  else if (!lines.some((line) => /\p{L}\p{M}*\p{L}/u.test(line))) rows = spacedRows(lines.map(characters));
  else rows = lines.map(characters);
  const cells = rows.map((row) => row.map(toCell));
  // Columns that are empty throughout are a margin.
  const isUsed = (column: number): boolean => cells.some((row) => row.at(column));
  const columns = Array.from(
    { length: cells.reduce((most, { length }) => Math.max(most, length), 0) },
    (_, index) => index,
  );
  const [first, last] = [columns.findIndex(isUsed), columns.findLastIndex(isUsed)];
  return cells.map((row) => row.slice(first, last + 1));
}

/** Letters that stand apart keep their columns where those line up, as in a shape, and are otherwise taken in turn. */
function spacedRows(lines: readonly string[][]): string[][] {
  const places = lines.map((line) => line.flatMap((character, at) => (isBlank(character) ? [] : at)));
  const columns = [...new Set(places.flat())].sort((a, b) => a - b);
  const isAligned =
    new Set(columns.slice(1).map((at, index) => at - columns[index])).size <= 1 && columns[1] - columns[0] > 1;
  return lines.map((line, row) => (isAligned ? columns : places[row]).map((at) => line.at(at) ?? ' '));
}
