import * as vscode from 'vscode';

/** Knows the documents whose file is gone. Their tabs stay open when something other than the explorer deleted it. */
export class DeletedDocuments implements vscode.Disposable {
  /** The version at which each was deleted. Whoever edits such a document again means to keep it. */
  private readonly versions = new WeakMap<vscode.TextDocument, number>();
  private watching?: vscode.Disposable;

  constructor(private readonly onChange: () => void) {}

  has(document: vscode.TextDocument): boolean {
    return this.versions.get(document) === document.version;
  }

  /** Until this is called, no file event costs anything. */
  startWatching(): void {
    if (this.watching) return;
    const watcher = vscode.workspace.createFileSystemWatcher('**', false, true, false);
    this.watching = vscode.Disposable.from(
      watcher,
      watcher.onDidDelete((uri) => this.mark(uri, true)),
      watcher.onDidCreate((uri) => this.mark(uri, false)),
    );
  }

  dispose(): void {
    this.watching?.dispose();
  }

  private mark(fileOrFolder: vscode.Uri, isDeleted: boolean): void {
    const prefix = `${fileOrFolder.toString()}/`;
    for (const document of vscode.workspace.textDocuments) {
      if (!`${document.uri.toString()}/`.startsWith(prefix) || this.has(document) === isDeleted) continue;
      if (isDeleted) this.versions.set(document, document.version);
      else this.versions.delete(document);
      this.onChange();
    }
  }
}
