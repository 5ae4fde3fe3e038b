import * as vscode from 'vscode';
import type { Host } from '../../app/host';
import { BUNDLED_LEXICONS, getOrCreate, type LexiconSource } from '../../app/lexicons';
import { TILE_LANGUAGES, type TileLanguage } from '../../engines/common';
import type { GraphLexicon, Speller } from '../../engines/lexicon';
import { afterRename, fileName } from '../shared/documents';
import { changeSetting, onDidChangeSettings } from '../shared/settings';
import { wordFilesFor } from './wordFiles';
import type * as Sources from './wordSources';

const reader = (): Promise<typeof Sources> => import('./wordSources');

interface Words {
  lexicon: GraphLexicon;
  speller(): Promise<Speller>;
}

/** Loads each language's words on first use. What cannot be loaded is reported once and left out. */
export class Lexicons implements LexiconSource, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly combined = new Map<TileLanguage, Promise<Words | undefined>>();
  /** By file. They outlive a change to the user's own words, as a large file takes a moment to pack. */
  private readonly sources = new Map<string, Promise<Sources.WordSource | undefined>>();
  private watchers: vscode.Disposable[] = [];
  private readonly listener = onDidChangeSettings((event) => {
    if (event.affectsConfiguration('wordlane.scrabble.wordFiles')) this.reload();
    else if (event.affectsConfiguration('wordlane.scrabble.myWords')) this.recombine();
  });

  constructor(private readonly host: Host) {}

  /** The languages that have a lexicon, bundled or of the user's. */
  get languages(): TileLanguage[] {
    return TILE_LANGUAGES.filter((each) => BUNDLED_LEXICONS.includes(each) || wordFilesFor(each).length > 0);
  }

  async get(language: TileLanguage): Promise<GraphLexicon | undefined> {
    return (await this.words(language))?.lexicon;
  }

  async speller(language: TileLanguage): Promise<Speller | undefined> {
    return (await this.words(language))?.speller();
  }

  async addMyWord(language: TileLanguage, word: string): Promise<void> {
    await changeSetting('scrabble.myWords', (mine) => ({
      ...mine,
      [language]: [...new Set([mine?.[language] ?? [], word].flat())],
    }));
  }

  dispose(): void {
    vscode.Disposable.from(this.listener, this.changed, ...this.watchers).dispose();
  }

  private words(language: TileLanguage): Promise<Words | undefined> {
    return getOrCreate(this.combined, language, () => this.combine(language));
  }

  private async combine(language: TileLanguage): Promise<Words | undefined> {
    const { lexiconOf, ownWords, readBundled, readWordFile, spellerOf } = await reader();
    const files = wordFilesFor(language);
    const [bundled, ...fromFiles] = await Promise.all([
      BUNDLED_LEXICONS.includes(language)
        ? getOrCreate(this.sources, language, () => readBundled(this.host, language))
        : undefined,
      ...files.map(({ path }) =>
        getOrCreate(this.sources, `${language} ${path}`, () => readWordFile(path, language, (uri) => this.watch(uri))),
      ),
    ]);
    const isReplaced = files.some(({ replace }) => replace);
    const read = [isReplaced ? undefined : bundled, ...fromFiles].filter((source) => source !== undefined);
    if (read.length === 0) return undefined;

    // Words that are replaced still tell which words are everyday ones, which are names, and how they are printed.
    const sources = [...read, ownWords(language)];
    const lexicon = lexiconOf(sources, language, bundled?.everyday);
    let speller: Promise<Speller> | undefined;
    return { lexicon, speller: () => (speller ??= spellerOf(sources, lexicon, isReplaced ? bundled : undefined)) };
  }

  private watch(uri: vscode.Uri): void {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), fileName(uri)),
    );
    const reload = (): void => this.reload();
    // A watcher says nothing when a folder above its file goes.
    const isAbove = (folder: vscode.Uri): boolean => afterRename(uri.toString(), folder, folder) !== undefined;
    this.watchers.push(
      watcher,
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(reload)),
      vscode.workspace.onDidDeleteFiles(({ files }) => files.some(isAbove) && reload()),
      vscode.workspace.onDidRenameFiles(({ files }) => files.some(({ oldUri }) => isAbove(oldUri)) && reload()),
    );
  }

  private reload(): void {
    vscode.Disposable.from(...this.watchers).dispose();
    this.watchers = [];
    this.sources.clear();
    this.recombine();
  }

  private recombine(): void {
    this.combined.clear();
    this.changed.fire();
  }
}
