import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Position, Puzzle, Stroke } from '../../../engines/common';
import type { WordSearchSheet } from '../../../engines/wordSearch';
import { t } from '../../l10n';
import { announce } from '../../page';
import { classes } from '../../widgets';
import { ARROWS, isShortcut } from '../arrows';
import { isSame, snap } from './progress';

export interface WordMark extends Stroke {
  /** One or more CSS classes. */
  className: string;
}

interface GridProps {
  sheet: WordSearchSheet;
  capsules: readonly WordMark[];
  /** Each new object moves the keyboard's cursor to that cell. */
  focusCell?: Position;
  isZoomed: boolean;
  onSelect: (stroke: Stroke) => void;
}

/**
 * The letters, and the three ways to select a run of them: dragging, clicking both ends, and the keyboard. The letters
 * are drawn once. All that changes is in two SVG layers behind them, which keeps a grid of 10,000 cells smooth.
 */
export function SelectableGrid({ sheet, capsules, focusCell, isZoomed, onSelect }: GridProps): VNode {
  const { cells } = sheet;
  const letters = useRef<HTMLDivElement>(null);
  const isFirstPress = useRef(false);
  /** The first end as it was before a press, which may turn out to be a finger that scrolls. */
  const anchorBefore = useRef<Position | undefined>(undefined);
  const [cursor, setCursor] = useState(() => firstCell(cells));
  // The end that was chosen first, while the other is being chosen.
  const [anchor, setAnchor] = useState<Position | undefined>(undefined);
  const { rows, backdrop } = useMemo(() => ({ rows: cells.map(letterRow), backdrop: backdropOf(sheet) }), [cells]);

  const clamp = (row: number, column: number): Position => ({
    row: Math.max(0, Math.min(row, cells.length - 1)),
    column: Math.max(0, Math.min(column, cells[0].length - 1)),
  });
  const cellAt = ({ clientX, clientY }: PointerEvent, element: HTMLElement): Position => {
    const { left, top, height } = element.getBoundingClientRect();
    const side = height / cells.length;
    return clamp(Math.floor((clientY - top) / side), Math.floor((clientX - left) / side));
  };
  const goTo = (cell: Position): void => {
    setCursor(cell);
    letters.current?.children[cell.row].children[cell.column].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  useLayoutEffect(() => focusCell && goTo(focusCell), [focusCell]);

  const finish = (): void => {
    const stroke = anchor && snap(sheet, anchor, cursor);
    setAnchor(undefined);
    if (stroke && !isSame(stroke.from, stroke.to)) onSelect(stroke);
  };
  const press = (event: PointerEvent, element: HTMLElement): void => {
    const cell = cellAt(event, element);
    if (event.button !== 0 || cells[cell.row][cell.column] === null) return;
    anchorBefore.current = anchor;
    element.setPointerCapture(event.pointerId);
    // A press that is in no line with the first end starts afresh, since the solver has changed their mind.
    isFirstPress.current = !anchor || !isSame(snap(sheet, anchor, cell).to, cell);
    setCursor(cell);
    if (isFirstPress.current) setAnchor(cell);
  };
  const release = (): void => {
    if (!isFirstPress.current || !isSame(anchor, cursor)) finish();
    isFirstPress.current = false;
  };
  const key = (event: KeyboardEvent): void => {
    const { row, column } = cursor;
    const arrow = ARROWS[event.key];
    if (isShortcut(event)) return;
    if (arrow) goTo(clamp(row + arrow[0], column + arrow[1]));
    else if (event.key === 'Home' || event.key === 'End') goTo(clamp(row, event.key === 'Home' ? 0 : Infinity));
    else if (event.key === 'Escape') setAnchor(undefined);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (anchor) finish();
    else if (cells[row][column] !== null) {
      setAnchor(cursor);
      announce(t('Started at {0}. Move to the other end and press Enter.', cells[row][column]));
    }
    event.preventDefault();
  };

  const viewBox = `0 0 ${cells[0].length} ${cells.length}`;
  return (
    <div
      class={classes('letter-board', isZoomed && 'zoomed')}
      style={{ '--columns': cells[0].length, '--rows': cells.length }}
    >
      <div class="grid-frame" dir="ltr" lang={sheet.language}>
        <div class={classes('grid', sheet.outline && 'figure')}>
          <svg viewBox={viewBox} aria-hidden="true">
            {backdrop}
            {capsules.map(capsuleShape)}
          </svg>
          <svg viewBox={viewBox} aria-hidden="true">
            {anchor && capsuleShape({ ...snap(sheet, anchor, cursor), className: 'selecting' })}
            <rect class="cursor" x={cursor.column + 0.04} y={cursor.row + 0.04} width={0.92} height={0.92} rx={0.12} />
          </svg>
          <div
            ref={letters}
            class="letters"
            role="grid"
            tabIndex={0}
            aria-label={t('Letter grid. Move with the arrow keys, and press Enter on both ends of a word.')}
            aria-activedescendant={`cell-${cursor.row}-${cursor.column}`}
            onPointerDown={(event) => press(event, event.currentTarget)}
            onPointerMove={(event) => anchor && setCursor(cellAt(event, event.currentTarget))}
            onPointerUp={release}
            onPointerCancel={() => setAnchor(anchorBefore.current)}
            onKeyDown={key}
          >
            {rows}
          </div>
        </div>
      </div>
    </div>
  );
}

function firstCell(cells: Puzzle['cells']): Position {
  const row = cells.findIndex((line) => line.some(Boolean));
  return { row, column: cells[row].findIndex(Boolean) };
}

function letterRow(line: readonly (string | null)[], row: number): VNode {
  return (
    <div role="row">
      {line.map((letter, column) => (
        <span role="gridcell" id={`cell-${row}-${column}`} class={letter === null ? 'outside' : undefined}>
          {letter}
        </span>
      ))}
    </div>
  );
}

/** The cells as one path, or a figure's outline, whose stroke moves it clear of the letters. */
function backdropOf({ cells, outline }: WordSearchSheet): VNode {
  if (outline) {
    const path = outline.map((ring) => `M${ring.flat().join(' ')}z`).join('');
    return (
      <>
        <path class="outline edge" d={path} />
        <path class="outline" d={path} />
      </>
    );
  }
  const squares = cells.flatMap((line, row) =>
    line.map((letter, column) => (letter === null ? '' : `M${column} ${row}h1v1h-1z`)),
  );
  return <path class="backdrop" d={squares.join('')} />;
}

function capsuleShape({ from, to, className }: WordMark): VNode {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const transform = `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return (
    <rect
      class={`capsule ${className}`}
      transform={transform}
      x={-0.39}
      y={-0.39}
      width={Math.hypot(down, across) + 0.78}
      height={0.78}
      rx={0.39}
    />
  );
}
