import type { Position } from '../../engines/common';
import type { Stroke, WordSearchSheet } from '../../engines/wordSearch';
import { announce, h, redraw, svg } from '../dom';
import { t } from '../l10n';
import { isSame, snap } from './game';

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Capsule extends Stroke {
  className: string;
}

/**
 * The letters, and the three ways to select a run of them: dragging, clicking both ends, and the keyboard. The letters
 * are drawn once. All that changes is in two SVG layers behind them, which keeps a grid of 10,000 cells smooth.
 */
export class Grid {
  readonly element: HTMLElement;
  private readonly letters: HTMLElement;
  private readonly marks = svg('g');
  private readonly selection = svg('g');
  private cursor: Position;
  /** The end that was chosen first, while the other is being chosen. */
  private anchor?: Position;
  private isFirstPress = false;

  constructor(
    private readonly sheet: WordSearchSheet,
    private readonly onSelect: (stroke: Stroke) => void,
  ) {
    const { cells } = sheet;
    const row = cells.findIndex((line) => line.some(Boolean));
    this.cursor = { row, column: cells[row].findIndex(Boolean) };
    const cell = (letter: string | null, id: string): HTMLElement =>
      h('span', { role: 'gridcell', id, class: letter === null && 'outside' }, letter ?? '');
    this.letters = h(
      'div',
      {
        class: 'letters',
        role: 'grid',
        tabindex: 0,
        'data-key': 'grid',
        'aria-label': t('Letter grid. Move with the arrow keys, and press Enter on both ends of a word.'),
        on: {
          pointerdown: (event) => this.press(event),
          pointermove: (event) => this.anchor && this.moveTo(this.cellAt(event)),
          pointerup: () => this.release(),
          pointercancel: () => this.setAnchor(undefined),
          keydown: (event) => this.key(event),
        },
      },
      cells.map((line, y) =>
        h(
          'div',
          { role: 'row' },
          line.map((letter, x) => cell(letter, `cell-${y}-${x}`)),
        ),
      ),
    );
    const layer = (...content: SVGElement[]): SVGElement =>
      svg('svg', { viewBox: `0 0 ${cells[0].length} ${cells.length}`, 'aria-hidden': 'true' }, content);
    const grid = h('div', { class: 'grid' }, layer(backdrop(cells), this.marks), layer(this.selection), this.letters);
    grid.style.setProperty('--columns', String(cells[0].length));
    grid.style.setProperty('--rows', String(cells.length));
    this.element = h('div', { class: 'grid-frame' }, grid);
    this.drawSelection();
  }

  showCapsules(capsules: readonly Capsule[]): void {
    redraw(this.marks, capsules.map(capsule));
  }

  /** Puts the keyboard's cursor on a cell and brings that into view. */
  goTo(position: Position): void {
    this.moveTo(position);
    this.letters.children[position.row].children[position.column].scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }

  private press(event: PointerEvent): void {
    const cell = this.cellAt(event);
    if (event.button !== 0 || this.sheet.cells[cell.row][cell.column] === null) return;
    this.letters.setPointerCapture(event.pointerId);
    // A press that is in no line with the first end starts afresh, since the solver has changed their mind.
    this.isFirstPress = !this.anchor || !isSame(snap(this.sheet, this.anchor, cell).to, cell);
    this.cursor = cell;
    this.setAnchor(this.isFirstPress ? cell : this.anchor);
  }

  private release(): void {
    if (!this.isFirstPress || !isSame(this.anchor, this.cursor)) this.finish();
    this.isFirstPress = false;
  }

  private key(event: KeyboardEvent): void {
    const { row, column } = this.cursor;
    const { cells } = this.sheet;
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.goTo(this.clamp(row + arrow[0], column + arrow[1]));
    else if (event.key === 'Home' || event.key === 'End')
      this.goTo(this.clamp(row, event.key === 'Home' ? 0 : Infinity));
    else if (event.key === 'Escape') this.setAnchor(undefined);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (this.anchor) this.finish();
    else if (cells[row][column] !== null) {
      this.setAnchor(this.cursor);
      announce(t('Started at {0}. Move to the other end and press Enter.', cells[row][column]));
    }
    event.preventDefault();
  }

  private finish(): void {
    const stroke = this.anchor && snap(this.sheet, this.anchor, this.cursor);
    this.setAnchor(undefined);
    if (stroke && !isSame(stroke.from, stroke.to)) this.onSelect(stroke);
  }

  private setAnchor(anchor: Position | undefined): void {
    this.anchor = anchor;
    this.drawSelection();
  }

  private moveTo(cell: Position): void {
    if (isSame(this.cursor, cell)) return;
    this.cursor = cell;
    this.drawSelection();
  }

  private drawSelection(): void {
    const { anchor, cursor } = this;
    this.letters.setAttribute('aria-activedescendant', `cell-${cursor.row}-${cursor.column}`);
    redraw(
      this.selection,
      anchor && capsule({ ...snap(this.sheet, anchor, cursor), className: 'selecting' }),
      svg('rect', {
        class: 'cursor',
        x: cursor.column + 0.04,
        y: cursor.row + 0.04,
        width: 0.92,
        height: 0.92,
        rx: 0.12,
      }),
    );
  }

  private cellAt({ clientX, clientY }: PointerEvent): Position {
    const { left, top, height } = this.letters.getBoundingClientRect();
    const side = height / this.sheet.cells.length;
    return this.clamp(Math.floor((clientY - top) / side), Math.floor((clientX - left) / side));
  }

  private clamp(row: number, column: number): Position {
    const { cells } = this.sheet;
    return {
      row: Math.max(0, Math.min(row, cells.length - 1)),
      column: Math.max(0, Math.min(column, cells[0].length - 1)),
    };
  }
}

/** The shape's cells as one path. */
function backdrop(cells: WordSearchSheet['cells']): SVGElement {
  const squares = cells.flatMap((line, row) =>
    line.map((letter, column) => (letter === null ? '' : `M${column} ${row}h1v1h-1z`)),
  );
  return svg('path', { class: 'backdrop', d: squares.join('') });
}

function capsule({ from, to, className }: Capsule): SVGElement {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const transform = `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return svg('rect', {
    class: `capsule ${className}`,
    transform,
    x: -0.39,
    y: -0.39,
    width: Math.hypot(down, across) + 0.78,
    height: 0.78,
    rx: 0.39,
  });
}
