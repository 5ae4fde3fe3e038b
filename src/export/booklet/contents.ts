import { stack, type Block } from '../layout/block';
import { INK, type Lines } from '../layout/drawing';
import { mirroredIfRtl } from '../layout/figure';
import { flow } from '../layout/flow';
import { textLines } from '../layout/typeset';
import { bodySize, type BookContext } from './frontMatter';
import { heading } from './parts';

export interface ContentsEntry {
  title: string;
  isPart?: boolean;
  /** 0-based. Asked for when the page is drawn: the contents' own length moves the pages after them. */
  page(): number;
}

/** In multiples of the font size. */
const NUMBER_WIDTH = 2.8;
const GUTTER = 2;
const DOT_STEP = 0.45;

/** In two columns where that saves pages and few titles would wrap. */
export function contentsPages(entries: readonly ContentsEntry[], book: BookContext): Block[] {
  const { width, height, labels, job } = book;
  const size = bodySize(book) - (job.style.isLarge ? 0 : 1);
  const head = heading(labels.contents, undefined, width, job);
  const pagesIn = (columns: number[], each: number): Block[] =>
    flow([{ blocks: entries.map((entry) => row(entry, size, each, book)), columns }], height - head.height);
  const half = (width - GUTTER * size) / 2;
  const wrapping = entries.filter(({ title }) => (job.measure(title, false) + NUMBER_WIDTH) * size > half);
  const single = pagesIn([0], width);
  const pages = single.length > 1 && wrapping.length <= entries.length / 5 ? pagesIn([0, width - half], half) : single;
  return pages.map((page) => stack([head, mirroredIfRtl(page, book)]));
}

function row(entry: ContentsEntry, size: number, width: number, { job: { measure } }: BookContext): Block {
  const { title, isPart: bold = false } = entry;
  const lines = stack(textLines(title, { size, bold }, width - NUMBER_WIDTH * size, measure));
  return {
    height: lines.height,
    spaceAbove: size * (bold ? 0.9 : 0.3),
    draw(x, y) {
      const text = lines.draw(x, y).filter((drawing) => drawing.kind === 'text');
      const last = text[text.length - 1];
      const end = x + (measure(last.text, bold) + DOT_STEP) * size;
      const dots: Lines['segments'] = [];
      for (let at = x + width - (NUMBER_WIDTH - DOT_STEP) * size; at > end; at -= DOT_STEP * size)
        dots.push([at, last.y, at, last.y]);
      return [
        ...text,
        { kind: 'lines', segments: dots, width: size / 11, ink: INK.black },
        { kind: 'text', text: String(entry.page() + 1), x: x + width, y: last.y, size, bold, anchor: 'end' },
      ];
    },
  };
}
