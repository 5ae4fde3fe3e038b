import { frame, INK, type Box, type Drawing, type Measure } from './drawing';
import { fitted } from './typeset';

/** In multiples of the font size. */
const LEADING = 1.62;
const CHECKBOX = 1.35;
const GUTTER = 1.4;

/** The word list in columns, each word with a box to tick. */
export class WordColumns {
  readonly columns: number;
  private readonly columnWidth: number;

  constructor(
    private readonly labels: readonly string[],
    private readonly size: number,
    private readonly width: number,
    private readonly measure: Measure,
  ) {
    const widths = labels.map((label) => measure(label, false)).sort((a, b) => a - b);
    // One very long word is set a little smaller, rather than widening every column.
    const widest = Math.max(widths[Math.floor(widths.length * 0.9)], widths[widths.length - 1] * 0.75);
    const most = Math.max(1, Math.floor((width + GUTTER * size) / ((widest + CHECKBOX + GUTTER) * size)));
    const wanted = Math.min(most, Math.max(3, Math.ceil(labels.length / 5)));
    this.columns = Math.ceil(labels.length / Math.ceil(labels.length / wanted));
    this.columnWidth = Math.min(
      (width + GUTTER * size) / this.columns,
      (widths[widths.length - 1] + CHECKBOX + 2.5 * GUTTER) * size,
    );
  }

  get height(): number {
    return Math.ceil(this.labels.length / this.columns) * this.size * LEADING;
  }

  /** One set of drawings for each time that the box fills up. */
  draw(box: Box): Drawing[][] {
    const perPage = Math.max(1, Math.floor(box.height / (this.size * LEADING) + 1e-6)) * this.columns;
    return Array.from({ length: Math.ceil(this.labels.length / perPage) }, (_, page) =>
      this.drawSome(this.labels.slice(page * perPage, (page + 1) * perPage), box),
    );
  }

  private drawSome(labels: readonly string[], box: Box): Drawing[] {
    const { size, columns, columnWidth } = this;
    const rows = Math.ceil(labels.length / columns);
    const last = Math.ceil(labels.length / rows) - 1;
    const room = columnWidth - (CHECKBOX + GUTTER) * size;
    const lastWidth = Math.min(
      room,
      Math.max(...labels.slice(last * rows).map((label) => this.measure(label, false) * size)),
    );
    const left = box.x + (this.width - last * columnWidth - CHECKBOX * size - lastWidth) / 2;
    return labels.flatMap((text, index) => {
      const x = left + Math.floor(index / rows) * columnWidth;
      const y = box.y + ((index % rows) * LEADING + 1) * size;
      const side = size * 0.73;
      return [
        frame({ x, y: y - side, width: side, height: side }, size / 20, INK.soft),
        fitted({ text, x: x + CHECKBOX * size, y, size }, room, this.measure),
      ];
    });
  }
}
