import { sum } from '../../engines/common';
import { movedBlock, overlay, ruledLines, stack, type Block } from './block';
import { fieldWidths, GUTTER } from './fieldWidths';
import type { ColumnFlow } from './flow';
import { PICTURE_SIZE, type Field, type Items } from './items';
import type { Typesetting } from './style';
import { LEADING, textLines } from './typeset';

/** The height of a row to write in by hand, in points. Type under `TIGHT_SIZE` is a sign that room is short. */
const HANDWRITING_ROW_HEIGHT = { usual: 18, tight: 15 };
const TIGHT_SIZE = 10;

export function itemColumns(items: Items, size: number, width: number, typesetting: Typesetting): ColumnFlow {
  const { fields, groups } = items;
  const writingHeight = HANDWRITING_ROW_HEIGHT[size < TIGHT_SIZE ? 'tight' : 'usual'];
  const rowGap = fields.includes('blank') ? Math.max(size * 0.4, writingHeight - size * LEADING) : size * 0.25;
  const { columns: count, widths, gaps } = fieldWidths(items, size, width, typesetting.measure);
  const lefts = fields.map((_, index) => sum(widths.slice(0, index)) + sum(gaps.slice(0, index + 1)));
  const used = sum(widths) + sum(gaps);
  // A narrow list would leave one side of the page empty.
  const isCentred = typesetting.look.heading.isCentred || used * count < width * 0.55;
  const step = Math.min((width + GUTTER * size) / count, isCentred ? used + 3 * GUTTER * size : width);
  const left = isCentred ? (width - (count - 1) * step - used) / 2 : 0;

  const layOutRow = (row: readonly string[]): Block[] => {
    const set = fields.map((field, index) => layOutField(row[index], field, size, widths[index], typesetting));
    // A blank follows the last line of the text before it.
    const firsts = fields.map((field, index) => (field === 'blank' ? set[index - 1].length - 1 : 0));
    return Array.from({ length: Math.max(...set.map(({ length }) => length)) }, (_, line) => ({
      height: size * LEADING,
      spaceAbove: line === 0 ? rowGap : undefined,
      keepsWithNext: set.some(({ length }) => length > line + 1),
      draw: (x, y) =>
        set.flatMap((lines, index) =>
          line < firsts[index] ? [] : (lines.at(line - firsts[index])?.draw(x + lefts[index], y) ?? []),
        ),
    }));
  };
  const layOutPictureRow = (row: readonly string[]): Block[] => {
    const at = fields.indexOf('picture');
    if (at < 0 || !row[at]) return layOutRow(row);
    const picture = stack(
      textLines(row[at], { size: size * PICTURE_SIZE, leading: 1.15 }, Infinity, typesetting.measure),
    );
    const rest = stack(layOutRow(row.with(at, '')));
    const both = overlay([
      movedBlock(picture, lefts[at]),
      movedBlock(rest, 0, Math.max(0, picture.height - rest.height) / 2),
    ]);
    return [{ ...both, spaceAbove: rowGap }];
  };
  const layOutHeading = (heading: string): Block[] =>
    textLines(heading, { size: size * 1.1, bold: true }, step - GUTTER * size, typesetting.measure).map((line, at) => ({
      ...line,
      ...(at === 0 && { spaceAbove: size, prefersTop: true }),
      keepsWithNext: true,
    }));
  return {
    blocks: groups
      .filter((group) => group.rows.length > 0)
      .flatMap((group) => [
        ...(group.heading ? layOutHeading(group.heading) : []),
        ...group.rows.flatMap(layOutPictureRow),
      ]),
    columns: Array.from({ length: count }, (_, column) => left + column * step),
  };
}

function layOutField(
  text: string,
  field: Field,
  size: number,
  width: number,
  { style, measure }: Typesetting,
): Block[] {
  const anchor = field === 'mark' ? 'end' : undefined;
  const lines = textLines(text, { size, bold: field === 'mark' || field === 'bold', anchor }, width, measure);
  if (field !== 'blank') return lines;
  const rule = ruledLines([size * 1.1], 0, width, Math.max(0.6, style.thinnestLine), style.softInk);
  return [overlay([rule, ...(text ? lines : [])])];
}
