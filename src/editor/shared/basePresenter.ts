import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import type { Presenter, Show } from '../../panel/presenter';
import type { MessageOf, ViewKind } from '../../panel/protocol';
import type { NoticeFix } from '../../panel/protocol/viewParts';
import type { Services } from '../services';
import { Debouncer } from './debouncer';
import { changedMeanwhile, editDocument } from './editing';
import { FollowedDocument } from './following';

/**
 * What all presenters share. It follows the document, draws only the latest result, and handles the page's messages one
 * at a time, so that each sees what the one before it wrote.
 */
export abstract class BasePresenter<
  Kind extends ViewKind,
  Result,
  Document extends vscode.TextDocument | undefined = vscode.TextDocument,
> implements Presenter<Kind> {
  private readonly debouncer = new Debouncer(() => this.update());
  protected readonly subscriptions: { dispose(): unknown }[] = [this.debouncer];
  private readonly followed?: FollowedDocument;
  private readonly disposal = new AbortController();
  /** Aborted when something else takes the panel. */
  protected readonly lifetime = this.disposal.signal;
  private computing = new AbortController();
  private queue: Promise<unknown> = Promise.resolve();
  private lastFix?: { key: string; document: Document };

  constructor(
    protected readonly services: Services,
    protected readonly show: Show<Kind>,
    document: Document,
  ) {
    if (!document) return;
    this.followed = new FollowedDocument(
      document,
      (edits) => {
        this.onEdited?.(edits);
        this.requestUpdate();
      },
      (earlier) => this.onSavedAs?.(earlier),
    );
    this.subscriptions.push(this.followed);
  }

  get document(): Document {
    return this.followed?.document as Document;
  }

  /** Works out the view, and draws it unless it is out of date by then. */
  async update(): Promise<Result> {
    this.debouncer.cancel();
    this.computing.abort();
    const { signal } = this.lifetime.aborted ? this.computing : (this.computing = new AbortController());
    const result = await this.compute(signal);
    if (!signal.aborted) this.draw(result);
    return result;
  }

  async receive(message: MessageOf<Kind>): Promise<void> {
    await this.enqueue(() => this.handle(message)).catch((error: unknown) => {
      // A control must not go on showing a value that was refused.
      this.requestUpdate(0);
      throw error;
    });
  }

  applyFix(fix: NoticeFix): Promise<void> {
    // Read before the document may be opened again, which starts its versions anew.
    const { document } = this;
    const key = JSON.stringify(fix);
    return this.enqueue(async () => {
      // A second click on a button that has not been redrawn yet.
      if (key === this.lastFix?.key && this.document === this.lastFix.document) return;
      if (document?.uri.toString() !== fix.uri) throw changedMeanwhile(vscode.Uri.parse(fix.uri));
      await editDocument(this.services.panel, { document, version: fix.version }, fix.edits);
      this.lastFix = { key, document: this.document };
    });
  }

  exportable(): Promise<Exportable | undefined> {
    return this.enqueue(() => this.toExportable?.());
  }

  dispose(): void {
    this.disposal.abort();
    this.computing.abort();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** May take long. `signal` is aborted as soon as its result would be out of date. */
  protected abstract compute(signal: AbortSignal): Promise<Result>;

  /** Calls `show`. The document is as `compute` saw it. */
  protected abstract draw(result: Result): void;

  /** Later messages wait for it, so work that they should cancel belongs in `compute`. */
  protected abstract handle(message: MessageOf<Kind>): unknown;

  protected toExportable?(): Exportable | Promise<Exportable>;

  protected onEdited?(edits: readonly vscode.TextDocumentContentChangeEvent[]): void;

  protected onSavedAs?(earlier: vscode.TextDocument): unknown;

  /** Drops the result that is being worked out, and updates after `delayMs`, or by default after a pause in typing. */
  protected requestUpdate(delayMs?: number): void {
    this.computing.abort();
    this.debouncer.request(delayMs);
  }

  private enqueue<T>(action: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(() => this.followed?.reopen()).then(action);
    this.queue = Promise.allSettled([done]);
    return done;
  }
}
