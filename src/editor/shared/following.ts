import * as vscode from 'vscode';
import { guard } from './commands';
import { afterRename, isSameUri, openDocument, readText, reopened, urisInTabs } from './documents';
import { onDidChangeSettings } from './settings';

/** Stays with a document while it is edited, closed and opened again, renamed, or saved under a new name. */
export class FollowedDocument implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  /** VS Code has no event for Save As. It fills another document with this one's text, saves that, and swaps the tabs. */
  private copy?: { document: vscode.TextDocument; isSaved: boolean };

  /**
   * `onChange` is also called, with no edits, when anything else happens that may change the result. Before that,
   * `onSavedAs` is given the document that was left behind.
   */
  constructor(
    public document: vscode.TextDocument,
    private readonly onChange: (edits: readonly vscode.TextDocumentContentChangeEvent[]) => void,
    private readonly onSavedAs: (earlier: vscode.TextDocument) => unknown,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onDidChangeTextDocument(({ document: changed, contentChanges }) => {
        if (contentChanges.length === 0) return;
        if (changed === this.document) {
          this.copy = undefined;
          onChange(contentChanges);
        } else {
          this.noteCopy(changed);
        }
      }),
      vscode.workspace.onDidOpenTextDocument((opened) => {
        // A new untitled document takes the name of a closed one, and has nothing to do with it.
        if (isSameUri(opened.uri, this.document.uri) && (!opened.isUntitled || opened === this.document))
          this.switchTo(opened);
        else this.noteCopy(opened);
      }),
      vscode.workspace.onDidSaveTextDocument((saved) => {
        if (saved === this.copy?.document) this.copy.isSaved = true;
        this.followCopy();
      }),
      vscode.window.tabGroups.onDidChangeTabs(() => this.followCopy()),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        const own = this.document.uri.toString();
        const renamed = files.map(({ oldUri, newUri }) => afterRename(own, oldUri, newUri)).find(Boolean);
        if (renamed) void guard(async () => this.switchTo(await openDocument(vscode.Uri.parse(renamed))));
      }),
      onDidChangeSettings(() => onChange([])),
    );
  }

  /** Opens the document again if VS Code has closed it. If its file is gone, the last text stays in use. */
  async reopen(): Promise<void> {
    if (this.document.isClosed) this.document = await reopened(this.document).catch(() => this.document);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private switchTo(other: vscode.TextDocument): void {
    this.document = other;
    this.copy = undefined;
    this.onChange([]);
  }

  private noteCopy(other: vscode.TextDocument): void {
    if (other.isUntitled || other.lineCount !== this.document.lineCount || this.document.isClosed) return;
    const [theirs, own] = [other, this.document].map((document) => readText(document).replaceAll('\r', ''));
    if (theirs === own) this.copy = { document: other, isSaved: false };
  }

  /** An untitled document is emptied right after it is saved, so there is no waiting for its tab to go. */
  private followCopy(): void {
    const { document: earlier, copy } = this;
    if (!copy?.isSaved || (!earlier.isUntitled && urisInTabs().has(earlier.uri.toString()))) return;
    this.document = copy.document;
    void guard(() => this.onSavedAs(earlier));
    this.switchTo(copy.document);
  }
}
