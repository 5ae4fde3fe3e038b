import type * as vscode from 'vscode';
import type { Exportable } from '../app/exportable';
import type { Span } from '../engines/common';
import type { MessageOf, SourceOf, StoredSourceOf, ViewKind, ViewOf } from './protocol';
import type { NoticeFix } from './protocol/viewParts';

/** Keeps one view up to date in the panel, until something else is shown or the panel is closed. */
export interface Presenter<Kind extends ViewKind = ViewKind> extends vscode.Disposable {
  /** The document that is shown, if any. */
  readonly document?: vscode.TextDocument;
  /** The part of the document that is shown, where that is not all of it. */
  readonly span?: Span;
  receive(message: MessageOf<Kind>): Promise<void>;
  applyFix(fix: NoticeFix): Promise<void>;
  /** What the view can export, if anything. Its problems are at their offsets in `document`. */
  exportable(): Promise<Exportable | undefined>;
}

/** How a presenter draws. Calls that come after it was replaced are ignored. */
export type Show<Kind extends ViewKind> = (view: ViewOf<Kind>, source: SourceOf<Kind>) => void;

/** Brings a view back after the window is reloaded, from any version of its source. */
export type Restorer<Kind extends ViewKind> = (source: StoredSourceOf<Kind>) => Promise<unknown>;
