import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import { dropAt, NO_DRAFT, putAtCaret, tilesLeft, type DraftPlay, type BoardAndRack } from '../../app/game/draft';
import type { NextTurn } from '../../app/game/nextTurn';
import { BLANK, CENTRE, without, writeTiles } from '../../engines/scrabble';
import { send } from '../host';
import { t } from '../l10n';
import { Button } from '../widgets';
import { focusBoard } from './board';
import { Rack } from './rack';

interface ControlsProps {
  nextTurn: NextTurn;
  boardAndRack: BoardAndRack;
  draft: DraftPlay;
  canPlay: boolean;
  onDraft: (draft: DraftPlay) => void;
  act: (action: GameAction) => void;
}

/** The rack, and the buttons to play, exchange or pass. */
export function MoveControls({ nextTurn, boardAndRack, draft, canPlay, onDraft, act }: ControlsProps): VNode {
  const [order, setOrder] = useState(nextTurn.rack);
  const [chosen, setChosen] = useState<readonly number[]>();
  // The rack may be typed while a word is being laid, or right before a click on a button here.
  useLayoutEffect(() => {
    setOrder(nextTurn.rack);
    setChosen((places) => places && []);
  }, [nextTurn.rack.join()]);
  const tiles = tilesLeft(draft, order);
  const arrange = (left: readonly string[]): void => setOrder([...without(order, left), ...left]);
  const lay = (next: DraftPlay | undefined): void => {
    if (next) onDraft(next);
    focusBoard();
  };
  const pick = (place: number): void => {
    const from = { placed: draft.placed, caret: draft.caret ?? { row: CENTRE, column: CENTRE, down: false } };
    if (chosen) setChosen(chosen.includes(place) ? chosen.filter((each) => each !== place) : [...chosen, place]);
    else
      lay(tiles[place] === BLANK ? { ...from, isBlankNext: true } : putAtCaret(from, tiles[place], boardAndRack.board));
  };
  const shuffle = (): void =>
    arrange(
      tiles
        .map((tile) => ({ tile, key: Math.random() }))
        .sort((a, b) => a.key - b.key)
        .map(({ tile }) => tile),
    );
  const startExchange = (): void => {
    onDraft(NO_DRAFT);
    setChosen(chosen ? undefined : []);
  };
  const exchange = (which: string): void => act({ type: 'exchange', tiles: which });

  return (
    <>
      {nextTurn.isRackKnown && (
        <Rack
          tiles={tiles}
          set={boardAndRack.set}
          chosen={chosen}
          onPick={pick}
          onDrop={(place, spot) => lay(dropAt(draft, tiles[place], spot, boardAndRack.board))}
          onMove={(place, to) => arrange(tiles.toSpliced(place, 1).toSpliced(to, 0, tiles[place]))}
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
        <Button disabled={draft.placed.length === 0} onClick={() => onDraft(NO_DRAFT)}>
          {t('Recall')}
        </Button>
        {nextTurn.isRackKnown && (
          <Button data-repeats onClick={shuffle}>
            {t('Shuffle')}
          </Button>
        )}
        <Button disabled={!nextTurn.canExchange} aria-expanded={chosen !== undefined} onClick={startExchange}>
          {t('Exchange…')}
        </Button>
        <Button onClick={() => act({ type: 'pass' })}>{t('Pass')}</Button>
        {nextTurn.isAgainstComputer && <Button onClick={() => send('game', { type: 'hint' })}>{t('Hint')}</Button>}
      </div>
      {chosen && nextTurn.isRackKnown && (
        <div class="toolbar">
          <span class="note">{t('Choose the tiles to exchange.')}</span>
          <Button
            class="primary"
            disabled={chosen.length === 0}
            onClick={() => exchange(writeTiles(chosen.map((place) => tiles[place])))}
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
