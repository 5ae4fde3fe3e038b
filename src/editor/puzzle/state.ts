import type * as vscode from 'vscode';
import {
  changedBook,
  hasChanges,
  reconcile,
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

  constructor(
    private readonly followed: Pick<FollowedDocument, 'document'>,
    private readonly store: FileMemory<UnsavedOptions[]>,
    private page: number,
  ) {}

  /** The puzzles as the panel has them. */
  read(): { book: PuzzleBook; page: number; hasUnsavedOptions: boolean } {
    const { document } = this.followed;
    const unsaved = this.refresh();
    const book = changedBook(bookOf(document), puzzleDefaults(document), unsaved);
    return { book, page: this.page, hasUnsavedOptions: hasChanges(unsaved[this.page]) };
  }

  turnTo(page: number): void {
    this.refresh();
    this.page = page;
  }

  change(values: OptionValues): void {
    this.keep(withValues(this.refresh(), bookOf(this.followed.document), this.page, values));
  }

  discardChanges(): void {
    this.keep(withoutValues(this.refresh(), this.page));
  }

  /** After Save As, the changes go on under the new name. */
  takeOverFrom(earlier: vscode.TextDocument): void {
    this.keep(this.store.get(earlier) ?? this.plain);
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
