import { sum } from '../../engines/common';
import { movedBlock, overlay, ruledLines, stack, type Block } from './block';
import { fieldWidths, GUTTER, PICTURE_GAP } from './fieldWidths';
import type { ColumnFlow } from './flow';
import { PICTURE_SIZE, type Field, type Items } from './items';
import type { Typesetting } from './style';
import { LEADING, textLines } from './typeset';

/** The height of a row to write in by hand, in points. Type under `TIGHT_SIZE` is a sign that room is short. */
const HANDWRITING_ROW_HEIGHT = { usual: 18, tight: 15 };
const TIGHT_SIZE = 10;

/** Where a field stands in its column, in points. */
interface Place {
  field: Field;
  left: number;
  width: number;
}

export function itemColumns(items: Items, size: number, width: number, typesetting: Typesetting): ColumnFlow {
  const { fields, groups } = items;
  const writingHeight = HANDWRITING_ROW_HEIGHT[size < TIGHT_SIZE ? 'tight' : 'usual'];
  const rowGap = fields.includes('blank') ? Math.max(size * 0.4, writingHeight - size * LEADING) : size * 0.25;
  const { columns: count, widths, gaps } = fieldWidths(items, size, width, typesetting.measure);
  const used = sum(widths) + sum(gaps);
  // A narrow list would leave one side of the page empty.
  const isCentred = typesetting.look.heading.isCentred || used * count < width * 0.55;
  const step = Math.min((width + GUTTER * size) / count, isCentred ? used + 3 * GUTTER * size : width);
  const left = isCentred ? (width - (count - 1) * step - used) / 2 : 0;

  const places = widths.map((each, at) => ({
    field: fields[at],
    left: sum(widths.slice(0, at)) + sum(gaps.slice(0, at + 1)),
    width: each,
  }));
  const column = Math.max(used, Math.min(step - GUTTER * size, width - left - (count - 1) * step));
  const hintPlaces = fields
    .slice(widths.length)
    .map((field) => ({ field, left: places[1].left, width: column - places[1].left }));
  const layOutRow = (row: readonly string[]): Block[] => {
    const hint = row.slice(widths.length);
    const lines = [
      ...layOutFields(row, places, size, typesetting),
      ...(hint.some(Boolean)
        ? layOutFields(hint, hintPlaces, size, typesetting).map((line, at) =>
            movedBlock(line, 0, at === 0 ? size * 0.25 : 0),
          )
        : []),
    ];
    return lines.map((line, at) => ({
      ...line,
      spaceAbove: at === 0 ? rowGap : undefined,
      keepsWithNext: at < lines.length - 1,
    }));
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
      .flatMap((group) => [...(group.heading ? layOutHeading(group.heading) : []), ...group.rows.flatMap(layOutRow)]),
    columns: Array.from({ length: count }, (_, column) => left + column * step),
  };
}

/** A block for each line, or one for all beside a picture. */
function layOutFields(
  texts: readonly string[],
  places: readonly Place[],
  size: number,
  typesetting: Typesetting,
): Block[] {
  const { measure } = typesetting;
  const at = places.findIndex(({ field }, index) => field === 'picture' && texts[index]);
  if (at >= 0) {
    const next = places[at + 1];
    const [natural, gap] = [measure(texts[at], false), PICTURE_GAP * size];
    const large = Math.max(
      size,
      Math.min(size * PICTURE_SIZE, (next.width - gap - measure(texts[at + 1], false) * size) / natural),
    );
    const picture = stack(textLines(texts[at], { size: large, leading: 1.15 }, Infinity, measure));
    const after = { ...next, left: next.left + natural * large + gap, width: Infinity };
    const rest = stack(layOutFields(texts.with(at, ''), places.with(at + 1, after), size, typesetting));
    return [
      overlay([movedBlock(picture, next.left), movedBlock(rest, 0, Math.max(0, picture.height - rest.height) / 2)]),
    ];
  }
  const set = places.map(({ field, width }, index) => layOutField(texts[index], field, size, width, typesetting));
  // A blank follows the last line of the text before it.
  const firsts = places.map(({ field }, index) => (field === 'blank' ? set[index - 1].length - 1 : 0));
  return Array.from({ length: Math.max(...set.map(({ length }) => length)) }, (_, line) => ({
    height: size * LEADING,
    draw: (x, y) =>
      set.flatMap((lines, index) =>
        line < firsts[index] ? [] : (lines.at(line - firsts[index])?.draw(x + places[index].left, y) ?? []),
      ),
  }));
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
