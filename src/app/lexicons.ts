import type { TileLanguage } from '../engines/common';
import type { GraphLexicon } from '../engines/lexicon';

/** The lexicons that a host has: the bundled ones, and whatever its user added. */
export interface LexiconSource {
  readonly languages: readonly TileLanguage[];
  get(language: TileLanguage): Promise<GraphLexicon | undefined>;
}

export const BUNDLED_LEXICONS: readonly TileLanguage[] = ['en', 'de'];

export function lexiconPath(language: TileLanguage): string {
  return `media/lexicons/${language}.dawg`;
}
