import { getOrCreate, type TileLanguage } from '../engines/common';
import type { GraphLexicon, Speller } from '../engines/lexicon';
import type { Host } from './host';

export interface ChosenLexicon {
  lexicon?: GraphLexicon;
  /** The list in use, if it is one picked by name or by `--words`. */
  name?: string;
  /** The name that was asked for and is not loaded. */
  missing?: string;
}

/** The lexicons that a host has: the bundled ones, and whatever its user added. */
export interface LexiconSource {
  readonly languages: readonly TileLanguage[];
  get(language: TileLanguage): Promise<GraphLexicon | undefined>;
  /** The list of this name, such as a record's `#lexicon`, and otherwise what `get` gives. */
  choose(language: TileLanguage, name?: string): Promise<ChosenLexicon>;
  speller(language: TileLanguage): Promise<Speller | undefined>;
}

export const BUNDLED_LEXICONS: readonly TileLanguage[] = ['en', 'de', 'fr', 'es', 'nl', 'pl', 'pt'];

export function lexiconPath(language: TileLanguage): string {
  return `media/lexicons/${language}.dawg`;
}

/** A bundled language's names, and the words whose tiles hide their spelling. */
export async function readSpellings(host: Host, language: TileLanguage): Promise<string[]> {
  return new TextDecoder().decode(await host.readAsset(`media/lexicons/${language}.txt`)).match(/\S+/g) ?? [];
}

/** What `choose` gives where no list has the name. */
export function usualLexicon(lexicon: GraphLexicon | undefined, name?: string): ChosenLexicon {
  return name ? { lexicon, missing: name } : { lexicon };
}

/** The bundled lexicons alone, each read once. */
export function bundledLexicons(host: Host): LexiconSource {
  const lexicons = new Map<TileLanguage, Promise<GraphLexicon | undefined>>();
  const spellers = new Map<TileLanguage, Promise<Speller | undefined>>();
  const get: LexiconSource['get'] = (language) =>
    getOrCreate(lexicons, language, async () => {
      if (!BUNDLED_LEXICONS.includes(language)) return undefined;
      return (await import('../engines/lexicon')).openLexicon(await host.readAsset(lexiconPath(language)));
    });
  const speller: LexiconSource['speller'] = (language) =>
    getOrCreate(spellers, language, async () => {
      const [{ Speller }, lexicon] = await Promise.all([import('../engines/lexicon'), get(language)]);
      return lexicon && new Speller(lexicon, lexicon.graphs, await readSpellings(host, language));
    });
  const choose: LexiconSource['choose'] = async (language, name) => usualLexicon(await get(language), name);
  return { languages: BUNDLED_LEXICONS, get, choose, speller };
}
