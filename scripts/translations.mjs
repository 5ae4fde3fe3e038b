import { readdirSync, readFileSync } from 'node:fs';

/** The sentences of one language, as pairs of English and translation. They are kept in a file for each feature. */
export function readTranslations(language) {
  return readdirSync(`l10n/${language}`)
    .sort()
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(`l10n/${language}/${file}`, 'utf8'))));
}
