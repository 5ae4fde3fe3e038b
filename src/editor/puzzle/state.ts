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
import type { FileMemory } from '../shared/fileMemory';
import type { FollowedDocument } from '../shared/following';
import { bookOf, puzzleDefaults } from '../wordList/books';

/** Which puzzle of a document is shown, and what the controls have changed. Both stay with their puzzle through edits. */
export class PuzzleState {
  /** The puzzles as they were last seen, for as long as no control has changed one and nothing is stored. */
  private plain: UnsavedOptions[] = [];
  /** What the controls said before each change, the latest last. Progress is kept by puzzle, so it returns with them. */
  private history: OptionValues[] = [];

  constructor(
    private readonly followed: Pick<FollowedDocument, 'document'>,
    private readonly store: FileMemory<UnsavedOptions[]>,
    private page: number,
  ) {}

  /** The puzzles as the panel has them. */
  read(): { book: PuzzleBook; page: number; hasUnsavedOptions: boolean; canUndo: boolean } {
    const { document } = this.followed;
    const unsaved = this.refresh();
    const book = changedBook(bookOf(document), puzzleDefaults(document), unsaved);
    return {
      book,
      page: this.page,
      hasUnsavedOptions: hasChanges(unsaved[this.page]),
      canUndo: this.history.length > 0,
    };
  }

  turnTo(page: number): void {
    this.refresh();
    if (page !== this.page) this.forgetHistory();
    this.page = page;
  }

  change(values: OptionValues): void {
    this.step((unsaved) => withValues(unsaved, bookOf(this.followed.document), this.page, values));
  }

  discardChanges(): void {
    this.step((unsaved) => withoutValues(unsaved, this.page));
  }

  undo(): void {
    const values = this.history.pop();
    if (values)
      this.keep(
        withValues(withoutValues(this.refresh(), this.page), bookOf(this.followed.document), this.page, values),
      );
  }

  /** For when the file takes over: from there, the editor's own Undo is the way back. */
  forgetHistory(): void {
    this.history = [];
  }

  /** After Save As, the changes go on under the new name. */
  takeOverFrom(earlier: vscode.TextDocument): void {
    this.keep(this.store.get(earlier) ?? this.plain);
  }

  private step(change: (unsaved: UnsavedOptions[]) => UnsavedOptions[]): void {
    const before = this.refresh();
    const after = change(before);
    const [was, is] = [before, after].map((unsaved) => valuesOf(unsaved[this.page]));
    if (JSON.stringify(was) !== JSON.stringify(is)) this.history.push(was);
    this.keep(after);
  }

  private refresh(): UnsavedOptions[] {
    const { document } = this.followed;
    const { unsaved, places } = reconcile(this.store.get(document) ?? this.plain, bookOf(document));
    // The page that this started on counts in the text as it was then, whatever had been stored before.
    const followedPage = this.plain.length > 0 ? places[this.page] : undefined;
    this.page = Math.min(followedPage ?? this.page, unsaved.length - 1);
    this.keep(unsaved);
    return unsaved;
  }

  private keep(unsaved: UnsavedOptions[]): void {
    this.plain = unsaved.map((puzzle) => ({ ...puzzle, changes: {} }));
    void guard(() => this.store.set(this.followed.document, unsaved.some(hasChanges) ? unsaved : undefined));
  }
}
