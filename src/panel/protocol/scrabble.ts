import type { TextScores, TextsToScore } from '../../app/scrabble/textScores';
import type { TileLanguage } from '../../engines/common';

export interface ScrabbleSource extends TextsToScore {
  readonly version: 1;
}

export interface ScrabbleProtocol {
  view: TextScores;
  message: { readonly type: 'tiles'; readonly tiles: TileLanguage };
  source: ScrabbleSource;
  stored: ScrabbleSource;
}
