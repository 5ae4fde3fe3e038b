import * as vscode from 'vscode';
import type { Host } from '../../app/host';
import { BUNDLED_LEXICONS, usualLexicon, type ChosenLexicon, type LexiconSource } from '../../app/lexicons';
import type { WordFileSource, WordSource } from '../../app/wordSources';
import { getOrCreate, TILE_LANGUAGES, type TileLanguage } from '../../engines/common';
import type { GraphLexicon, Speller } from '../../engines/lexicon';
import { warn } from '../shared/commands';
import { afterRename, fileName } from '../shared/documents';
import { t } from '../shared/l10n';
import { changeSetting, onDidChangeSettings } from '../shared/settings';
import { listName, wordFilesFor } from './wordFiles';
import type * as Sources from './wordSources';

const reader = (): Promise<typeof Sources> => import('./wordSources');

export interface Words {
  lexicon: GraphLexicon;
  /** Whether the bundled words are among them. */
  hasBundled: boolean;
  /** The names of the user's files that are among them. */
  lists: string[];
  speller(): Promise<Speller>;
}

/** Loads each language's words on first use. What cannot be loaded is reported once and left out. */
export class Lexicons implements LexiconSource, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly combined = new Map<TileLanguage, Promise<Words | undefined>>();
  private readonly bundled = new Map<TileLanguage, Promise<WordSource | undefined>>();
  /** By language and path. They outlive a change to the user's own words, as a large file takes a moment to pack. */
  private readonly files = new Map<string, Promise<WordFileSource | undefined>>();
  /** The same files, each as a lexicon by itself. */
  private readonly alone = new Map<string, Promise<GraphLexicon | undefined>>();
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

  async choose(language: TileLanguage, name?: string): Promise<ChosenLexicon> {
    for (const file of name ? (await reader()).wordFilesNamed(name, language) : []) {
      const { path } = file;
      const lexicon = await getOrCreate(this.alone, `${language} ${path}`, () => this.readAlone(path, language));
      if (lexicon) return { lexicon, name: listName(file) };
    }
    return usualLexicon(await this.get(language), name);
  }

  /** Asks the user for the file of a list that a record names. `onDidChange` fires once it is entered. */
  async chooseFile(name: string, language: TileLanguage): Promise<void> {
    // The same file may be chosen again after it was mended, which changes no setting.
    if (await (await reader()).chooseWordFile(name, language)) this.reload();
  }

  words(language: TileLanguage): Promise<Words | undefined> {
    return getOrCreate(this.combined, language, () => this.combine(language));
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

  private async combine(language: TileLanguage): Promise<Words | undefined> {
    const { lexiconOf, ownWords, spellerOf } = await reader();
    const files = wordFilesFor(language);
    const [bundled, ...fromFiles] = await Promise.all([
      this.readBundled(language),
      ...files.map(({ path }) => this.readFile(path, language)),
    ]);
    const isReplaced = files.some(({ replace }) => replace);
    const read = [isReplaced ? undefined : bundled, ...fromFiles].filter((source) => source !== undefined);
    if (read.length === 0) return undefined;

    // Words that are replaced still tell which words are everyday ones, which are names, and how they are printed.
    const sources = [...read, ownWords(language)];
    const lexicon = lexiconOf(sources, language, bundled?.everyday);
    const makeSpeller = async (): Promise<Speller> =>
      spellerOf(sources, lexicon, isReplaced ? await bundled?.spellings() : undefined);
    let speller: Promise<Speller> | undefined;
    return {
      lexicon,
      hasBundled: bundled !== undefined && !isReplaced,
      lists: files.filter((_, index) => fromFiles[index]).map(listName),
      speller: () => (speller ??= makeSpeller()),
    };
  }

  private async readAlone(path: string, language: TileLanguage): Promise<GraphLexicon | undefined> {
    const [source, bundled] = await Promise.all([this.readFile(path, language), this.readBundled(language)]);
    if (source?.isEmpty) warn(t('“{0}” has no word that the tiles can lay.', path));
    return source && !source.isEmpty ? (await reader()).lexiconOf([source], language, bundled?.everyday) : undefined;
  }

  private readBundled(language: TileLanguage): Promise<WordSource | undefined> {
    return getOrCreate(this.bundled, language, async () =>
      BUNDLED_LEXICONS.includes(language) ? (await reader()).readBundled(this.host, language) : undefined,
    );
  }

  private readFile(path: string, language: TileLanguage): Promise<WordFileSource | undefined> {
    return getOrCreate(this.files, `${language} ${path}`, async () =>
      (await reader()).readWordFile(this.host, path, language, (uri) => this.watch(uri)),
    );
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
    for (const loaded of [this.bundled, this.files, this.alone]) loaded.clear();
    this.recombine();
  }

  private recombine(): void {
    this.combined.clear();
    this.changed.fire();
  }
}
