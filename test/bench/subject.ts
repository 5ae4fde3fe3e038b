// What is measured is what ships: the built bundles, not the source.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import seedrandom from 'seedrandom';
import type * as Engines from '../../src/engines';
import { openLexicon } from '../../src/engines/lexicon/lexicon';

export const load = createRequire(__filename);
export const wordlane: typeof Engines = load('../../dist/engines.js');

export function lexiconWords(language) {
  const lexicon = openLexicon(readFileSync(`media/lexicons/${language}.dawg`));
  return lexicon
    .find({ minLength: 1, maxLength: Infinity }, Infinity)
    .best.map(({ word }) => word)
    .sort();
}

let pool: string[] | undefined;

/** So many different words of 4 to 10 letters, the same in every run. */
export function randomWords(count: number, seed = '') {
  pool ??= lexiconWords('en').filter(({ length }) => length >= 4 && length <= 10);
  const random = seedrandom(seed);
  const words = new Set<string>();
  while (words.size < count) words.add(pool[Math.floor(random() * pool.length)].toLowerCase());
  return [...words];
}
