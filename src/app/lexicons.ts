import type { TileLanguage } from '../engines/common';
import type { GraphLexicon } from '../engines/lexicon';
import type { Host } from './host';

/** The lexicons that a host has: the bundled ones, and whatever its user added. */
export interface LexiconSource {
  readonly languages: readonly TileLanguage[];
  get(language: TileLanguage): Promise<GraphLexicon | undefined>;
}

export const BUNDLED_LEXICONS: readonly TileLanguage[] = ['en', 'de'];

export function lexiconPath(language: TileLanguage): string {
  return `media/lexicons/${language}.dawg`;
}

/** The bundled lexicons alone, each read once. */
export function bundledLexicons(host: Host): LexiconSource {
  const read = async (language: TileLanguage): Promise<GraphLexicon> => {
    const [{ openLexicon }, bytes] = await Promise.all([
      import('../engines/lexicon'),
      host.readAsset(lexiconPath(language)),
    ]);
    return openLexicon(bytes);
  };
  const opened = new Map<TileLanguage, Promise<GraphLexicon>>();
  return {
    languages: BUNDLED_LEXICONS,
    async get(language) {
      if (BUNDLED_LEXICONS.includes(language) && !opened.has(language)) opened.set(language, read(language));
      return opened.get(language);
    },
  };
}
