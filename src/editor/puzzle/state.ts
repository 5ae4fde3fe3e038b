import type * as vscode from 'vscode';
import {
  changedBook,
  hasChanges,
  reconcile,
  valuesOf,
  withoutValues,
  withValues,
  type OptionValues,
  type UnsavedOptions,
} from '../../app/puzzles/unsavedOptions';
import type { PuzzleBook } from '../../engines/puzzles';
import { guard } from '../shared/commands';
import type { DocumentStore } from '../shared/documentStore';
import { bookOf, puzzleDefaults } from '../wordList/books';

/**
 * Which puzzle of a document is the current one, and what the controls have changed. Both stay with their puzzle
 * through edits, and are stored, so that the panel, the preview and an export have the same.
 */
export class PuzzleState {
  /** The puzzles as they were last seen, for as long as there is nothing to store. */
  private lastSeen: UnsavedOptions[] = [];
  /** What the controls said before each change, the latest last. Progress is kept by puzzle, so it returns with them. */
  private history: OptionValues[] = [];
  private page = 0;

  constructor(
    private readonly owner: { readonly document: vscode.TextDocument },
    private readonly store: DocumentStore<UnsavedOptions[]>,
  ) {}

  /** The puzzles as the panel has them. */
  read(): { book: PuzzleBook; page: number; changedPages: number[]; canUndo: boolean } {
    const { document } = this.owner;
    const unsaved = this.refresh();
    const book = changedBook(bookOf(document), puzzleDefaults(document), unsaved);
    return {
      book,
      page: this.page,
      changedPages: [...unsaved.keys()].filter((page) => hasChanges(unsaved[page])),
      canUndo: this.history.length > 0,
    };
  }

  turnTo(page: number): void {
    const unsaved = this.refresh();
    if (page !== this.page) this.forgetHistory();
    this.page = Math.min(page, unsaved.length - 1);
    this.save(unsaved);
  }

  change(values: OptionValues): void {
    this.step((unsaved) => withValues(unsaved, bookOf(this.owner.document), this.page, values));
  }

  /** What the controls have changed in the current puzzle. */
  changes(): OptionValues {
    return valuesOf(this.refresh()[this.page]);
  }

  discardChanges(): void {
    this.step((unsaved) => withoutValues(unsaved, this.page));
  }

  undo(): void {
    const values = this.history.pop();
    if (values)
      this.save(withValues(withoutValues(this.refresh(), this.page), bookOf(this.owner.document), this.page, values));
  }

  /** Called when the changes are written to the file, since the editor's own Undo then reverts them. */
  forgetHistory(): void {
    this.history = [];
  }

  /** After Save As, the changes go on under the new name. */
  takeOverFrom(earlier: vscode.TextDocument): void {
    this.save(this.store.get(earlier) ?? this.lastSeen);
  }

  private step(change: (unsaved: UnsavedOptions[]) => UnsavedOptions[]): void {
    const before = this.refresh();
    const after = change(before);
    const [was, is] = [before, after].map((unsaved) => valuesOf(unsaved[this.page]));
    if (JSON.stringify(was) !== JSON.stringify(is)) this.history.push(was);
    this.save(after);
  }

  private refresh(): UnsavedOptions[] {
    const { document } = this.owner;
    const before = this.store.get(document) ?? this.lastSeen;
    const { unsaved, places } = reconcile(before, bookOf(document));
    const page = Math.max(
      0,
      before.findIndex(({ isCurrent }) => isCurrent),
    );
    this.page = Math.min(places.at(page) ?? page, unsaved.length - 1);
    this.save(unsaved);
    return unsaved;
  }

  private save(unsaved: UnsavedOptions[]): void {
    const marked = unsaved.map((puzzle, page) =>
      page > 0 && page === this.page ? { ...puzzle, isCurrent: true as const } : puzzle,
    );
    this.lastSeen = marked.map((puzzle) => ({ ...puzzle, changes: {} }));
    const isWorthStoring = this.page > 0 || marked.some(hasChanges);
    void guard(() => this.store.set(this.owner.document, isWorthStoring ? marked : undefined));
  }
}
