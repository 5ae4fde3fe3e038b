import * as vscode from 'vscode';
import { readBook } from '../../engines/puzzles';
import { looksLikeList, MAX_GUESSED_LENGTH } from '../../engines/wordList';
import { perDocument } from '../shared/documentCache';
import { fileName, readText, textWithin, wholeRange } from '../shared/documents';
import { puzzleDefaults, setting } from '../shared/settings';

export const LIST_LANGUAGE = 'wordlane-list';
/** The languages in which a document can be a word list. */
export const LIST_SELECTOR = [LIST_LANGUAGE, 'plaintext', 'markdown', 'csv', 'tsv'];

/** By URI: the language that a document had when a puzzle was made from it, or false for “this is no word list”. */
type ListDecisions = Record<string, string | false | undefined>;
const CHOICES_KEY = 'wordLists.v1';

export const bookOf = perDocument((document) => readBook(readText(document), puzzleDefaults(document)));

const isPlainlyList = perDocument((document) => {
  const text = textWithin(document, wholeRange(document), MAX_GUESSED_LENGTH);
  return text !== undefined && looksLikeList(fileName(document.uri), text);
});

/** Decides which documents are word lists. */
export class WordLists implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the user has made a document a word list, or undone that. */
  readonly onDidChange = this.changed.event;
  private readonly generatedFrom = new WeakSet<vscode.TextDocument>();
  /** An untitled document's name is soon another's, so it is not stored. */
  private readonly untitledChoices = new WeakMap<vscode.TextDocument, string | false>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidRenameFiles(({ files }) =>
      files.forEach(({ oldUri, newUri }) => void this.move(oldUri, newUri)),
    ),
    vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => void this.move(uri, undefined))),
  );

  constructor(private readonly state: vscode.Memento) {}

  has(document: vscode.TextDocument): boolean {
    if (this.isDeclared(document)) return true;
    return (
      document.languageId === 'plaintext' &&
      this.choiceFor(document) !== false &&
      setting('lists.detect', document) &&
      isPlainlyList(document)
    );
  }

  /** Whether it is a list by its language or by the user's word, and not by a guess. */
  isDeclared(document: vscode.TextDocument): boolean {
    if (document.languageId === LIST_LANGUAGE) return true;
    const choice = this.choiceFor(document);
    if (!LIST_SELECTOR.includes(document.languageId) || choice === false) return false;
    return (
      choice === document.languageId || setting('lists.globs', document).some((glob) => matchesGlob(glob, document))
    );
  }

  /** Whether Generate Word Search has been run on it since it was opened. */
  wasGeneratedFrom(document: vscode.TextDocument): boolean {
    return this.generatedFrom.has(document);
  }

  async remember(document: vscode.TextDocument): Promise<void> {
    this.generatedFrom.add(document);
    if (document.languageId !== LIST_LANGUAGE && LIST_SELECTOR.includes(document.languageId))
      await this.choose(document, document.languageId);
    this.changed.fire();
  }

  async forget(document: vscode.TextDocument): Promise<void> {
    await this.choose(document, false);
    this.changed.fire();
  }

  dispose(): void {
    vscode.Disposable.from(this.listeners, this.changed).dispose();
  }

  private get choices(): ListDecisions {
    return this.state.get<ListDecisions>(CHOICES_KEY, {});
  }

  private choiceFor(document: vscode.TextDocument): ListDecisions[string] {
    return document.isUntitled ? this.untitledChoices.get(document) : this.choices[document.uri.toString()];
  }

  private async choose(document: vscode.TextDocument, choice: string | false): Promise<void> {
    if (document.isUntitled) this.untitledChoices.set(document, choice);
    else await this.state.update(CHOICES_KEY, { ...this.choices, [document.uri.toString()]: choice });
  }

  /** Carries the choices for a file, or for all in a folder, to its new name. */
  private async move(from: vscode.Uri, to: vscode.Uri | undefined): Promise<void> {
    const old = from.toString();
    const isMoved = (key: string): boolean => key === old || key.startsWith(`${old}/`);
    if (!Object.keys(this.choices).some(isMoved)) return;
    const entries = Object.entries(this.choices).flatMap(([key, choice]) =>
      !isMoved(key) ? [[key, choice]] : to ? [[to.toString() + key.slice(old.length), choice]] : [],
    );
    await this.state.update(CHOICES_KEY, Object.fromEntries(entries));
    this.changed.fire();
  }
}

/** A glob that does not start at the root may match in any folder, as in `.gitignore`. */
function matchesGlob(glob: string, document: vscode.TextDocument): boolean {
  return vscode.languages.match({ pattern: /^(\/|\*\*|\w:)/.test(glob) ? glob : `**/${glob}` }, document) > 0;
}
