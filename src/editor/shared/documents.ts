import * as vscode from 'vscode';
import { reasonOf } from '../../app/errors';
import { MAX_TEXT_LENGTH, type Edit, type Span } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { Refusal } from './commands';
import { t } from './l10n';

export function toRange(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function toSpan(document: vscode.TextDocument, range: vscode.Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

export function toTextEdits(document: vscode.TextDocument, edits: readonly Edit[]): vscode.TextEdit[] {
  return edits.map((edit) => vscode.TextEdit.replace(toRange(document, edit), edit.text));
}

/** The text of a range, or nothing if it is longer than `limit`. A huge selection is never copied. */
export function textWithin(document: vscode.TextDocument, range: vscode.Range, limit: number): string | undefined {
  if (range.end.line - range.start.line > limit) return undefined;
  const { start, end } = toSpan(document, range);
  return end - start > limit ? undefined : document.getText(range);
}

export function wholeRange(document: vscode.TextDocument): vscode.Range {
  return new vscode.Range(0, 0, document.lineCount, 0);
}

/** The text for an engine. A text over the limit is cut just past it, so that the engine still refuses it. */
export function readText(document: vscode.TextDocument, range = wholeRange(document), limit = MAX_TEXT_LENGTH): string {
  const start = document.offsetAt(range.start);
  return textWithin(document, range, limit) ?? document.getText(toRange(document, { start, end: start + limit + 3 }));
}

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** A file's name without its ending, of which `.words.txt` is one. */
export function fileStem(uri: vscode.Uri): string {
  return fileName(uri).replace(/(\.words)?\.[^.]*$/, '');
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
}

/** A file that a setting names: a URI, an absolute path, or a path in the first workspace folder. */
export function uriOfPath(path: string): vscode.Uri {
  if (/^[a-z][\w+.-]+:\//i.test(path)) return vscode.Uri.parse(path);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && !/^([/\\]|\w:)/.test(path) ? vscode.Uri.joinPath(folder, path) : vscode.Uri.file(path);
}

export function isSameUri(a: vscode.Uri | undefined, b: vscode.Uri): boolean {
  return a?.toString() === b.toString();
}

/** What a URI becomes when `from`, which may be a folder above it, is renamed. Nothing if that does not touch it. */
export function afterRename(uri: string, from: vscode.Uri, to: vscode.Uri): string | undefined {
  const old = from.toString();
  return `${uri}/`.startsWith(`${old}/`) ? to.toString() + uri.slice(old.length) : undefined;
}

export function urisInTabs(): Set<string> {
  return new Set(
    vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .map(({ input }) =>
        (input instanceof vscode.TabInputText
          ? input.uri
          : input instanceof vscode.TabInputTextDiff
            ? input.modified
            : ''
        ).toString(),
      ),
  );
}

/** The documents that have a tab. VS Code keeps others open for a while, and does not say when their tab closes. */
export function documentsInTabs(): vscode.TextDocument[] {
  const uris = urisInTabs();
  return vscode.workspace.textDocuments.filter(({ uri }) => uris.has(uri.toString()));
}

/** The editor that a command is about: the active one, or the one behind the panel while that has the focus. */
export function targetEditor(panel: Panel): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  if (!panel.hasFocus) return activeTextEditor;
  const shown = panel.presenter?.document;
  return visibleTextEditors.find(({ document, viewColumn }) => (shown ? document === shown : viewColumn !== undefined));
}

/** The document that a command is about: the panel's, its argument, or the active editor's. */
export async function targetDocument(argument: unknown, panel: Panel): Promise<vscode.TextDocument | undefined> {
  // The panel's title bar passes the panel's own URI.
  const isPanel = argument instanceof vscode.Uri ? argument.scheme === 'webview-panel' : panel.hasFocus;
  if (!isPanel && argument instanceof vscode.Uri) return openDocument(argument);
  const shown = isPanel ? panel.presenter?.document : undefined;
  return shown ? reopened(shown) : targetEditor(panel)?.document;
}

/** The document, opened again if VS Code has let go of it. */
export async function reopened(document: vscode.TextDocument): Promise<vscode.TextDocument> {
  if (!document.isClosed) return document;
  if (document.isUntitled) throw new Refusal(t('That document has been closed.'));
  return openDocument(document.uri);
}

export async function openDocument(uri: vscode.Uri): Promise<vscode.TextDocument> {
  try {
    return await vscode.workspace.openTextDocument(uri);
  } catch (error) {
    throw new Refusal(t('“{0}” could not be opened as text: {1}', fileName(uri), reasonOf(error)));
  }
}

export function visibleEditorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}

/** Shows a document beside the panel, where it already is if it is visible. */
export function showBesidePanel(
  document: vscode.TextDocument,
  panel: Panel,
  options: vscode.TextDocumentShowOptions = {},
): Thenable<vscode.TextEditor> {
  return vscode.window.showTextDocument(document.uri, {
    viewColumn: visibleEditorOf(document)?.viewColumn ?? panel.editorColumn,
    ...options,
  });
}
