import type { TileLanguage } from '../../engines/common';
import { LANGUAGE_NAMES, pointsPhrase } from '../../engines/scrabble';
import { localize, t } from '../shared/l10n';
import { chosenTiles } from './tilesAt';

/** A score as the hover and the status bar give it. A tile set that was chosen in the panel is named. */
export function scoreHeading(total: number, tiles: TileLanguage): string {
  const label = t('Scrabble: {0}', localize(pointsPhrase(total)));
  return tiles === chosenTiles() ? `${label} (${localize(LANGUAGE_NAMES[tiles])})` : label;
}
