import type { HTMLAttributes, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  CENTRE,
  columnName,
  isOnBoard,
  squareName,
  tileOn,
  type Board,
  type PlacedTile,
  type Rules,
  type Spot,
  type Start,
} from '../../engines/scrabble';
import { isSameSpot } from '../../app/game/draft';
import { t } from '../l10n';
import { squareNames } from '../scrabble/tiles';
import { classes } from '../widgets';
import { spokenTile, TileFace } from './tile';

interface BoardProps extends Pick<HTMLAttributes<HTMLDivElement>, 'onKeyDown' | 'onFocus' | 'onPointerDown'> {
  board: Board;
  rules: Rules;
  /** The squares of words that the lexicon lacks. */
  unknown?: readonly Spot[];
  /** The tiles of the turn that is shown. */
  marked: readonly PlacedTile[];
  /** Tiles that are not on the board: a draft, a preview, or a play that was withdrawn. */
  overlay: readonly PlacedTile[];
  overlayKind: 'draft' | 'preview' | 'withdrawn';
  caret?: Start;
  /** Whether letters can be typed at the caret. */
  isEditable: boolean;
}

export function BoardGrid({
  board,
  rules: { set, premiums },
  unknown = [],
  marked,
  overlay,
  overlayKind,
  caret,
  isEditable,
  ...handlers
}: BoardProps): VNode {
  const names = squareNames();
  const states = { draft: t('not played yet'), preview: t('preview'), withdrawn: t('Withdrawn') };
  const cell = (spot: Spot): VNode => {
    const premium = premiums[spot.row][spot.column];
    const overlayTile = tileOn(overlay, spot);
    const tile = overlayTile ?? board[spot.row][spot.column];
    const isMarked = !overlayTile && tileOn(marked, spot) !== undefined;
    const isUnknown = unknown.some((each) => isSameSpot(each, spot));
    const state = overlayTile
      ? states[overlayKind]
      : isMarked
        ? t('just played')
        : isUnknown && t('not in the lexicon');
    const content = tile ? spokenTile(tile) : premium === 'plain' ? t('empty') : names[premium][1];
    const hasCaret = isSameSpot(caret, spot);
    return (
      <div
        role="gridcell"
        id={cellId(spot)}
        class={classes(
          'cell',
          premium,
          hasCaret && 'caret',
          hasCaret && isEditable && (caret?.down ? 'down' : 'across'),
        )}
        data-spot={`${spot.row} ${spot.column}`}
        data-label={
          tile ? '' : spot.row === CENTRE && spot.column === CENTRE ? '★' : names[premium][0].replace(/[× ]/g, '')
        }
      >
        <span class="unseen">{[squareName(spot), content, state].filter(Boolean).join(', ')}</span>
        {tile && (
          <TileFace
            tile={tile}
            set={set}
            look={overlayTile ? overlayKind : isMarked ? 'marked' : isUnknown && 'unknown'}
          />
        )}
      </div>
    );
  };
  return (
    <div class="board-frame">
      <div class="columns" aria-hidden="true">
        {board.map((_, column) => (
          <span>{columnName(column)}</span>
        ))}
      </div>
      <div class="rows" aria-hidden="true">
        {board.map((_, row) => (
          <span>{row + 1}</span>
        ))}
      </div>
      <div
        class={classes('board', isEditable && 'open')}
        role="grid"
        tabIndex={0}
        aria-label={t('Board')}
        aria-describedby="board-help"
        aria-activedescendant={caret && isOnBoard(caret) ? cellId(caret) : undefined}
        {...handlers}
      >
        {board.map((line, row) => (
          <div role="row">{line.map((_, column) => cell({ row, column }))}</div>
        ))}
      </div>
    </div>
  );
}

/** The square that an element lies in. */
export function spotOf(element: EventTarget | null): Spot | undefined {
  const spot = element instanceof Element ? element.closest<HTMLElement>('[data-spot]')?.dataset.spot : undefined;
  const [row, column] = spot?.split(' ').map(Number) ?? [];
  return spot === undefined ? undefined : { row, column };
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
}

/** Gives the board the focus when the panel has it and nothing in it does, so that one can type at once. */
export function useBoardFocus(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const onFocus = (): void => {
      if (document.hasFocus() && document.activeElement?.querySelector('.board')) focusBoard();
    };
    onFocus();
    window.addEventListener('focus', onFocus);
    return () => window.removeEventListener('focus', onFocus);
  }, [isWanted]);
}

/** In a narrow panel the list is below the board, so a click scrolls up. A key does not, as focus stays in the list. */
export function revealBoard({ detail }: MouseEvent): void {
  if (detail > 0) document.querySelector('.board-frame')?.scrollIntoView({ block: 'nearest' });
}

function cellId(spot: Spot): string {
  return `square-${squareName(spot)}`;
}
