import type { VNode } from 'preact';
import { isPlainLayout, layoutFor, type WordLayout } from '../../app/scrabble/wordLayout';
import { pointsPhrase, RACK_SIZE, SQUARES, type Laid, type Square, type Tile } from '../../engines/scrabble';
import { localize, t } from '../l10n';
import { Button, classes, Spoken } from '../widgets';

interface LayoutProps {
  tiles: readonly Tile[];
  layout: WordLayout;
  onChange: (layout: WordLayout) => void;
}

export function squareNames(): Record<Square, [short: string, long: string]> {
  return {
    plain: ['', t('Plain square')],
    doubleLetter: [t('2× L'), t('Double letter')],
    tripleLetter: [t('3× L'), t('Triple letter')],
    doubleWord: [t('2× W'), t('Double word')],
    tripleWord: [t('3× W'), t('Triple word')],
  };
}

/** The tiles of a text. Where it is playable, a click on one opens its choices. */
export function TileRow({ tiles, layout, onChange, isPlayable }: LayoutProps & { isPlayable: boolean }): VNode {
  const names = squareNames();
  const slot = ({ text, points }: Tile, index: number): VNode => {
    const { square, blank } = layout.laid[index];
    const worth = points === 0 ? t('no tile') : blank ? t('blank') : localize(pointsPhrase(points));
    const face = (
      <Spoken as={[text, worth, square !== 'plain' && names[square][1]].filter(Boolean).join(', ')}>
        <span class="letter">{text}</span>
        <span class="points">{blank ? 0 : points}</span>
      </Spoken>
    );
    const look = classes('tile', blank && 'blank', points === 0 && 'missing', text.length > 1 && 'digraph');
    const isChosen = layout.chosen === index;
    return (
      <li class={`slot ${square}`}>
        {isPlayable && points > 0 ? (
          <Button
            class={look}
            aria-expanded={isChosen}
            onClick={() => onChange({ ...layout, chosen: isChosen ? undefined : index })}
          >
            {face}
          </Button>
        ) : (
          <span class={look}>{face}</span>
        )}
        <span class="square" aria-hidden="true">
          {names[square][0]}
        </span>
      </li>
    );
  };
  return <ul class="tiles">{tiles.map(slot)}</ul>;
}

/** The squares and the blank for the chosen tile, and the switch for using all seven. */
export function LayoutControls({ tiles, layout, onChange }: LayoutProps): VNode {
  const { chosen, laid, bingo } = layout;
  const names = squareNames();
  const choices = (index: number): VNode => {
    const choice = (name: string, label: string, isOn: boolean, how: Partial<Laid>): VNode => (
      <Button
        class={name}
        aria-pressed={isOn}
        onClick={() => onChange({ ...layout, laid: laid.with(index, { ...laid[index], ...how }) })}
      >
        {label}
      </Button>
    );
    return (
      <div class="choices" role="group" aria-label={t('Tile {0}', tiles[index].text)}>
        {(Object.keys(SQUARES) as Square[]).map((square) =>
          choice(square, names[square][1], laid[index].square === square, { square }),
        )}
        {choice('asBlank', t('Blank'), laid[index].blank, { blank: !laid[index].blank })}
      </div>
    );
  };
  const reset = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    // This button is about to be removed, so the focus moves to a tile first.
    currentTarget.parentElement?.querySelector<HTMLElement>('button.tile')?.focus();
    onChange(layoutFor(tiles));
  };
  return (
    <>
      {chosen === undefined ? (
        <p class="note">{t('Choose a tile to put it on a premium square, or to make it a blank.')}</p>
      ) : (
        choices(chosen)
      )}
      {tiles.length >= RACK_SIZE && (
        <label class="switch">
          <input type="checkbox" checked={bingo} onChange={() => onChange({ ...layout, bingo: !bingo })} />
          {t('All seven tiles used (+50)')}
        </label>
      )}
      {!isPlainLayout(layout) && (
        <Button class="reset" onClick={reset}>
          {t('Back to face value')}
        </Button>
      )}
    </>
  );
}
