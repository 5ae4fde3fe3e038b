import type { VNode } from 'preact';
import type { TileSet } from '../../engines/common';
import type { Spot } from '../../engines/scrabble';
import { t } from '../l10n';
import { Button } from '../widgets';
import { spotOf } from './board';
import { dragTile } from './drag';
import { spokenTile, TileFace } from './tile';

interface RackProps {
  tiles: readonly string[];
  set: TileSet;
  /** While tiles are chosen for an exchange, their places on the rack. */
  chosen?: readonly number[];
  onPick: (place: number) => void;
  onDrop: (place: number, spot: Spot) => void;
  onMove: (place: number, to: number) => void;
}

/** The tiles in hand. Each can be pressed, dragged to the board, or dragged to another place. */
export function Rack({ tiles, set, chosen, onPick, onDrop, onMove }: RackProps): VNode {
  const drop = (place: number, target: Element | null): void => {
    const spot = spotOf(target);
    const other = target?.closest<HTMLElement>('[data-place]')?.dataset.place;
    if (chosen) return;
    if (spot) onDrop(place, spot);
    else if (other !== undefined) onMove(place, Number(other));
  };
  return (
    <div class="rack" data-repeats role="group" aria-label={t('Rack')}>
      {tiles.map((tile, place) => (
        <Button
          data-place={place}
          aria-pressed={chosen?.includes(place)}
          onPointerDown={(event) => dragTile(event, event.currentTarget.children[0], (target) => drop(place, target))}
          onClick={() => onPick(place)}
        >
          <TileFace tile={tile} set={set} />
          <span class="unseen">{spokenTile(tile)}</span>
        </Button>
      ))}
    </div>
  );
}
