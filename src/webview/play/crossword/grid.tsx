import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CrosswordSheet } from '../../../engines/crossword';
import { t } from '../../l10n';
import { classes } from '../../widgets';
import { ARROWS, isShortcut } from '../arrows';
import { PLAIN_INPUT, type Typing } from '../typing';
import type { Cursor, Squares } from './squares';

interface GridProps {
  sheet: CrosswordSheet;
  squares: Squares;
  typing: Typing;
  /** Each new object moves the keyboard's focus to its square. */
  cursor: Cursor;
  letterAt: (square: number) => string;
  classOf: (square: number) => string | false;
  nameOf: (entry: number) => string;
  onMove: (cursor: Cursor) => void;
  onType: (text: string) => void;
  onErase: (cursor: Cursor) => void;
}

/** Each square is a text field, which brings up a phone's keyboard, and lets the system compose accents. */
export function CrosswordGrid(props: GridProps): VNode {
  const { sheet, squares, typing, cursor, letterAt, onMove, onType, onErase } = props;
  const current = useRef<HTMLInputElement>(null);
  const first = useRef(cursor);
  const isSecondPress = useRef(false);
  useLayoutEffect(() => {
    if (cursor === first.current) return;
    current.current?.focus();
    current.current?.select();
  }, [cursor]);

  const key = (event: KeyboardEvent): void => {
    if (isShortcut(event) || event.isComposing) return;
    const arrow = ARROWS[event.key];
    const next = cursor.entry + (event.shiftKey ? -1 : 1);
    const count = sheet.words.length;
    if (arrow) onMove(squares.beyond(cursor, arrow));
    // Past the last clue, Tab leaves the grid.
    else if (event.key === 'Tab' && next >= 0 && next < count) onMove(squares.startOf(next));
    else if (event.key === 'Enter') onMove(squares.startOf((next + count) % count));
    else if (event.key === ' ') onMove(squares.turned(cursor));
    else if (event.key === 'Home' || event.key === 'End')
      onMove(squares.along(cursor, event.key === 'Home' ? -Infinity : Infinity));
    // Tab would reach the buttons only through the last clue, and Reveal word is for this one.
    else if (event.key === 'Escape') document.querySelector<HTMLElement>('.play-bar button:enabled')?.focus();
    else if (event.key === 'Delete') onErase(cursor);
    else if (event.key !== 'Backspace') return;
    else onErase(letterAt(cursor.square) && !squares.isGiven(cursor.square) ? cursor : squares.along(cursor, -1));
    event.preventDefault();
  };
  const input = (event: InputEvent, field: HTMLInputElement, square: number): void => {
    const text = event.data ?? field.value;
    // A phone's keyboard composes even plain letters, and ends the composition only at the end of a word.
    if (event.isComposing && (typing.isComposed || !/\p{L}(?<!\p{Lm})/u.test(text))) return;
    field.value = letterAt(square);
    if (event.inputType.startsWith('delete')) onErase(cursor);
    else onType(text);
  };

  const path = new Set(squares.paths[cursor.entry]);
  const squareField = ([square, entries]: [number, number[]]): VNode => {
    const isCurrent = square === cursor.square;
    const entry = entries.includes(cursor.entry) ? cursor.entry : entries[0];
    const place = squares.paths[entry].indexOf(square);
    const starting = entries.find((each) => squares.paths[each][0] === square);
    const className = props.classOf(square);
    return (
      <div
        key={square}
        dir={sheet.rightToLeft ? 'rtl' : undefined}
        class={classes('box', path.has(square) && 'in-word', isCurrent && 'current', className)}
        style={{ gridArea: `${Math.floor(square / squares.width) + 1} / ${(square % squares.width) + 1}` }}
      >
        {starting !== undefined && <small aria-hidden="true">{sheet.words[starting].number}</small>}
        <input
          {...PLAIN_INPUT}
          ref={isCurrent ? current : undefined}
          tabIndex={isCurrent ? 0 : -1}
          value={letterAt(square)}
          aria-invalid={className === 'wrong'}
          aria-label={t('Letter {0} of {1}', place + 1, props.nameOf(entry))}
          onPointerDown={({ currentTarget }) => (isSecondPress.current = currentTarget === document.activeElement)}
          onFocus={() => isCurrent || onMove(squares.at(square, sheet.words[cursor.entry].axis))}
          onClick={() => onMove(isSecondPress.current ? squares.turned(cursor) : { ...cursor })}
          onInput={(event) => input(event, event.currentTarget, square)}
          onCompositionEnd={({ data }) => typing.isComposed && onType(data)}
        />
      </div>
    );
  };

  return (
    <div class="grid-frame" dir="ltr" lang={sheet.language}>
      <div
        class="grid boxes"
        role="group"
        aria-label={t(
          'Crossword. Type the answers. Tab goes to the next clue, Space turns at a crossing, and Escape goes to the buttons.',
        )}
        style={{ '--columns': squares.width, '--rows': sheet.cells.length }}
        onKeyDown={key}
      >
        {[...squares.entriesAt].map(squareField)}
      </div>
    </div>
  );
}
