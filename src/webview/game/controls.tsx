import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import { dropAt, NO_DRAFT, putAtCaret, type DraftPlay, type BoardAndRack } from '../../app/game/draft';
import type { NextTurn } from '../../app/game/nextTurn';
import { draftOf, NEW_EXCHANGE, NO_MOVE, tilesInHand, type PendingMove, type TileId } from '../../app/game/pendingMove';
import { BLANK, CENTRE, writeTiles } from '../../engines/scrabble';
import { t } from '../l10n';
import { Button } from '../widgets';
import { focusBoard } from './board';
import { Rack } from './rack';

interface ControlsProps {
  nextTurn: NextTurn;
  boardAndRack: BoardAndRack;
  move: PendingMove;
  canPlay: boolean;
  onMove: (move: PendingMove) => void;
  onHint: () => void;
  act: (action: GameAction) => void;
}

/** The rack, and the buttons to play, exchange or pass. */
export function MoveControls({ nextTurn, boardAndRack, move, canPlay, onMove, onHint, act }: ControlsProps): VNode {
  const { rack } = nextTurn;
  const [order, setOrder] = useState<readonly TileId[]>([]);
  useLayoutEffect(() => setOrder([]), [rack.join()]);
  const draft = draftOf(move);
  const chosen = move.mode === 'exchange' ? move.chosen : undefined;
  const inHand = tilesInHand(move, rack, order);
  const tiles = inHand.map((id) => rack[id]);
  const arrange = (left: readonly TileId[]): void =>
    setOrder([...[...rack.keys()].filter((id) => !left.includes(id)), ...left]);
  const lay = (next: DraftPlay | undefined): void => {
    if (next) onMove({ mode: 'lay', draft: next });
    focusBoard();
  };
  const pick = (place: number): void => {
    const id = inHand[place];
    const from = { placed: draft.placed, caret: draft.caret ?? { row: CENTRE, column: CENTRE, down: false } };
    if (chosen)
      onMove({
        mode: 'exchange',
        chosen: chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id],
      });
    else lay(rack[id] === BLANK ? { ...from, isBlankNext: true } : putAtCaret(from, rack[id], boardAndRack.board));
  };
  const shuffle = (): void =>
    arrange(
      inHand
        .map((id) => ({ id, key: Math.random() }))
        .sort((a, b) => a.key - b.key)
        .map(({ id }) => id),
    );
  const exchange = (which: string): void => act({ type: 'exchange', tiles: which });

  return (
    <>
      {nextTurn.isRackKnown && (
        <Rack
          tiles={tiles}
          set={boardAndRack.set}
          chosen={chosen?.map((id) => inHand.indexOf(id))}
          onPick={pick}
          onDrop={(place, spot) => lay(dropAt(draft, tiles[place], spot, boardAndRack.board))}
          onMove={(place, to) => arrange(inHand.toSpliced(place, 1).toSpliced(to, 0, inHand[place]))}
        />
      )}
      {draft.isBlankNext && (
        <div class="choices" role="group" aria-label={t('The blank stands for')}>
          <span class="note">{t('The blank stands for')}</span>
          {boardAndRack.set.tiles.map(({ text }) => (
            <Button onClick={() => lay(putAtCaret(draft, text.toLowerCase(), boardAndRack.board))}>{text}</Button>
          ))}
        </div>
      )}
      <div class="toolbar">
        <Button class="primary" disabled={!canPlay} onClick={() => act({ type: 'play', placed: draft.placed })}>
          {t('Play word')}
        </Button>
        <Button disabled={draft.placed.length === 0} onClick={() => lay(NO_DRAFT)}>
          {t('Recall')}
        </Button>
        {nextTurn.isRackKnown && (
          <Button data-repeats onClick={shuffle}>
            {t('Shuffle')}
          </Button>
        )}
        <Button
          disabled={!nextTurn.canExchange}
          aria-expanded={chosen !== undefined}
          onClick={() => onMove(chosen ? NO_MOVE : NEW_EXCHANGE)}
        >
          {t('Exchange…')}
        </Button>
        <Button onClick={() => act({ type: 'pass' })}>{t('Pass')}</Button>
        {nextTurn.isAgainstComputer && <Button onClick={onHint}>{t('Hint')}</Button>}
      </div>
      {chosen && nextTurn.isRackKnown && (
        <div class="toolbar">
          <span class="note">{t('Choose the tiles to exchange.')}</span>
          <Button
            class="primary"
            disabled={chosen.length === 0}
            onClick={() => exchange(writeTiles(chosen.map((id) => rack[id])))}
          >
            {t('Exchange {0}', chosen.length)}
          </Button>
        </div>
      )}
      {chosen && !nextTurn.isRackKnown && (
        <div class="toolbar" role="group" aria-label={t('How many tiles?')}>
          <span class="note">{t('How many tiles?')}</span>
          {Array.from('1234567', (count) => (
            <Button onClick={() => exchange(count)}>{count}</Button>
          ))}
        </div>
      )}
    </>
  );
}
