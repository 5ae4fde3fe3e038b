import type { TextScores, TextsToScore } from '../../app/scrabble/textScores';
import type { TileLanguage } from '../../engines/common';

export interface ScrabbleView extends TextScores {
  /** The tile set of the list or the setting. */
  readonly usualTiles: TileLanguage;
  /** Whether `tiles` were chosen in the panel. */
  readonly isChosen: boolean;
  /** An id for one run of a command, so that each run starts on plain squares. Absent in a source of 0.1.0. */
  readonly showing?: string;
}

export interface ScrabbleSource extends TextsToScore, Partial<Omit<ScrabbleView, keyof TextScores>> {
  readonly version: 1;
}

export interface ScrabbleProtocol {
  view: ScrabbleView;
  /** Without `tiles`, the choice is cleared. */
  message: { readonly type: 'tiles'; readonly tiles?: TileLanguage };
  source: ScrabbleSource;
  stored: ScrabbleSource;
}
