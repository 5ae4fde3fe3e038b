import { overlay, shifted, type Block } from './block';
import type { Section } from './flow';
import type { Typesetting } from './style';
import { textLines } from './typeset';

/** A `mark` is an item's number or letter. A `blank` is a line to write on, and its text is the start of the answer. */
export type Field = 'mark' | 'text' | 'bold' | 'blank';

/** Clues, scrambles, pairs or answers: rows with the same fields, which line up. */
export interface Items {
  kind: 'items';
  fields: readonly Field[];
  groups: readonly { heading?: string; rows: readonly (readonly string[])[] }[];
  /** The most letters that a blank has to take. */
  blankLetters?: number;
  /** The fewest rows that are worth a column. */
  leastRows: number;
}

/** In multiples of the font size. */
const GUTTER = 1.8;
const LEAST_WRAPPED_WIDTH = 11;
const MOST_COLUMNS = 4;

/** In points: what a hand needs, however small the type is. */
export const WRITTEN_LETTER = 9;
const WRITTEN_ROW = 19;

export function itemColumns(items: Items, size: number, width: number, setting: Typesetting): Section {
  const { fields, groups } = items;
  const rows = groups.flatMap((group) => group.rows);
  if (rows.length === 0) return { blocks: [] };
  const gaps = fields.map((field, index) => size * gapBefore(field, index === 0 ? undefined : fields[index - 1]));
  const rowGap = fields.includes('blank') ? Math.max(size * 0.5, WRITTEN_ROW - size * 1.25) : size * 0.35;
  const { count, widths } = chooseColumns(items, rows, size, width, sum(gaps), rowGap, setting);
  const lefts = fields.map((_, index) => sum(widths.slice(0, index)) + sum(gaps.slice(0, index + 1)));
  const used = sum(widths) + sum(gaps);
  const step = Math.min((width + GUTTER * size) / count, used + 3 * GUTTER * size);
  const left = (width - (count - 1) * step - used) / 2;

  const setRow = (row: readonly string[]): Block[] => {
    const lines: Block[][] = [];
    let last = 0;
    fields.forEach((field, index) => {
      const set = setField(row[index], field, size, widths[index], setting);
      // A blank follows the last line of the text before it.
      const first = field === 'blank' ? last : 0;
      set.forEach((line, at) => (lines[first + at] ??= []).push(shifted(line, lefts[index])));
      last = set.length - 1;
    });
    return lines.map((parts, at) => ({
      ...overlay(parts),
      spaceAbove: at === 0 ? rowGap : undefined,
      keepsWithNext: at < lines.length - 1,
    }));
  };
  const setHeading = (heading: string): Block[] =>
    textLines(heading, { size: size * 1.1, bold: true }, step - GUTTER * size, setting.measure).map((line, at) => ({
      ...line,
      ...(at === 0 && { spaceAbove: size, prefersTop: true }),
      keepsWithNext: true,
    }));
  return {
    blocks: groups
      .filter((group) => group.rows.length > 0)
      .flatMap((group) => [...(group.heading ? setHeading(group.heading) : []), ...group.rows.flatMap(setRow)]),
    columns: Array.from({ length: count }, (_, column) => left + column * step),
  };
}

function gapBefore(field: Field, previous: Field | undefined): number {
  if (!previous) return 0;
  if (field === 'mark') return 2.2;
  return previous === 'mark' ? 0.5 : 0.9;
}

/** The number of columns that makes the list shortest without cramping its text, and the width of each field. */
function chooseColumns(
  { fields, blankLetters = 0, leastRows }: Items,
  rows: readonly (readonly string[])[],
  size: number,
  width: number,
  gaps: number,
  rowGap: number,
  { measure }: Typesetting,
): { count: number; widths: number[] } {
  const natural = rows.map((row) => fields.map((field, at) => measure(row[at], field !== 'text') * size));
  const blank = Math.min(width * 0.4, (blankLetters + 1) * Math.max(size * 0.8, WRITTEN_LETTER));
  const wanted = fields.map((field, at) =>
    field === 'blank' ? blank : natural.reduce((most, row) => Math.max(most, row[at]), 0),
  );
  const most = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(rows.length / leastRows)));
  const choices = Array.from({ length: most }, (_, index) => {
    const count = index + 1;
    const widths = share(fields, wanted, (width + GUTTER * size) / count - GUTTER * size - gaps);
    const isCramped = widths.some(
      (each, at) => each < wanted[at] && (fields[at] === 'bold' || each < LEAST_WRAPPED_WIDTH * size),
    );
    const lines = natural.map((row) => Math.max(1, ...row.map((each, at) => Math.ceil(each / (widths[at] || 1)))));
    return { count, widths, height: isCramped ? Infinity : (sum(lines) * size * 1.25 + rows.length * rowGap) / count };
  });
  return choices.reduce((best, choice) => (choice.height < best.height * 0.95 ? choice : best));
}

/** Marks and blanks get what they want. Texts share the rest evenly, and one that needs less leaves it to the other. */
function share(fields: readonly Field[], wanted: readonly number[], room: number): number[] {
  const widths = [...wanted];
  const texts = fields.flatMap((field, at) => (field === 'text' || field === 'bold' ? at : []));
  let rest = room - sum(wanted.filter((_, at) => !texts.includes(at)));
  texts
    .sort((a, b) => wanted[a] - wanted[b])
    .forEach((at, done) => {
      widths[at] = Math.min(wanted[at], Math.max(1, rest / (texts.length - done)));
      rest -= widths[at];
    });
  return widths;
}

function setField(text: string, field: Field, size: number, width: number, { style, measure }: Typesetting): Block[] {
  const anchor = field === 'mark' ? 'end' : undefined;
  const lines = textLines(text, { size, bold: field === 'mark' || field === 'bold', anchor }, width, measure);
  if (field !== 'blank') return lines;
  const weight = Math.max(0.6, style.thinnestLine);
  const rule: Block = {
    height: 0,
    draw: (x, y) => [
      { kind: 'lines', segments: [[x, y + size * 1.1, x + width, y + size * 1.1]], width: weight, ink: style.softInk },
    ],
  };
  return [overlay([rule, ...(text ? lines : [])])];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
