import * as vscode from 'vscode';
import { reasonOf } from '../../app/errors';
import type { Host } from '../../app/host';
import { lexiconPath, readSpellings } from '../../app/lexicons';
import { wordFileSource, type WordFileSource, type WordSource } from '../../app/wordSources';
import { tileSet, type TileLanguage } from '../../engines/common';
import { openLexicon, packWords } from '../../engines/lexicon';
import { warn } from '../shared/commands';
import { uriOfPath } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { logError } from '../shared/log';
import { myWords } from './wordFiles';

export { lexiconOf, spellerOf } from '../../app/wordSources';
export { chooseWordFile, wordFilesNamed } from './namedWordFiles';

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
  host: Host,
  path: string,
  language: TileLanguage,
  watch: (uri: vscode.Uri) => void,
): Promise<WordFileSource | undefined> {
  try {
    const uri = uriOfPath(path);
    watch(uri);
    const text = await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
    const source = await wordFileSource(host, { name: path, path: uri.toString(), text }, language);
    if (source.warning) warn(localize(source.warning));
    return source;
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

function logAndSkip(error: unknown): undefined {
  logError(error);
  return undefined;
}
