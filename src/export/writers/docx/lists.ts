import { Table, TableBorders, TableCell, TableRow, type Paragraph } from 'docx';
import { graphemesOf, sum } from '../../../engines/common';
import { fieldWidths, GUTTER } from '../../layout/fieldWidths';
import type { Items } from '../../layout/items';
import type { Listing } from '../../layout/listing';
import { unbreakableParts } from '../../layout/typeset';
import type { Words } from '../../layout/wordColumns';
import { lineCount } from './measure';
import { paragraph, type Setting } from './paragraphs';
import { LEADING, PICTURE, twips } from './styles';

/** Measured at once, in points, and made only if its size is the one that is taken. */
export interface Part {
  height: number;
  make(): (Paragraph | Table)[];
}

/** A row of a list, or the heading of a group. */
type Entry = readonly string[] | string | undefined;

const TICKS = { box: '☐\u00a0', circle: '○\u00a0', none: '' };
const MAX_WORD_COLUMNS = 5;
const BLANK = { bottom: { style: 'single', size: 4, space: 0 } } as const;
/** In type under this size, room is short, and a blank is as long as for so many letters at most. */
const TIGHT = { size: 11, blankLetters: 10 };

/** `rowGap` is the space above each row of items, in multiples of the size. */
export function listPart(listing: Listing, size: number, rowGap: number, setting: Setting): Part {
  return listing.kind === 'words' ? wordsPart(listing, size, setting) : itemsPart(listing, size, rowGap, setting);
}

/** A cell for each column, so that a new word is only a new line. */
function wordsPart({ heading, labels }: Words, size: number, setting: Setting): Part {
  const { width, look, measure } = setting;
  const texts = labels.map((label) => TICKS[look.tick] + label);
  // A few long phrases may wrap, so that they do not widen every column.
  const widths = texts.map((text) => measure(text, false)).sort((a, b) => a - b);
  const widest = texts
    .flatMap(unbreakableParts)
    .reduce((most, word) => Math.max(most, measure(word, false)), widths[Math.floor(widths.length * 0.9)]);
  const most = Math.max(1, Math.min(MAX_WORD_COLUMNS, Math.floor(width / size / (widest + 0.5))));
  const columns = inColumns(texts, most);
  const step = width / columns.length;
  const after = size * (look.wordLeading - LEADING);
  const heightOf = (text: string): number => lineCount(text, step / size - 0.5, measure) * size * LEADING + after;
  const line = (text: string, style = 'Clues'): Paragraph =>
    paragraph(text, `${style}${size}`, setting, { spacing: { after: twips(after) }, endGap: size / 2 });
  return {
    height: (heading ? heightOf(heading) : 0) + Math.max(...columns.map((column) => sum(column.map(heightOf)))),
    make() {
      const children = columns.map((column) => new TableCell({ children: column.map((text) => line(text)) }));
      return [
        ...(heading ? [line(heading, 'CluesHeading')] : []),
        table(
          [new TableRow({ children })],
          columns.map(() => step),
          setting,
        ),
      ];
    },
  };
}

