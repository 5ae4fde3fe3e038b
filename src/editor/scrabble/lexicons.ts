import * as vscode from 'vscode';
import { reasonOf } from '../../app/errors';
import type { Host } from '../../app/host';
import { BUNDLED_LEXICONS, lexiconPath, type LexiconSource } from '../../app/lexicons';
import { TILE_LANGUAGES, tileLanguage, tileSet, type TileLanguage } from '../../engines/common';
import type { Graph, GraphLexicon } from '../../engines/lexicon';
import { warn } from '../shared/commands';
import { fileName } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { logError } from '../shared/log';
import { changeSetting, onDidChangeSettings, setting, type WordFile } from '../shared/settings';
import type * as LexiconEngine from '../../engines/lexicon';

const engine = (): Promise<typeof LexiconEngine> => import('../../engines/lexicon');

/** Loads each language's words on first use. What cannot be loaded is reported once and left out. */
export class Lexicons implements LexiconSource, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly lexicons = new Map<TileLanguage, Promise<GraphLexicon | undefined>>();
  /** By file. They outlive a change to the user's own words, as a large file takes a moment to pack. */
  private readonly graphs = new Map<string, Promise<Graph | undefined>>();
  private watchers: vscode.Disposable[] = [];
  private readonly listener = onDidChangeSettings((event) => {
    if (event.affectsConfiguration('wordlane.scrabble.wordFiles')) this.reload();
    else if (event.affectsConfiguration('wordlane.scrabble.myWords')) this.recombine();
  });

  constructor(private readonly host: Host) {}

  /** The languages that have a lexicon, bundled or of the user's. */
  get languages(): TileLanguage[] {
    return TILE_LANGUAGES.filter((language) => BUNDLED_LEXICONS.includes(language) || filesFor(language).length > 0);
  }

  get(language: TileLanguage): Promise<GraphLexicon | undefined> {
    const lexicon = this.lexicons.get(language) ?? this.combine(language);
    this.lexicons.set(language, lexicon);
    return lexicon;
  }

  async addMyWord(language: TileLanguage, word: string): Promise<void> {
    await changeSetting('scrabble.myWords', (mine) => ({
      ...mine,
      [language]: [...new Set([...(mine?.[language] ?? []), word])],
    }));
  }

  dispose(): void {
    vscode.Disposable.from(this.listener, this.changed, ...this.watchers).dispose();
  }

  private async combine(language: TileLanguage): Promise<GraphLexicon | undefined> {
    const files = filesFor(language);
    const loading = files.map(({ path }) => this.once(`${language} ${path}`, () => this.readWordFile(path, language)));
    if (BUNDLED_LEXICONS.includes(language) && !files.some((file) => file.replace))
      loading.unshift(this.once(language, () => this.readBundled(language)));
    const graphs = (await Promise.all(loading)).filter((graph) => graph !== undefined);
    const set = tileSet(language);
    const { GraphLexicon, packWords } = await engine();
    return graphs.length > 0
      ? new GraphLexicon(set, [...graphs, packWords(setting('scrabble.myWords')[language] ?? [], set).graph])
      : undefined;
  }

  private once(key: string, load: () => Promise<Graph | undefined>): Promise<Graph | undefined> {
    const graph = this.graphs.get(key) ?? load();
    this.graphs.set(key, graph);
    return graph;
  }

  private async readBundled(language: TileLanguage): Promise<Graph | undefined> {
    const path = lexiconPath(language);
    const bytes = await this.host.readAsset(path).catch((error: unknown) => {
      logError(error);
      return new Uint8Array();
    });
    const { graphs, problems } = (await engine()).openLexicon(bytes);
    for (const { phrase } of problems)
      warn(t('{0}: {1} Reinstall Wordlane to check words again. Scoring still works.', path, localize(phrase)));
    return graphs.at(0);
  }

  private async readWordFile(path: string, language: TileLanguage): Promise<Graph | undefined> {
    const { packWords, wordsOfFile } = await engine();
    try {
      const uri = resolve(path);
      this.watch(uri);
      const words = wordsOfFile(await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri }));
      const { graph, skipped } = packWords(words, tileSet(language));
      if (skipped.length > 0)
        warn(
          t(
            'Entries of “{0}” that the tiles cannot lay were left out: {1}, such as “{2}”.',
            path,
            skipped.length,
            skipped[0].slice(0, 40),
          ),
        );
      return graph;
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

  private watch(uri: vscode.Uri): void {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), fileName(uri)),
    );
    this.watchers.push(
      watcher,
      watcher.onDidChange(() => this.reload()),
      watcher.onDidCreate(() => this.reload()),
    );
  }

  private reload(): void {
    vscode.Disposable.from(...this.watchers).dispose();
    this.watchers = [];
    this.graphs.clear();
    this.recombine();
  }

  private recombine(): void {
    this.lexicons.clear();
    this.changed.fire();
  }
}

function filesFor(language: TileLanguage): WordFile[] {
  return setting('scrabble.wordFiles').filter((file) => tileLanguage(file.language ?? 'en') === language);
}

/** A URI, an absolute path, or a path in the first workspace folder. */
function resolve(path: string): vscode.Uri {
  if (/^[a-z][\w+.-]+:\//i.test(path)) return vscode.Uri.parse(path);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && !/^([/\\]|\w:)/.test(path) ? vscode.Uri.joinPath(folder, path) : vscode.Uri.file(path);
}
