import * as vscode from 'vscode';
import type { Problem } from '../../engines/common';
import { Debouncer } from './debouncer';
import { DeletedDocuments } from './deletedDocuments';
import { documentsInTabs } from './documents';
import { logError } from './log';
import { onDidChangeSettings } from './settings';

/** Returns an empty list, quickly, for a document of another kind. */
export type Checker = (document: vscode.TextDocument) => readonly Problem[] | Promise<readonly Problem[]>;

/** Keeps the squiggles of every document that has a tab up to date, and removes all others. */
export class Diagnostics implements vscode.Disposable {
  /** Made for the first squiggle, which most windows never get. */
  private collection?: vscode.DiagnosticCollection;
  private readonly checkers = new Set<Checker>();
  /** The documents in tabs, each with a token for its latest check, or with none when it has been edited since. */
  private readonly checked = new Map<vscode.TextDocument, object | undefined>();
  private readonly deleted = new DeletedDocuments(() => this.refresh());
  private readonly update = new Debouncer(() => this.checkTabs());
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // Output channels change all the time, and must not hold up the documents that have a tab.
      if (contentChanges.length === 0 || !this.checked.has(document)) return;
      this.checked.set(document, undefined);
      this.update.request();
    }),
    vscode.workspace.onDidOpenTextDocument(() => this.update.request(0)),
    vscode.workspace.onDidCloseTextDocument((document) => {
      this.checked.delete(document);
      this.collection?.delete(document.uri);
    }),
    vscode.window.tabGroups.onDidChangeTabs(() => this.update.request(0)),
    onDidChangeSettings(() => this.refresh()),
  );

  add(checker: Checker): vscode.Disposable {
    this.checkers.add(checker);
    this.refresh();
    return new vscode.Disposable(() => this.checkers.delete(checker));
  }

  /** Checks again, after something other than the text has changed. */
  refresh(): void {
    this.checked.clear();
    this.update.request(0);
  }

  async problemsOf(document: vscode.TextDocument): Promise<Problem[]> {
    return (await Promise.all(Array.from(this.checkers, async (checker) => checker(document)))).flat();
  }

  dispose(): void {
    vscode.Disposable.from(this.listeners, this.deleted, this.update).dispose();
    this.collection?.dispose();
    this.checked.clear();
  }

  private checkTabs(): void {
    const open = documentsInTabs();
    const uris = new Set(open.map(({ uri }) => uri.toString()));
    for (const [uri] of [...(this.collection ?? [])]) if (!uris.has(uri.toString())) this.collection?.delete(uri);
    for (const document of this.checked.keys()) if (!open.includes(document)) this.checked.delete(document);
    for (const document of open) if (!this.checked.get(document)) this.check(document).catch(logError);
  }

  private async check(document: vscode.TextDocument): Promise<void> {
    const token = {};
    this.checked.set(document, token);
    const problems = this.deleted.has(document) ? [] : await this.problemsOf(document);
    const converter = problems.length > 0 && (await import('./toDiagnostic'));
    if (this.checked.get(document) !== token) return;
    if (converter) {
      this.deleted.startWatching();
      this.collection ??= vscode.languages.createDiagnosticCollection('wordlane');
      this.collection.set(document.uri, converter.toDiagnostics(document, problems));
    } else if (this.collection?.has(document.uri)) {
      this.collection.delete(document.uri);
    }
  }
}