/** A cell for each field. Groups stand side by side where there is room. */
function itemsPart(items: Items, size: number, rowGap: number, setting: Setting): Part {
  const { fields } = items;
  const groups = items.groups
    .filter(({ rows }) => rows.length > 0)
    .map(({ heading = items.heading, rows }): Entry[] => [...(heading ? [heading] : []), ...rows]);
  const { count, widths, gaps } = measureFields(items, groups.length, size, setting);
  const columns = groups.length === count ? groups : inColumns(groups.flat(), count);
  const rows = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, at) =>
    columns.map((column) => column.at(at)),
  );

  const above = size * (fields.includes('blank') ? rowGap + 0.25 : rowGap);
  const heightOf = (text: string, at: number): number =>
    LEADING *
    (fields[at] === 'picture' && text
      ? PICTURE
      : size * lineCount(text, widths[at] / size, setting.measure, fields[at] === 'bold'));
  const entryHeight = (entry: Entry): number =>
    above +
    (fields.includes('blank') ? 1 : 0) +
    (typeof entry === 'object' ? Math.max(...entry.map(heightOf)) : size * LEADING);

  const spacing = { before: twips(above) };
  const fieldText = (text: string, at: number): Paragraph => {
    const field = fields[at];
    const style = field === 'picture' && text ? 'Picture' : `Clues${size}`;
    return paragraph(text, style, setting, {
      spacing,
      // Several pictures share the room of one.
      size: style === 'Picture' ? PICTURE / graphemesOf(text).length : undefined,
      bold: field === 'mark' || field === 'bold' || undefined,
      endGap: gaps[at] - size / 4,
      border: field === 'blank' ? BLANK : undefined,
    });
  };
  const verticalAlign = fields.includes('picture') ? 'center' : undefined;
  const cellsOf = (entry: Entry): TableCell[] =>
    typeof entry === 'string'
      ? [
          new TableCell({
            columnSpan: fields.length,
            children: [paragraph(entry, `CluesHeading${size}`, setting, { spacing })],
          }),
        ]
      : fields.map((_, at) => {
          const children = [entry ? fieldText(entry[at], at) : paragraph('', `Clues${size}`, setting)];
          return new TableCell({ children, verticalAlign });
        });
  return {
    height: sum(rows.map((row) => Math.max(...row.map(entryHeight)))),
    make: () => [
      table(
        rows.map((row) => new TableRow({ cantSplit: true, children: row.flatMap(cellsOf) })),
        columns.flatMap(() => widths.map((width, at) => width + gaps[at])),
        setting,
      ),
    ],
  };
}

/** The number of columns, and each field's width with the gap after it. */
function measureFields(
  items: Items,
  groupCount: number,
  size: number,
  { width, measure }: Setting,
): { count: number; widths: number[]; gaps: number[] } {
  // A picture is measured as a word of its width.
  const standIn = 'M'.repeat(Math.ceil((PICTURE * LEADING) / size));
  const fields = items.fields.map((field) => (field === 'picture' ? 'bold' : field));
  const rows = items.groups
    .flatMap((group) => group.rows)
    .map((row) => row.map((text, at) => (items.fields[at] === 'picture' ? standIn : text)));
  const minRows = groupCount > 1 ? rows.length / groupCount : items.minRows;
  const blankLetters = Math.min(items.blankLetters ?? 0, size < TIGHT.size ? TIGHT.blankLetters : Infinity);
  const gutter = GUTTER * size;
  const { columns, widths, gaps } = fieldWidths(
    { ...items, fields, groups: [{ rows }], minRows, blankLetters, hintAt: undefined },
    size,
    width - gutter / 2,
    measure,
  );
  // What is left makes room for longer texts, but must not carry a blank far from its clue.
  const spare = width / columns - sum(widths) - sum(gaps) - gutter / 2;
  const growing = fields.filter((field) => field !== 'mark').length;
  const extra = (at: number): number =>
    fields[at] === 'mark'
      ? 0
      : Math.min(spare / growing, at < fields.length - 1 || fields[at] === 'blank' ? 2 * size : Infinity);
  const grown = widths.map((each, at) => each + extra(at));
  // The table takes the whole width, since programs differ on where a narrower right-to-left one stands.
  const rest = width / columns - sum(grown) - sum(gaps);
  return { count: columns, widths: grown, gaps: [...gaps.slice(1), rest] };
}

function inColumns<T>(all: readonly T[], most: number): T[][] {
  const rows = Math.ceil(all.length / most);
  return Array.from({ length: Math.ceil(all.length / rows) }, (_, at) => all.slice(at * rows, (at + 1) * rows));
}

function table(rows: TableRow[], widths: readonly number[], { rightToLeft }: Setting): Table {
  const columnWidths = widths.map(twips);
  return new Table({
    rows,
    columnWidths,
    width: { size: sum(columnWidths), type: 'dxa' },
    layout: 'fixed',
    margins: { left: 0, right: 0 },
    borders: TableBorders.NONE,
    visuallyRightToLeft: rightToLeft || undefined,
  });
}
