// How the fields of a list of items share the width of a page.
import { sum } from '../../engines/common';
import type { Measure } from './drawing';
import { PICTURE_SIZE, type Field, type Items } from './items';
import { unbreakableParts } from './typeset';

/** In points. */
interface FieldWidths {
  columns: number;
  /** Of each field that stands in the row itself, and of the gap before it. A picture is counted with its text. */
  widths: number[];
  gaps: number[];
  /** Whether a word is wider than its field. */
  breaksWords: boolean;
}

type Candidate = FieldWidths & { height: number; hasShortBlank: boolean };

/** At a size of one point: the width of each text by row and field, and for each field its widest text and word. */
interface Measured {
  texts: number[][];
  widestTexts: number[];
  widestWords: number[];
}

/** In multiples of the font size. */
export const GUTTER = 1.8;
const MIN_WRAPPED_WIDTH = 11;
export const PICTURE_GAP = 0.5;
const MAX_COLUMNS = 4;
/** How much taller a list may get with its hints under their rows, so that its blanks get their whole length. */
const SHORT_BLANK_COST = 1.4;

/** The width of a handwritten letter, in points, however small the font is. */
export const HANDWRITING_LETTER_WIDTH = 9;
/** The share of its width that a line to write on keeps, where texts need the room. */
const MIN_BLANK_SHARE = 0.75;

/** Cached, since a list is laid out in several sizes before one is chosen. */
const measured = new WeakMap<Items, Measured>();

/** With the number of columns that makes the list shortest without cramping its text. */
export function fieldWidths(items: Items, size: number, width: number, measure: Measure): FieldWidths {
  const beside = bestColumns(items, items.fields.length, size, width, measure);
  if (items.hintAt === undefined) return beside;
  const below = bestColumns(items, items.hintAt, size, width, measure);
  return beside.breaksWords || beside.height * (beside.hasShortBlank ? SHORT_BLANK_COST : 1) > below.height
    ? below
    : beside;
}

/** The fields from `count` on stand under the row. `height` is in lines. */
function bestColumns(items: Items, count: number, size: number, width: number, measure: Measure): Candidate {
  const { blankLetters = 0, minRows } = items;
  const fields = items.fields.slice(0, count);
  const { texts, widestTexts, widestWords } = measured.get(items) ?? measureItems(items, measure);
  const gaps = fields.map((field, at) => (at === 0 ? 0 : size * gapBetween(fields[at - 1], field)));
  const blank = Math.min(width * 0.4, (blankLetters + 1) * Math.max(size * 0.8, HANDWRITING_LETTER_WIDTH));
  const longestBlank = Math.max(blank, Math.min(width * 0.5, blankLetters * size * 1.6));
  const most = fields.map((field, at) => (field === 'blank' ? longestBlank : widestTexts[at] * size));
  const minWidths = fields.map((field, at) => (field === 'blank' ? blank * MIN_BLANK_SHARE : widestWords[at] * size));
  const linesIn = (text: number, room: number): number => Math.ceil((text * size) / (room || 1) - 1e-6);

  const inColumns = (columns: number): Candidate => {
    const room = (width + GUTTER * size) / columns - GUTTER * size - sum(gaps);
    const widths = share(fields, minWidths, most, room);
    const lines = texts.map((row) => Math.max(1, ...widths.map((each, at) => linesIn(row[at], each))));
    const hintLines = sum(texts.map((row) => linesIn(sum(row.slice(count)), room)));
    const isNarrow = fields.some(
      (field, at) => field !== 'blank' && widths[at] < Math.min(most[at], MIN_WRAPPED_WIDTH * size),
    );
    const breaksWords = sum(minWidths) > room;
    const isCramped = breaksWords || (isNarrow && lines.filter((each) => each > 1).length > lines.length / 4);
    // The gap between two rows is about a third of a line.
    const height = isCramped && columns > 1 ? Infinity : (sum(lines) + hintLines + lines.length / 3) / columns;
    return { columns, widths, gaps, breaksWords, height, hasShortBlank: widths[fields.indexOf('blank')] < blank };
  };
  const counts = Math.max(1, Math.min(MAX_COLUMNS, Math.floor(texts.length / minRows)));
  return Array.from({ length: counts }, (_, index) => inColumns(index + 1)).reduce((best, choice) =>
    choice.height < best.height * 0.95 ? choice : best,
  );
}

function measureItems(items: Items, measure: Measure): Measured {
  const { fields, groups } = items;
  const rows = groups.flatMap((group) => group.rows);
  const widthOf = (text: string, at: number): number =>
    fields[at] === 'picture' ? 0 : measure(text, fields[at] !== 'text');
  const pictureBefore = (row: readonly string[], at: number): number =>
    fields[at - 1] === 'picture' && row[at - 1] ? measure(row[at - 1], false) * PICTURE_SIZE + PICTURE_GAP : 0;
  const texts = rows.map((row) => row.map((text, at) => pictureBefore(row, at) + widthOf(text, at)));
  const widest = (widths: readonly number[]): number => widths.reduce((most, each) => Math.max(most, each), 0);
  // Several pictures are made smaller where they lack the room.
  const words = fields.map((_, at) =>
    rows.flatMap((row) =>
      unbreakableParts(row[at]).map(
        (part) => Math.min(pictureBefore(row, at), PICTURE_SIZE * 1.5) + widthOf(part.trimEnd(), at),
      ),
    ),
  );
  const result = {
    texts,
    widestTexts: fields.map((_, at) => widest(texts.map((row) => row[at]))),
    widestWords: words.map(widest),
  };
  measured.set(items, result);
  return result;
}

function gapBetween(previous: Field, field: Field): number {
  if (field === 'mark') return 2.2;
  if (previous === 'picture') return 0;
  return previous === 'mark' ? 0.5 : 0.9;
}

/** Each field gets its minimum width. The texts share the rest evenly, and what they leave goes to the blank. */
function share(
  fields: readonly Field[],
  minWidths: readonly number[],
  most: readonly number[],
  room: number,
): number[] {
  const texts = fields.flatMap((field, at) => (field === 'text' || field === 'bold' ? at : []));
  const widths = minWidths.map((each, at) => (sum(minWidths) > room && texts.includes(at) ? 0 : each));
  const grow = (growing: readonly number[]): void =>
    growing
      .toSorted((a, b) => most[a] - widths[a] - (most[b] - widths[b]))
      .forEach((at, done) => {
        widths[at] = Math.min(most[at], widths[at] + Math.max(0, room - sum(widths)) / (growing.length - done));
      });
  grow(texts);
  grow(fields.flatMap((field, at) => (field === 'blank' ? at : [])));
  return widths;
}
