import * as vscode from 'vscode';
import { panelHtml } from './html';
import type { Presenter, Restorer, Show } from './presenter';
import type { HostMessage, PageMessage, PanelRequest, Shown, ViewKind, ViewMessage } from './protocol';
import type { PanelStorage, ReleasedPanelState, StoredView } from './storage';

const VIEW_TYPE = 'wordlane.panel';
const WELCOME: Shown = { kind: 'welcome', view: null };

/** Runs an action that nobody waits for, and sees that its failure is reported. */
type Guard = (action: () => unknown) => Promise<void>;

/** The one panel beside the editor. */
export class Panel implements vscode.Disposable {
  private webviewPanel?: vscode.WebviewPanel;
  /** It holds one presenter at most, under its kind. */
  private presenters: { [Kind in ViewKind]?: Presenter<Kind> } = {};
  private shown = WELCOME;
  private readonly restorers: { [Kind in ViewKind]?: Restorer<Kind> } = {};
  private readonly serializer: vscode.Disposable;
  private readonly requested = new vscode.EventEmitter<PanelRequest>();
  /** Fires for what any view may ask for, and is not its presenter's to do. */
  readonly onRequest = this.requested.event;

  constructor(
    private readonly extensionUri: vscode.Uri,
    readonly storage: PanelStorage,
    private readonly guard: Guard,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: (webviewPanel, state: ReleasedPanelState | undefined) =>
        guard(() => this.restore(webviewPanel, state)),
    });
  }

  get presenter(): Presenter | undefined {
    return Object.values(this.presenters).at(0);
  }

  get hasFocus(): boolean {
    return this.webviewPanel?.active ?? false;
  }

  /** A column for a document in which it does not cover the panel. */
  get editorColumn(): vscode.ViewColumn {
    const columns = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all].map(
      ({ viewColumn }) => viewColumn,
    );
    return columns.find((column) => column !== this.webviewPanel?.viewColumn) ?? vscode.ViewColumn.Beside;
  }

  /** Hands the panel to a new presenter. */
  present<Kind extends ViewKind, P extends Presenter<Kind>>(kind: Kind, create: (show: Show<Kind>) => P): P {
    const slot: { [Each in Kind]?: Presenter<Each> } = this.release();
    const presenter = create((view, source) => {
      if (slot !== this.presenters) return;
      this.send({ kind, view } as Shown);
      void this.guard(() => this.storage.saveView({ kind, source }));
    });
    slot[kind] = presenter;
    setViewContext(kind);
    return presenter;
  }

  /** Opens the panel or brings it forward, and leaves the focus where it is. */
  reveal(): void {
    if (!this.webviewPanel) {
      const viewColumn = vscode.ViewColumn.Beside;
      this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, 'Wordlane', { viewColumn, preserveFocus: true }));
      if (!this.presenter) void this.guard(() => this.storage.saveView(null));
    } else if (!this.webviewPanel.visible) {
      void this.guard(() => this.uncover());
    }
  }

  focus(): void {
    this.webviewPanel?.reveal(this.webviewPanel.viewColumn);
  }

  onRestore<Kind extends ViewKind>(kind: Kind, restorer: Restorer<Kind>): vscode.Disposable {
    const restorers: { [Each in Kind]?: Restorer<Each> } = this.restorers;
    restorers[kind] = restorer;
    return new vscode.Disposable(() => (restorers[kind] = undefined));
  }

  /** Leaves the panel itself open, so that VS Code restores it with the window. */
  dispose(): void {
    this.release();
    vscode.Disposable.from(this.serializer, this.requested).dispose();
  }

  /** A file that was opened over the panel goes to another column. If the panel went, each such file would add one. */
  private async uncover(): Promise<void> {
    const { editorColumn } = this;
    let column = this.webviewPanel?.viewColumn;
    if (column === vscode.window.activeTextEditor?.viewColumn) {
      if (editorColumn === vscode.ViewColumn.Beside) column = editorColumn;
      else
        await vscode.commands.executeCommand('moveActiveEditor', { to: 'position', by: 'group', value: editorColumn });
    }
    this.webviewPanel?.reveal(column, true);
  }

  private attach(webviewPanel: vscode.WebviewPanel): void {
    const { webview } = webviewPanel;
    const dist = vscode.Uri.joinPath(this.extensionUri, 'dist');
    this.webviewPanel = webviewPanel;
    webviewPanel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'icon.png');
    webview.options = { enableScripts: true, localResourceRoots: [dist] };
    webview.html = panelHtml(webview, dist);
    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: PageMessage) => this.guard(() => this.receive(message))),
      webviewPanel.onDidDispose(() => {
        listeners.dispose();
        this.release();
        this.webviewPanel = undefined;
        this.shown = WELCOME;
        setViewContext('welcome');
      }),
    );
  }

  private async restore(webviewPanel: vscode.WebviewPanel, state: ReleasedPanelState | undefined): Promise<void> {
    await this.storage.migrate(state);
    // A restored tab is woken only when it is first looked at, and a command may have opened a panel before that.
    if (this.webviewPanel) {
      webviewPanel.dispose();
      this.reveal();
      return;
    }
    this.attach(webviewPanel);
    if (this.storage.view) await this.restoreView(this.storage.view);
  }

  private async restoreView<Kind extends ViewKind>({ kind, source }: StoredView<Kind>): Promise<void> {
    await this.restorers[kind]?.(source);
  }

  private receive(message: PageMessage): unknown {
    switch (message.type) {
      case 'ready':
        // The page is made anew each time the panel is shown.
        return this.post({ shown: this.shown, namespaces: this.storage.namespaces });
      case 'remember':
        return this.storage.saveValue(message.namespace, message.key, message.value);
      case 'error':
        throw new Error(message.text);
      case 'view':
        return message.kind === 'welcome'
          ? vscode.commands.executeCommand('wordlane.openSample', message.message.sample)
          : this.deliver(message);
      case 'fix':
        return this.presenter?.applyFix(message.fix);
      default:
        this.requested.fire(message);
        return undefined;
    }
  }

  /** A message from a view that has just been replaced finds no presenter. */
  private deliver<Kind extends ViewKind>({ kind, message }: ViewMessage<Kind>): unknown {
    return this.presenters[kind]?.receive(message);
  }

  private send(shown: Shown): void {
    this.shown = shown;
    void this.post({ shown });
  }

  private async post(message: HostMessage): Promise<void> {
    await this.webviewPanel?.webview.postMessage(message);
  }

  private release(): Panel['presenters'] {
    const { presenter } = this;
    this.presenters = {};
    presenter?.dispose();
    return this.presenters;
  }
}

/** Lets the manifest show a command only with the views that it applies to. */
function setViewContext(kind: ViewKind): void {
  void vscode.commands.executeCommand('setContext', 'wordlane.view', kind);
}
