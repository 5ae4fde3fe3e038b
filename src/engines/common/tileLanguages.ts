export const TILE_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pl', 'pt'] as const;
export type TileLanguage = (typeof TILE_LANGUAGES)[number];

/** The language of a tag such as `de` or `pt-BR`, if it has a tile set. */
export function tileLanguage(tag: string | undefined): TileLanguage | undefined {
  const language = tag?.toLowerCase().split(/[-_]/)[0];
  return TILE_LANGUAGES.find((known) => known === language);
}
