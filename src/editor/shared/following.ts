import * as vscode from 'vscode';
import { Refusal } from './commands';
import { isSameUri, openDocument } from './documents';
import { t } from './l10n';
import { onDidChangeSettings } from './settings';

/** Stays with a document while it is edited, closed and opened again, or renamed. */
export class FollowedDocument implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;

  /** `onChange` is also called, with no edits, when anything else happens that may change the result. */
  constructor(
    public document: vscode.TextDocument,
    onChange: (edits: readonly vscode.TextDocumentContentChangeEvent[]) => void,
  ) {
    const adopt = (other: vscode.TextDocument): void => {
      this.document = other;
      onChange([]);
    };
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document: changed, contentChanges }) => {
        if (changed === this.document && contentChanges.length > 0) onChange(contentChanges);
      }),
      vscode.workspace.onDidOpenTextDocument((opened) => {
        // A new untitled document takes the name of a closed one, and has nothing to do with it.
        if (isSameUri(opened.uri, this.document.uri) && (!opened.isUntitled || opened === this.document)) adopt(opened);
      }),
      vscode.workspace.onDidRenameFiles(async ({ files }) => {
        const renamed = files.find(({ oldUri }) => isSameUri(oldUri, this.document.uri));
        if (renamed) adopt(await vscode.workspace.openTextDocument(renamed.newUri));
      }),
      onDidChangeSettings(() => onChange([])),
    );
  }

  /** The document, opened again if VS Code has let go of it. Call this before an edit. */
  async current(): Promise<vscode.TextDocument> {
    if (this.document.isClosed && this.document.isUntitled) throw new Refusal(t('That document has been closed.'));
    if (this.document.isClosed) this.document = await openDocument(this.document.uri);
    return this.document;
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
