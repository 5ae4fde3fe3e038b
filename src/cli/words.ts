// `--words FILE`, for the commands that need a lexicon.
import { Option } from 'commander';
import { basename, resolve } from 'node:path';
import { bundledLexicons, readSpellings, type LexiconSource } from '../app/lexicons';
import { lexiconOf, spellerOf, wordFileSource, type WordSource } from '../app/wordSources';
import { formatPhrase, getOrCreate, isError, problem, UNPLACED, type TileLanguage } from '../engines/common';
import type { GraphLexicon, Speller } from '../engines/lexicon';
import { LANGUAGE_NAMES } from '../engines/scrabble';
import { terminalHost } from './host';
import { UsageError } from './status';
import { report, type CommonFlags, type Input } from './terminal';

export interface WordsFlags extends CommonFlags {
  words?: string;
  tiles?: TileLanguage;
}

export function wordsOption(): Option {
  return new Option('--words <file>', 'your own word list, one word a line, in place of the bundled one');
}

/** The bundled lexicons, or the list of `--words` for all tiles and all names. It is read when it is first needed. */
export function lexiconsOf(flags: WordsFlags): LexiconSource {
  const bundled = bundledLexicons(terminalHost);
  const { words: path, tiles = 'en' } = flags;
  if (path === undefined) return bundled;

  let input: Promise<Input> | undefined;
  const lists = new Map<TileLanguage, Promise<{ source: WordSource; lexicon: GraphLexicon }>>();
  const spellers = new Map<TileLanguage, Promise<Speller>>();
  const list = (language: TileLanguage): Promise<{ source: WordSource; lexicon: GraphLexicon }> =>
    getOrCreate(lists, language, async () => {
      input ??= import('./input').then(({ readInput }) => readInput(path, flags));
      const source = await readWords(await input, language);
      return { source, lexicon: lexiconOf([source], language, (await bundled.get(language))?.everyday) };
    });
  return {
    // With more, finding the language of a puzzle's list would pack the file for each of them.
    languages: [tiles],
    get: async (language) => (await list(language)).lexicon,
    choose: async (language) => ({ lexicon: (await list(language)).lexicon, name: basename(path) }),
    speller: (language) =>
      getOrCreate(spellers, language, async () => {
        const { source, lexicon } = await list(language);
        const names = bundled.languages.includes(language) ? await readSpellings(terminalHost, language) : [];
        return spellerOf([source], lexicon, names);
      }),
  };
}

/** The lexicon of a command that can do nothing without one. */
export function requireLexicon(lexicon: GraphLexicon | undefined, language: TileLanguage): GraphLexicon {
  const name = formatPhrase(LANGUAGE_NAMES[language]);
  if (!lexicon) throw new UsageError(`there is no lexicon for ${name}; name a word list with --words FILE`);
  const damage = lexicon.problems.find(isError);
  if (damage) throw new Error(`${name}: ${damage.message}`);
  return lexicon;
}

async function readWords(input: Input, language: TileLanguage): Promise<WordSource> {
  const { name, text } = input;
  const source = await wordFileSource(terminalHost, { name, path: resolve(name), text }, language);
  if (source.isEmpty)
    throw new Error(`${name}: the list has no word that the ${formatPhrase(LANGUAGE_NAMES[language])} tiles can lay`);
  if (source.warning) report(input, [problem('warning', 'skipped-words', UNPLACED, source.warning)]);
  return source;
}
