import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import type { Suggestion } from '../../app/game/advice';
import { dropAt, lift, NO_DRAFT, pointAt, type DraftPlay } from '../../app/game/draft';
import { tileSet } from '../../engines/common';
import { CENTRE, layTiles, pointsPhrase, tileOn, writeStart, type Board } from '../../engines/scrabble';
import type { GameView } from '../../panel/protocol/game';
import { send } from '../host';
import { localize, t } from '../l10n';
import { PlaySuggestion } from './advice';
import { BoardGrid, focusBoard, spotOf } from './board';
import { MoveControls } from './controls';
import { dragTile } from './drag';
import { Keeping } from './keeping';
import { draftAfterKey } from './keys';

interface PlayAreaProps {
  view: GameView;
  /** A suggested move, on the board that it would be made on. */
  preview?: { board: Board; suggestion: Suggestion };
  onTouch: () => void;
}

/** The board, and under it all that makes a move. */
export function PlayArea({ view, preview, onTouch }: PlayAreaProps): VNode {
  const { board, entry, version } = view;
  const set = tileSet(view.tiles);
  const [draft, keepDraft] = useState(NO_DRAFT);
  const [answered, setAnswered] = useState<GameView>();
  // A refusal stands until the player tries something else.
  const refusal = answered === view ? undefined : view.refusal;
  useLayoutEffect(() => {
    document.querySelector('.refusal')?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);
  const situation = [view.turns.length, entry?.player, entry?.rack, board].join('|');
  useLayoutEffect(() => keepDraft(NO_DRAFT), [situation]);
  useLayoutEffect(() => preview && keepDraft(NO_DRAFT), [preview?.suggestion.value, preview?.suggestion.at]);
  const setDraft = (next: DraftPlay): void => {
    keepDraft(next);
    setAnswered(view);
    onTouch();
  };

  const table = entry?.awaits === 'move' ? { board, set, rack: entry.isRackKnown ? entry.rack : undefined } : undefined;
  const laid = draft.placed.length > 0 ? layTiles(board, draft.placed, set) : undefined;
  const canPlay = laid !== undefined && 'points' in laid;
  const act = (action: GameAction): void => {
    send('game', { type: 'act', version, action });
    // The button that was pressed may be gone after the move.
    if (action.type !== 'rack') focusBoard();
  };
  const pointAtCentre = (): void => keepDraft(pointAt(draft, { row: CENTRE, column: CENTRE }));

  const onKeyDown = (event: KeyboardEvent): void => {
    const next = draftAfterKey(draft, event, table);
    if (next) setDraft(next);
    else if (event.key !== 'Enter') return;
    else if (canPlay) act({ type: 'play', placed: draft.placed });
    else if (!draft.caret) pointAtCentre();
    event.preventDefault();
  };
  const onPointerDown = (event: PointerEvent): void => {
    const spot = spotOf(event.target);
    if (!spot || !table || event.button !== 0) return;
    const tile = tileOn(draft.placed, spot);
    const face = event.target instanceof Element ? event.target.closest('.tile') : null;
    const lifted = lift(draft, spot);
    const drop = (target: Element | null): void => {
      const to = spotOf(target);
      setDraft(to && tile ? (dropAt(lifted, tile, to, board) ?? draft) : lifted);
    };
    if (tile && face) dragTile(event, face, drop, () => setDraft(lifted));
    else setDraft(pointAt(draft, spot));
  };

  const turn = view.turns.at(Math.min(view.step, view.turns.length - 1));
  const suggested = preview?.suggestion.action.type === 'play' ? preview.suggestion.action.placed : [];
  const ofTurn = turn?.play?.placed ?? [];
  const showsWithdrawal = turn?.kind === 'withdrawn' && view.step < view.turns.length && draft.placed.length === 0;
  return (
    <section class="board-area" aria-label={t('Board')}>
      <BoardGrid
        board={preview?.board ?? board}
        set={set}
        marked={preview ? [] : ofTurn}
        loose={preview ? suggested : showsWithdrawal ? ofTurn : draft.placed}
        looseAre={preview ? 'preview' : showsWithdrawal ? 'withdrawn' : 'draft'}
        caret={draft.caret}
        isOpen={table !== undefined}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onFocus={({ currentTarget }) =>
          !draft.caret && draft.placed.length === 0 && currentTarget.matches(':focus-visible') && pointAtCentre()
        }
      />
      <p class="laid" role="status">
        {refusal && <strong class="refusal">{refusal} </strong>}
        {laid &&
          ('misfit' in laid
            ? localize(laid.misfit)
            : `${writeStart(laid.start)} ${laid.words.map(({ word }) => word).join(', ')}: ${localize(pointsPhrase(laid.points))}`)}
        {preview && localize(pointsPhrase(preview.suggestion.points))}
        {preview && <PlaySuggestion view={view} suggestion={preview.suggestion} />}
        {!laid && !preview && table && entry && t('On turn: {0}', view.players[entry.player].name)}
      </p>
      {entry && table && (
        <MoveControls
          key={situation}
          entry={entry}
          table={table}
          draft={draft}
          canPlay={canPlay}
          onDraft={setDraft}
          act={act}
        />
      )}
      {entry && <Keeping entry={entry} names={view.players.map(({ name }) => name)} act={act} />}
      <p class="note" id="board-help">
        {table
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
