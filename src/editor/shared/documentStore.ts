import * as vscode from 'vscode';
import { afterRename, urisInTabs } from './documents';
import { logError } from './log';

/** A value for each document, kept in the workspace's state by URI. It moves with a renamed file, and goes with a deleted one. */
export class DocumentStore<Value> implements vscode.Disposable {
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidRenameFiles(({ files }) =>
      this.rekey((uri) => files.map(({ oldUri, newUri }) => afterRename(uri, oldUri, newUri)).find(Boolean) ?? uri),
    ),
    vscode.workspace.onDidDeleteFiles(({ files }) =>
      this.rekey((uri) => (files.some((file) => afterRename(uri, file, file)) ? undefined : uri)),
    ),
    // VS Code reuses the name of a closed untitled document.
    vscode.workspace.onDidCloseTextDocument((document) => {
      if (document.isUntitled && document.isClosed)
        this.rekey((uri) => (uri === document.uri.toString() ? undefined : uri));
    }),
  );

  constructor(
    private readonly state: vscode.Memento,
    private readonly key: string,
    private readonly onRekey?: () => void,
  ) {
    // No event is fired for untitled documents that are discarded when the window closes.
    this.rekey((uri) => (uri.startsWith('untitled:') && !urisInTabs().has(uri) ? undefined : uri));
  }

  get({ uri }: Pick<vscode.TextDocument, 'uri'>): Value | undefined {
    return this.values[uri.toString()];
  }

  async set(document: vscode.TextDocument, value: Value | undefined): Promise<void> {
    if (JSON.stringify(value) === JSON.stringify(this.get(document))) return;
    await this.state.update(this.key, { ...this.values, [document.uri.toString()]: value });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get values(): Record<string, Value | undefined> {
    return this.state.get(this.key, {});
  }

  /** Moves each value to another URI, or drops it. */
  private rekey(change: (uri: string) => string | undefined): void {
    const entries = Object.entries(this.values).map(([uri, value]) => ({ uri, now: change(uri), value }));
    if (entries.every(({ uri, now }) => uri === now)) return;
    const kept = entries.flatMap(({ now, value }) => (now ? [[now, value] as const] : []));
    this.state.update(this.key, Object.fromEntries(kept)).then(this.onRekey, logError);
  }
}
