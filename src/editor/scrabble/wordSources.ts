import * as vscode from 'vscode';
import { reasonOf } from '../../app/errors';
import type { Host } from '../../app/host';
import { lexiconPath, readSpellings } from '../../app/lexicons';
import { clip, tileSet, type TileLanguage } from '../../engines/common';
import {
  GraphLexicon,
  hiddenSpellings,
  openLexicon,
  packWords,
  Speller,
  wordsOfFile,
  type Graph,
} from '../../engines/lexicon';
import { warn } from '../shared/commands';
import { uriOfPath } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { logError } from '../shared/log';
import { myWords } from './wordFiles';

/** One part of a language's lexicon: the bundled words, a file's, or the user's own. */
export interface WordSource {
  graph: Graph;
  everyday?: Graph;
  /** Nothing where the source does not tell how its words are printed. */
  spellings(): Promise<readonly string[] | undefined>;
}

export async function readBundled(host: Host, language: TileLanguage): Promise<WordSource | undefined> {
  const path = lexiconPath(language);
  const { graphs, everyday, problems } = openLexicon(
    (await host.readAsset(path).catch(logAndSkip)) ?? new Uint8Array(),
  );
  for (const { phrase } of problems)
    warn(t('{0}: {1} Reinstall Wordlane to check words again. Scoring still works.', path, localize(phrase)));
  const graph = graphs.at(0);
  return graph && { graph, everyday, spellings: () => readSpellings(host, language).catch(logAndSkip) };
}

export async function readWordFile(
  path: string,
  language: TileLanguage,
  watch: (uri: vscode.Uri) => void,
): Promise<WordSource | undefined> {
  const set = tileSet(language);
  try {
    const uri = uriOfPath(path);
    watch(uri);
    const words = wordsOfFile(await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri }));
    const { graph, skipped } = packWords(words, set);
    if (skipped.length > 0)
      warn(
        t(
          'Entries of “{0}” that the tiles cannot lay were left out: {1}, such as “{2}”.',
          path,
          skipped.length,
          clip(skipped[0]),
        ),
      );
    const spellings = hiddenSpellings(words, set);
    return { graph, spellings: () => Promise.resolve(spellings) };
  } catch (error) {
    warn(
      t(
        'The word file “{0}” could not be read. Check the setting “wordlane.scrabble.wordFiles”. Scoring still works. ({1})',
        path,
        reasonOf(error),
      ),
    );
    return undefined;
  }
}

/** A word that the tiles cannot lay stays among the spellings, so that a list may still have it. */
export function ownWords(language: TileLanguage): WordSource {
  const words = myWords(language);
  return { graph: packWords(words, tileSet(language)).graph, spellings: () => Promise.resolve(words) };
}

export function lexiconOf(sources: readonly WordSource[], language: TileLanguage, everyday?: Graph): GraphLexicon {
  const graphs = sources.map(({ graph }) => graph);
  return new GraphLexicon(tileSet(language), graphs, [], everyday);
}

export async function spellerOf(
  sources: readonly WordSource[],
  lexicon: GraphLexicon,
  replaced?: WordSource,
): Promise<Speller> {
  const spellings = await Promise.all([...sources, replaced].map(async (source) => source?.spellings()));
  const spelt = sources.filter((_, index) => spellings[index]).map(({ graph }) => graph);
  return new Speller(
    lexicon,
    spelt,
    spellings.flatMap((words) => words ?? []),
  );
}

function logAndSkip(error: unknown): undefined {
  logError(error);
  return undefined;
}
