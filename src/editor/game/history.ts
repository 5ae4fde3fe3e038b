import type * as vscode from 'vscode';
import { editBetween } from '../../app/game/recordEditor';
import { phrase, type Edit, type Phrase } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { editDocument, revisionOf, type Revision } from '../shared/editing';

const MAX_STEPS = 200;

interface Step {
  from: string;
  to: string;
}

/**
 * The edits that a board has made, to undo and redo from there. The editor's own Undo needs the focus in the text, where
 * the next keys would then land.
 */
export class EditHistory {
  /** The next step each way is last. */
  private readonly steps: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] };

  constructor(private readonly panel: Panel) {}

  async edit(revision: Revision, edits: readonly Edit[]): Promise<void> {
    const to = revision.document.getText();
    const from = (await editDocument(this.panel, revision, edits)).document.getText();
    if (from === to) return;
    this.steps.undo = [...this.steps.undo.slice(1 - MAX_STEPS), { from, to }];
    this.steps.redo = [];
  }

  /** Returns why nothing was done, if so. */
  async step(direction: 'undo' | 'redo', document: vscode.TextDocument): Promise<Phrase | undefined> {
    const step = this.steps[direction].at(-1);
    if (step?.from !== document.getText())
      return direction === 'undo' ? phrase('Nothing that was done on the board is left to undo.') : undefined;
    await editDocument(this.panel, revisionOf(document), [editBetween(step.from, step.to)]);
    this.steps[direction].pop();
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ from: step.to, to: step.from });
    return undefined;
  }
}
