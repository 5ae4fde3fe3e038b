import * as vscode from 'vscode';
import { looksLikeList, MAX_GUESSED_LENGTH } from '../../engines/wordList';
import { perDocument } from '../shared/documentCache';
import { fileName, textWithin, wholeRange } from '../shared/documents';
import { FileMemory } from '../shared/fileMemory';
import { LIST_LANGUAGE, LIST_SELECTOR } from '../shared/languages';
import { setting } from '../shared/settings';

/** The language that a document had when a puzzle was made from it, or false for “this is no word list”. */
type Decision = string | false;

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
  private readonly decisions: FileMemory<Decision>;

  constructor(state: vscode.Memento) {
    this.decisions = new FileMemory(state, 'wordLists.v1', () => this.changed.fire());
  }

  has(document: vscode.TextDocument): boolean {
    if (this.isDeclared(document)) return true;
    return (
      document.languageId === 'plaintext' &&
      this.decisions.get(document) !== false &&
      setting('lists.detect', document) &&
      isPlainlyList(document)
    );
  }

  /** Whether it is a list by its language or by the user's word, and not by a guess. */
  isDeclared(document: vscode.TextDocument): boolean {
    if (document.languageId === LIST_LANGUAGE) return true;
    const decision = this.decisions.get(document);
    if (!LIST_SELECTOR.includes(document.languageId) || decision === false) return false;
    return (
      decision === document.languageId || setting('lists.globs', document).some((glob) => matchesGlob(glob, document))
    );
  }

  /** Whether Generate Word Search has been run on it since it was opened. */
  wasGeneratedFrom(document: vscode.TextDocument): boolean {
    return this.generatedFrom.has(document);
  }

  async remember(document: vscode.TextDocument): Promise<void> {
    this.generatedFrom.add(document);
    if (document.languageId !== LIST_LANGUAGE && LIST_SELECTOR.includes(document.languageId))
      await this.decisions.set(document, document.languageId);
    this.changed.fire();
  }

  async forget(document: vscode.TextDocument): Promise<void> {
    await this.decisions.set(document, false);
    this.changed.fire();
  }

  dispose(): void {
    vscode.Disposable.from(this.decisions, this.changed).dispose();
  }
}

/** A glob that does not start at the root may match in any folder, as in `.gitignore`. */
function matchesGlob(glob: string, document: vscode.TextDocument): boolean {
  return vscode.languages.match({ pattern: /^(\/|\*\*|\w:)/.test(glob) ? glob : `**/${glob}` }, document) > 0;
}
