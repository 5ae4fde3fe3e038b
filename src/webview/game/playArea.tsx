import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import type { Suggestion } from '../../app/game/advice';
import { dropAt, recallTile, moveCaret, type DraftPlay } from '../../app/game/draft';
import { draftOf, NEW_EXCHANGE, NO_MOVE, type PendingMove } from '../../app/game/pendingMove';
import { CENTRE, layTiles, pointsPhrase, rulesOf, tileOn, writeStart, type Board } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { send } from '../host';
import { localize, t } from '../l10n';
import { Button } from '../widgets';
import { nameOf, tilesOf } from './advice';
import { BoardGrid, focusBoard, spotOf, useBoardFocus } from './board';
import { MoveControls } from './controls';
import { dragTile } from './drag';
import { RecordControls } from './recordControls';
import { draftAfterKey } from './keys';
import { Stepper } from './stepper';

interface PlayAreaProps {
  view: GameView;
  /** A suggested move, on the board that it would be made on. */
  preview?: { board: Board; suggestion: Suggestion };
  onMoveChange: () => void;
  onHint: () => void;
}

/** The board, with the controls for making a move under it. */
export function PlayArea({ view, preview, onMoveChange, onHint }: PlayAreaProps): VNode {
  const { board, nextTurn, turnKey } = view;
  const rules = rulesOf(view.tiles);
  const { set } = rules;
  const [move, setMoveState] = useState(NO_MOVE);
  const draft = draftOf(move);
  const [dismissedKey, setDismissedKey] = useState<string>();
  // A refusal is shown until the player changes the draft.
  const refusal = draft.refusal ? localize(draft.refusal) : dismissedKey === turnKey ? undefined : view.refusal;
  useLayoutEffect(() => {
    document.querySelector('.refusal')?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);
  const positionKey = [view.turns.length, nextTurn?.player, board].join('|');
  useLayoutEffect(() => setMoveState(NO_MOVE), [positionKey]);
  // The rack may be typed while a word is being laid, which stays, or tiles are being chosen, which are then others.
  useLayoutEffect(() => setMoveState((now) => (now.mode === 'exchange' ? NEW_EXCHANGE : now)), [nextTurn?.rack.join()]);
  useLayoutEffect(() => preview && setMoveState(NO_MOVE), [preview && nameOf(preview.suggestion)]);
  // In a game that is under way, the arrow keys are for stepping through it.
  useBoardFocus(view.turns.length === 0);
  const setMove = (next: PendingMove): void => {
    setMoveState(next);
    setDismissedKey(turnKey);
    onMoveChange();
  };
  const setDraft = (next: DraftPlay): void => setMove({ mode: 'lay', draft: next });

  const boardAndRack =
    nextTurn?.awaits === 'move' ? { board, set, rack: nextTurn.isRackKnown ? nextTurn.rack : undefined } : undefined;
  const laid = draft.placed.length > 0 ? layTiles(board, draft.placed, set) : undefined;
  const canPlay = laid !== undefined && 'points' in laid;
  const act = (action: GameAction): void => {
    send('game', { type: 'act', turnKey, action });
    // The button that was pressed may be gone after the move.
    if (action.type !== 'rack') focusBoard();
  };
  const moveCaretToCentre = (): void =>
    setMoveState({ mode: 'lay', draft: moveCaret(draft, { row: CENTRE, column: CENTRE }) });

  const onKeyDown = (event: KeyboardEvent): void => {
    const next = draftAfterKey(draft, event, boardAndRack);
    if (next) setDraft(next);
    else if (event.key !== 'Enter') return;
    // One who types without looking would otherwise play the word less its last letter.
    else if (canPlay && !draft.refusal) act({ type: 'play', placed: draft.placed });
    else if (!draft.caret) moveCaretToCentre();
    event.preventDefault();
  };
  const onPointerDown = (event: PointerEvent): void => {
    const spot = spotOf(event.target);
    if (!spot || !boardAndRack || event.button !== 0) return;
    const tile = tileOn(draft.placed, spot);
    const face = event.target instanceof Element ? event.target.closest('.tile') : null;
    const recalled = recallTile(draft, spot);
    const drop = (target: Element | null): void => {
      const to = spotOf(target);
      setDraft(to && tile ? (dropAt(recalled, tile, to, board) ?? draft) : recalled);
    };
    if (tile && face) dragTile(event, face, drop, () => setDraft(recalled));
    else setDraft(moveCaret(draft, spot));
  };

  const turn = view.turns.at(Math.min(view.step, view.turns.length - 1));
  const ofTurn = turn?.play?.placed ?? [];
  const showsWithdrawal = turn?.kind === 'withdrawn' && view.step < view.turns.length && draft.placed.length === 0;
  return (
    <section class="board-area" aria-label={t('Board')}>
      <BoardGrid
        board={preview?.board ?? board}
        rules={rules}
        marked={preview ? [] : ofTurn}
        overlay={preview ? tilesOf(preview.suggestion) : showsWithdrawal ? ofTurn : draft.placed}
        overlayKind={preview ? 'preview' : showsWithdrawal ? 'withdrawn' : 'draft'}
        caret={draft.caret}
        isEditable={boardAndRack !== undefined}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onFocus={({ currentTarget }) =>
          move.mode === 'lay' &&
          !draft.caret &&
          draft.placed.length === 0 &&
          currentTarget.matches(':focus-visible') &&
          moveCaretToCentre()
        }
      />
      {view.turns.length > 0 && <Stepper view={view} />}
      {view.result && <p class="verdict">{localize(view.result)}</p>}
      <p class="laid" role="status">
        {refusal && <strong class="refusal">{refusal} </strong>}
        {laid &&
          ('error' in laid
            ? localize(laid.error)
            : `${writeStart(laid.start)} ${laid.words.map(({ word }) => word).join(', ')}: ${localize(pointsPhrase(laid.points))}`)}
        {preview && localize(pointsPhrase(preview.suggestion.points))}
        {preview && <PlaySuggestion view={view} suggestion={preview.suggestion} />}
        {!laid && !preview && boardAndRack && nextTurn && t('On turn: {0}', view.players[nextTurn.player].name)}
      </p>
      {nextTurn && boardAndRack && (
        <MoveControls
          key={positionKey}
          nextTurn={nextTurn}
          boardAndRack={boardAndRack}
          move={move}
          canPlay={canPlay}
          onMove={setMove}
          onHint={onHint}
          act={act}
        />
      )}
      {nextTurn && <RecordControls nextTurn={nextTurn} names={view.players.map(({ name }) => name)} act={act} />}
      <p class="note" id="board-help">
        {boardAndRack
          ? t(
              'Click a square and type the word. Space turns it, ? makes the next letter a blank, Enter plays, and Escape clears.',
            )
          : t(
              'The left and right arrow keys step through the game. To read the board square by square, press Enter on it, and Escape to stop.',
            )}
      </p>
    </section>
  );
}

/** If the suggestion replaces an earlier turn, it is played in a copy of the game. */
export function PlaySuggestion({ view, suggestion }: { view: GameView; suggestion: Suggestion }): VNode {
  const { turns, step, turnKey } = view;
  const { action } = suggestion;
  const name = nameOf(suggestion);
  return step < turns.length ? (
    <Button onClick={() => send('game', { type: 'vary', turnKey, step, action })}>
      {action.type === 'play' ? t('Play {0} in a copy', name) : t('{0}, in a copy', name)}
    </Button>
  ) : (
    <Button onClick={() => send('game', { type: 'act', turnKey, action })}>
      {action.type === 'play' ? t('Play {0}', name) : name}
    </Button>
  );
}
