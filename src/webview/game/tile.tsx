import type { VNode } from 'preact';
import type { TileSet } from '../../engines/common';
import { BLANK, isLaidBlank, tilePoints } from '../../engines/scrabble';
import { t } from '../l10n';
import { classes } from '../widgets';

/** A tile's visuals, hidden from screen readers. Its parent must provide the text from `spokenTile`. */
export function TileFace({ tile, set, look }: { tile: string; set: TileSet; look?: string | false }): VNode {
  const isBlank = tile === BLANK || isLaidBlank(tile);
  return (
    <span class={classes('tile', isBlank && 'blank', tile.length > 1 && 'digraph', look)} aria-hidden="true">
      <span class="letter">{tile === BLANK ? '' : tile}</span>
      {!isBlank && <span class="points">{tilePoints(tile, set)}</span>}
    </span>
  );
}

export function spokenTile(tile: string): string {
  return tile === BLANK ? t('blank') : isLaidBlank(tile) ? t('blank as {0}', tile.toUpperCase()) : tile;
}
