// How lines of text divide into a grid's cells.
import { graphemesOf, groupBy, isBlank, normalizeText, type Puzzle } from '../../engines/common';

export const SEPARATORS = ['\t', ';', ','];

/** The value that most items have. Of two that are as common, the greater. */
export function commonest(values: readonly number[]): number {
  const counts = [...groupBy(values, (value) => value)].map(([value, { length }]) => [value, length]);
  return counts.sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

/** Each row ends where its line does. `isSpaced` says that something stands between the letters. */
export function splitRows(lines: readonly string[], isSpaced: boolean): Puzzle['cells'] {
  const toCell = (text: string): string | null =>
    /\p{L}/u.test(text) ? normalizeText(text.replace(/["*]/g, '')) : null;
  const separator = SEPARATORS.find((mark) => lines.every((line) => line.includes(mark)));
  let rows: string[][];
  if (separator) rows = lines.map((line) => line.split(separator));
  else if (isSpaced) rows = spacedRows(lines);
  else rows = lines.map(graphemesOf);
  const cells = rows.map((row) => row.map(toCell));
  // Columns that are empty throughout are a margin.
  const used = cells.filter((row) => row.some(Boolean));
  const first = used.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const last = used.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  return cells.map((row) => row.slice(first, last + 1));
}

/** Letters that stand apart keep their columns where those line up, as in a shape, and are otherwise taken in turn. */
function spacedRows(lines: readonly string[]): string[][] {
  // An easy puzzle has a star after each word's first letter.
  const rows = lines.map((line) => textColumns(line.replace(/(?<=[\p{L}\p{M}])\*/gu, ' ')));
  const places = rows.flatMap((row) => row.flatMap((text, at) => (isBlank(text) ? [] : at)));
  const step = places.reduce((divisor, at) => greatestCommonDivisor(divisor, Math.abs(at - places[0])), 0);
  return rows.map((row) => row.filter((text, at) => (step > 1 ? at % step === places[0] % step : !isBlank(text))));
}

/** What starts in each column of a line. A cell of several letters, such as क्ष, takes as many columns. */
function textColumns(line: string): string[] {
  return graphemesOf(line).flatMap((text) => [text, ...(text.match(/\P{M}/gu) ?? []).slice(1).fill(' ')]);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
