import type * as vscode from 'vscode';
import type { Show } from '../../panel/presenter';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { PuzzleState } from './state';

/** A presenter of a word list, which it shows with the options that the panel's controls have changed. */
export abstract class ListPresenter<Kind extends 'puzzle' | 'pages', Result> extends BasePresenter<Kind, Result> {
  readonly state: PuzzleState;

  constructor(services: Services, show: Show<Kind>, document: vscode.TextDocument, puzzleIndex: number) {
    super(services, show, document);
    this.state = new PuzzleState(this, services.unsavedOptions, puzzleIndex);
  }

  protected override onSavedAs(earlier: vscode.TextDocument): Promise<void> {
    this.state.takeOverFrom(earlier);
    return this.services.lists.remember(this.document);
  }
}
