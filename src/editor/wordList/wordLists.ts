import * as vscode from 'vscode';
import { guard } from '../shared/commands';
import { DocumentStore } from '../shared/documentStore';
import { LIST_LANGUAGE, LIST_SELECTOR } from '../shared/languages';
import { setting } from '../shared/settings';

/** The language that a document had when a puzzle was made from it, or false for “this is no word list”. */
type Decision = string | false;

/** Decides which documents are word lists. */
export class WordLists implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when the user has made a document a word list or undone that, and once guessing has become possible. */
  readonly onDidChange = this.changed.event;
  private readonly generatedFrom = new WeakSet<vscode.TextDocument>();
  private readonly decisions: DocumentStore<Decision>;
  private isLikelyList?: (document: vscode.TextDocument) => boolean;
  private loading?: Promise<void>;

  constructor(state: vscode.Memento) {
    this.decisions = new DocumentStore(state, 'wordLists.v1', () => this.changed.fire());
  }

  has(document: vscode.TextDocument): boolean {
    if (this.isDeclared(document)) return true;
    return (
      document.languageId === 'plaintext' &&
      this.decisions.get(document) !== false &&
      setting('lists.detect', document) &&
      this.guess(document)
    );
  }

  /** Like `has`, for a command, which must not be refused only because the guess was not ready. */
  async includes(document: vscode.TextDocument): Promise<boolean> {
    if (!this.has(document)) await this.loading;
    return this.has(document);
  }

  /** Whether it is a list by its language or by the user's choice, and not by a guess. */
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

  /** The reader of lists is loaded when the first text file is asked about. Until it is there, none is a list. */
  private guess(document: vscode.TextDocument): boolean {
    this.loading ??= guard(async () => {
      this.isLikelyList = (await import('./guess')).isLikelyList;
      this.changed.fire();
    });
    return this.isLikelyList?.(document) ?? false;
  }
}

/** A glob that does not start at the root may match in any folder, as in `.gitignore`. */
function matchesGlob(glob: string, document: vscode.TextDocument): boolean {
  return vscode.languages.match({ pattern: /^(\/|\*\*|\w:)/.test(glob) ? glob : `**/${glob}` }, document) > 0;
}
