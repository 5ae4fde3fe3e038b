import * as vscode from 'vscode';
import { panelHtml } from './html';
import {
  STATE_VERSION,
  type HostMessage,
  type PanelMessage,
  type SavedState,
  type Source,
  type View,
} from './protocol';

const VIEW_TYPE = 'wordlane.panel';
const WELCOME: HostMessage = { view: { kind: 'welcome' } };

/** Keeps one thing up to date in the panel, until something else is shown or the panel is closed. */
export interface Presenter extends vscode.Disposable {
  /** The document that is shown, if any. */
  readonly document?: vscode.TextDocument;
  receive(message: PanelMessage): unknown;
}

/** How a presenter draws. Calls that come after it was replaced are ignored. */
export type Show = (view: View, source: Source) => void;

type Restorer<S> = (source: S) => Promise<unknown>;

/** The one panel beside the editor. */
export class Panel implements vscode.Disposable {
  private webviewPanel?: vscode.WebviewPanel;
  private current?: { presenter?: Presenter };
  private latest = WELCOME;
  private readonly restorers = new Map<Source['kind'], Restorer<never>>();
  private readonly serializer: vscode.Disposable;

  constructor(private readonly extensionUri: vscode.Uri) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (webviewPanel, state: Partial<SavedState> | undefined) =>
        this.restore(webviewPanel, state),
    });
  }

  get presenter(): Presenter | undefined {
    return this.current?.presenter;
  }

  get hasFocus(): boolean {
    return this.webviewPanel?.active ?? false;
  }

  /** Hands the panel to a new presenter. */
  present<P extends Presenter>(create: (show: Show) => P): P {
    this.release();
    const turn: { presenter?: Presenter } = {};
    this.current = turn;
    const presenter = create((view, source) => {
      if (this.current === turn) this.send({ view, source });
    });
    turn.presenter = presenter;
    return presenter;
  }

  /** Opens the panel or brings it forward, and leaves the focus where it is. */
  reveal(): void {
    const viewColumn = vscode.ViewColumn.Beside;
    if (!this.webviewPanel)
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Wordlane', { viewColumn, preserveFocus: true }));
    else if (!this.webviewPanel.visible) {
      const coversEditor = this.webviewPanel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      this.webviewPanel.reveal(coversEditor ? viewColumn : this.webviewPanel.viewColumn, true);
    }
  }

  /** A column for a document in which it does not cover the panel. */
  get editorColumn(): vscode.ViewColumn {
    const columns = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all].map(
      ({ viewColumn }) => viewColumn,
    );
    return columns.find((column) => column !== this.webviewPanel?.viewColumn) ?? vscode.ViewColumn.Beside;
  }

  /** Says how to bring back one kind of source after the window is reloaded. */
  onRestore<K extends Source['kind']>(kind: K, restorer: Restorer<Extract<Source, { kind: K }>>): vscode.Disposable {
    this.restorers.set(kind, restorer);
    return new vscode.Disposable(() => this.restorers.delete(kind));
  }

  /** Leaves the panel itself open, so that VS Code restores it with the window. */
  dispose(): void {
    this.release();
    this.serializer.dispose();
  }

  private adopt(webviewPanel: vscode.WebviewPanel): void {
    const { webview } = webviewPanel;
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    this.webviewPanel = webviewPanel;
    webviewPanel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    webview.options = { enableScripts: true, localResourceRoots: [dist] };
    webview.html = panelHtml(webview, dist);
    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: PanelMessage) => this.receive(message)),
      webviewPanel.onDidDispose(() => {
        listeners.dispose();
        this.release();
        this.webviewPanel = undefined;
        this.latest = WELCOME;
      }),
    );
  }

  private async restore(webviewPanel: vscode.WebviewPanel, state: Partial<SavedState> | undefined): Promise<void> {
    // A restored tab is woken only when it is first looked at, and a command may have opened a panel before that.
    if (this.webviewPanel) {
      webviewPanel.dispose();
      this.reveal();
      return;
    }
    this.adopt(webviewPanel);
    const source = state?.version === STATE_VERSION ? state.source : undefined;
    // Where the document is gone, the welcome page stays.
    if (source)
      await this.restorers
        .get(source.kind)?.(source as never)
        .catch(() => undefined);
  }

  private receive(message: PanelMessage): unknown {
    switch (message.type) {
      case 'ready':
        // The page is made anew each time the panel is shown.
        return this.webviewPanel?.webview.postMessage(this.latest);
      case 'sample':
        return vscode.commands.executeCommand('wordlane.openSample', message.game);
      default:
        return this.presenter?.receive(message);
    }
  }

  private send(message: HostMessage): void {
    this.latest = message;
    void this.webviewPanel?.webview.postMessage(message);
  }

  private release(): void {
    const presenter = this.presenter;
    this.current = undefined;
    presenter?.dispose();
  }
}
