// Which lines of a text are its grid, and which are a heading, instructions or the word list.
import { graphemesOf } from '../../engines/common';
import type { GridLine } from './gridLines';
import { commonest } from './gridRows';

export interface FoundGrid {
  rows: GridLine[];
  isSpaced: boolean;
}

/** What no row has: a word such as `Birds`, or one with punctuation or a number after it. */
const PROSE = /(?<!\p{L})\p{Lu}\p{Ll}{2,}(?!\p{L})|\p{L}{2}(?:[,:!?]| \d)/u;
const SEVERAL_WORDS = /\p{L}\p{M}*\s+\p{L}/u;
const WIDE_GAP = /\S {3,}\S/;
/** What tells a line of text from a row, if most rows lack it and it has another length than they. */
const SIGNS_OF_TEXT = [/\p{Ll}/u, /\p{Lu}/u, /[^\p{L}\p{M}\s.]/u];

/** The first grid whose letters stand apart, since no other text does that. Failing one, the largest. */
export function findGrid(paragraphs: readonly GridLine[][]): FoundGrid {
  const grids = joinParts(paragraphs).map(withoutText).map(withoutColumnLabels);
  return (
    grids.find(({ rows, isSpaced }) => isSpaced && rows.length > 1) ??
    grids.map((grid) => ({ grid, size: sizeOf(grid.rows) })).sort((a, b) => b.size - a.size)[0].grid
  );
}

/** Blank lines may stand between the rows of one grid. A line alone above a block of rows is a heading, though. */
function joinParts(paragraphs: readonly GridLine[][]): GridLine[][] {
  const joined: GridLine[][] = [];
  paragraphs.forEach((lines, index) => {
    const before = joined.at(-1) ?? [];
    const last = paragraphs.at(index - 1)?.at(-1);
    const isAlike = (line: GridLine): boolean => line.isSpaced === last?.isSpaced && line.length === last.length;
    const isDoubleSpaced = lines.length === 1 && paragraphs.at(index - 1)?.length === 1;
    const continues =
      isDoubleSpaced || (before.length > 1 && lines.every(isAlike) && !lines.every((line) => line.isListed));
    if (index > 0 && continues) for (const line of lines) before.push(line);
    else joined.push([...lines]);
  });
  return joined;
}

/** Only lines that are written differently from the rows go. One that merely has another length may be a faulty row. */
function withoutText(lines: readonly GridLine[]): FoundGrid {
  const spaced = lines.filter((line) => line.isSpaced);
  const stretch = lines.slice(lines.indexOf(spaced[0]), lines.indexOf(spaced[spaced.length - 1]) + 1);
  // An unspaced grid has rows of single letters too: the tips of a shape, or the down words of a key.
  const isSpacedRow = (line: GridLine): boolean => line.isSpaced && line.length > 1 && !WIDE_GAP.test(line.text);
  const others = lines.filter((line) => !line.isSpaced && !line.isListed && !isProse(line));
  if (spaced.length > 1 && holdsForMost(stretch, isSpacedRow) && 2 * totalLength(spaced) > totalLength(others))
    return { rows: stretch, isSpaced: true };
  const rows = spaced.length === lines.length ? spaced : unspacedRows(lines);
  return { rows, isSpaced: rows.every((line) => line.isSpaced) };
}

/** `A B C` above numbered rows. */
function withoutColumnLabels(grid: FoundGrid): FoundGrid {
  const [first, ...rows] = grid.rows;
  const isAlphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.startsWith(first.text.replace(/\P{L}/gu, '').toUpperCase());
  const isNumbered = ({ text }: GridLine): boolean => /^\s*\d/.test(text);
  return isAlphabet && !isNumbered(first) && rows.length > 0 && rows.every(isNumbered) ? { ...grid, rows } : grid;
}

function unspacedRows(lines: readonly GridLine[]): GridLine[] {
  const plain = lines.filter((line) => !line.isListed && !isProse(line));
  const likely = plain.length > 1 ? plain : lines;
  const width = commonest(likely.map(({ length }) => length));
  const lacksMostly = (sign: RegExp): boolean => !holdsForMost(likely, ({ text }) => sign.test(text));
  // A row of a shape may have gaps, or be one word of the list.
  const isRectangle = !isShape(likely);
  const signs = [...SIGNS_OF_TEXT, ...(isRectangle ? [SEVERAL_WORDS] : [])].filter(lacksMostly);
  // A row may end in spaces, or have a stray one.
  const fits = ({ text, length }: GridLine): boolean =>
    [length, graphemesOf(text).length, graphemesOf(text.replace(/\s/g, '')).length].includes(width);
  const isText = (line: GridLine): boolean =>
    isProse(line) || (!fits(line) && (signs.some((sign) => sign.test(line.text)) || (isRectangle && line.isListed)));
  // The grid reaches from its surest rows out to the nearest text on either side.
  const sure = likely.filter((line) => line.length === width && !isText(line));
  if (sure.length === 0) return [...lines];
  const [first, last] = [lines.indexOf(sure[0]), lines.indexOf(sure[sure.length - 1])];
  const end = lines.findIndex((line, index) => index > last && isText(line));
  return lines.slice(lines.slice(0, first).findLastIndex(isText) + 1, end < 0 ? undefined : end);
}

/** How much of a grid the lines are: their letters where they line up, and less for the list's own words. */
function sizeOf(rows: readonly GridLine[]): number {
  const width = commonest(rows.map(({ length }) => length));
  const counted = isShape(rows) ? rows : rows.filter(({ length }) => length === width);
  const size = totalLength(counted) - totalLength(counted.filter((line) => line.isListed)) / 2;
  // One line of instructions may be longer than a small grid.
  return rows.length > 1 && !holdsForMost(rows, isProse) ? size : size / (size + 1);
}

/** Its rows start at different places, or several have gaps. */
function isShape(rows: readonly GridLine[]): boolean {
  const hasGap = (line: GridLine): boolean =>
    !isProse(line) && (/^[\s.]/.test(line.text) || SEVERAL_WORDS.test(line.text));
  return rows.filter(hasGap).length > 1;
}

function isProse({ text }: GridLine): boolean {
  return PROSE.test(text);
}

function totalLength(lines: readonly GridLine[]): number {
  return lines.reduce((sum, { length }) => sum + length, 0);
}

function holdsForMost(lines: readonly GridLine[], test: (line: GridLine) => boolean): boolean {
  return lines.filter(test).length > lines.length / 2;
}
