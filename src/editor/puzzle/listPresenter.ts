import type * as vscode from 'vscode';
import type { PuzzleControl } from '../../engines/common';
import type { Show } from '../../panel/presenter';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { withProgress } from '../shared/progress';
import { PuzzleState } from './state';

const BUSY_DELAY_MS = 250;

/** A presenter of a word list, which it shows with the options that the panel's controls have changed. */
export abstract class ListPresenter<Kind extends 'puzzle' | 'pages', Result> extends BasePresenter<Kind, Result> {
  readonly state: PuzzleState;

  constructor(services: Services, show: Show<Kind>, document: vscode.TextDocument) {
    super(services, show, document);
    this.state = new PuzzleState(this, services.unsavedOptions);
  }

  /** Runs work with its progress. If that takes a while, it calls `drawBusy`. */
  protected whileBusy<T>(title: string, signal: AbortSignal, work: (control: PuzzleControl) => Promise<T>): Promise<T> {
    const timer = setTimeout(() => signal.aborted || this.drawBusy(), BUSY_DELAY_MS);
    return withProgress(title, signal, work).finally(() => clearTimeout(timer));
  }

  protected abstract drawBusy(): void;

  protected override onSavedAs(earlier: vscode.TextDocument): Promise<void> {
    this.state.takeOverFrom(earlier);
    return this.services.lists.remember(this.document);
  }
}
