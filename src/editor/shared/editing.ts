import * as vscode from 'vscode';
import type { Edit } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { Refusal } from './commands';
import { fileName, reopened, showBesidePanel, toRange, visibleEditorOf } from './documents';
import { t } from './l10n';

/** A document as it was when edits were worked out for it. Take it before the first `await` that they depend on. */
export interface Revision {
  readonly document: vscode.TextDocument;
  readonly version: number;
}

export function revisionOf(document: vscode.TextDocument): Revision {
  return { document, version: document.version };
}

/**
 * The one way to change a document: in view, in one undo step, and only if it is still at `revision` and not read-only.
 * It goes through an editor, since a workspace edit would also change a read-only file.
 */
export async function editDocument(
  panel: Panel,
  revision: Revision,
  edits: readonly Edit[],
): Promise<vscode.TextEditor> {
  const document = await reopened(revision.document);
  const editor = visibleEditorOf(document) ?? (await showBesidePanel(document, panel, { preserveFocus: true }));
  // A document that VS Code closed and opened again is a new one, whose versions count from 1.
  const isSameText = editor.document === revision.document || editor.document.getText() === revision.document.getText();
  if (revision.document.version !== revision.version || !isSameText) throw changedMeanwhile(document.uri);

  const changes = edits
    .map((edit) => ({ range: toRange(document, edit), text: edit.text }))
    .filter(({ range, text }) => document.getText(range) !== text);
  if (changes.length === 0) return editor;
  const { version } = document;
  editor.revealRange(changes[0].range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  const isAccepted = await editor.edit((builder) => {
    // Replacing an empty range at the cursor would leave the new text selected.
    for (const { range, text } of changes)
      if (range.isEmpty) builder.insert(range.start, text);
      else builder.replace(range, text);
  });
  if (!isAccepted) throw changedMeanwhile(document.uri);
  // A read-only editor reports success too, so only the version shows that it refused.
  if (document.version === version)
    throw new Refusal(t('“{0}” could not be changed. Is it read-only?', fileName(document.uri)));
  return editor;
}

export function changedMeanwhile(uri: vscode.Uri): Refusal {
  return new Refusal(t('“{0}” was changed in the meantime, so nothing was written. Try again.', fileName(uri)));
}
