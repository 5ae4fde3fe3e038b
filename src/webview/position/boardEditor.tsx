import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../../app/game/advice';
import { moveCaret } from '../../app/game/draft';
import type { PositionAction } from '../../app/position/actions';
import { erase, putTile, typeKey, type Typed, type Typing } from '../../app/position/typing';
import { BLANK, CENTRE, isOnBoard, pointsPhrase, rulesOf } from '../../engines/scrabble';
import type { PositionView } from '../../panel/protocol/position';
import { commandFor } from '../documentKeys';
import { nameOf, tilesOf } from '../game/advice';
import { BoardGrid, focusBoard, spotOf, useBoardFocus } from '../game/board';
import { caretAfterKey, isShortcut, TILE_KEY } from '../game/keys';
import { localize, t } from '../l10n';
import { Button } from '../widgets';

const AT_THE_CENTRE: Typing = { caret: { row: CENTRE, column: CENTRE, down: false } };

interface BoardEditorProps {
  view: PositionView;
  preview?: Suggestion;
  act: (action: PositionAction) => void;
  onEdit: () => void;
}

/** A board on which any tile can be put on any square, with the keys or with the letters under it. */
export function BoardEditor({ view, preview, act, onEdit }: BoardEditorProps): VNode {
  const { board, unknownWords, isEditable } = view;
  const rules = rulesOf(view.tiles, view.game);
  const [typing, setTyping] = useState<Typing>();
  // Two keys can come before the next render.
  const latest = useRef(typing);
  /** Where the caret was before each tile that was put or erased, for Undo to take it back there. */
  const earlier = useRef<Typing[]>([]);
  const apply = (next: Typed | undefined): void => {
    const { caret } = latest.current ?? AT_THE_CENTRE;
    earlier.current = next ? [...earlier.current, ...next.puts.map(() => ({ caret }))] : [];
    setTyping((latest.current = next?.typing));
    for (const put of next?.puts ?? []) act({ type: 'put', ...put });
    onEdit();
  };
  useBoardFocus();
  const press = (change: (from: Typing) => Typed, { detail }: MouseEvent): void => {
    apply(change(latest.current ?? AT_THE_CENTRE));
    if (detail > 0) focusBoard();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const from = latest.current ?? AT_THE_CENTRE;
    if (commandFor(event) === 'undo') apply({ typing: earlier.current.pop() ?? from, puts: [] });
    if (isShortcut(event)) return;
    const caret = caretAfterKey(from.caret, key);
    if (caret) apply({ typing: { caret }, puts: [] });
    else if (key === 'Escape') apply(undefined);
    else if (key === 'Backspace') apply(erase(from, board));
    else if (key === 'Delete' && isOnBoard(from.caret))
      apply({ typing: from, puts: [{ spot: from.caret, tile: null }] });
    else if (TILE_KEY.test(key)) apply(typeKey(from, key, rules.set));
    else return;
    event.preventDefault();
  };
  const onPointerDown = ({ target, button }: PointerEvent): void => {
    const spot = button === 0 ? spotOf(target) : undefined;
    const caret = spot && moveCaret({ placed: [], caret: typing?.caret }, spot).caret;
    if (caret) apply({ typing: { caret }, puts: [] });
  };

  // In a narrow panel, this brings the best plays into sight.
  const isAtRest = !typing && view.rack !== '';
  const refusal = typing?.refusal ? localize(typing.refusal) : view.refusal;
  const unknown = [...new Set(unknownWords.map(({ word }) => word))].join(', ');
  return (
    <section
      class="board-area"
      aria-label={t('Board')}
      onFocusOut={({ relatedTarget }) => relatedTarget instanceof HTMLInputElement && apply(undefined)}
    >
      <BoardGrid
        board={board}
        rules={rules}
        unknown={unknownWords.flatMap(({ spots }) => spots)}
        marked={[]}
        overlay={tilesOf(preview)}
        overlayKind="preview"
        caret={preview ? undefined : typing?.caret}
        isEditable={isEditable}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onFocus={({ currentTarget }) =>
          !latest.current && currentTarget.matches(':focus-visible') && apply({ typing: AT_THE_CENTRE, puts: [] })
        }
      />
      <p class="laid" role="status">
        {refusal && <strong class="refusal">{refusal} </strong>}
        {preview
          ? `${nameOf(preview)}: ${localize(pointsPhrase(preview.points))}`
          : unknown && t('Not in the lexicon: {0}', unknown)}
      </p>
      <div class="choices" role="group" aria-label={t('Tiles')} data-repeats hidden={isAtRest}>
        {rules.set.tiles.map(({ text }) => (
          <Button onClick={(event) => press((from) => putTile(from, text), event)}>
            {typing?.isBlankNext ? text.toLowerCase() : text}
          </Button>
        ))}
        <Button
          aria-pressed={typing?.isBlankNext ?? false}
          onClick={(event) => press((from) => putTile(from, BLANK), event)}
        >
          {t('Blank')}
        </Button>
        <Button onClick={(event) => press((from) => erase(from, board), event)}>{t('Erase')}</Button>
      </div>
      <p class="note" id="board-help" hidden={isAtRest}>
        {t(
          'Click a square and type. Space turns the arrow, ? makes the next letter a blank, and Backspace erases. You can also paste CGP here.',
        )}
      </p>
    </section>
  );
}
