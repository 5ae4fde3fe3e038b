import * as vscode from 'vscode';
import type { Edit } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { Refusal } from '../shared/commands';
import { fileName, showBesidePanel, toRange } from '../shared/documents';
import { t } from '../shared/l10n';

/**
 * Makes an edit where the user can see it. It goes through an editor, since a workspace edit would also change a file
 * that is read-only. An editor reports success even where it refuses, so the version tells.
 */
export async function editInView(document: vscode.TextDocument, edit: Edit, panel: Panel): Promise<vscode.TextEditor> {
  const { version } = document;
  const range = toRange(document, edit);
  const editor =
    vscode.window.visibleTextEditors.find((each) => each.document === document) ??
    (await showBesidePanel(document, panel, { preserveFocus: true }));
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  const isMade = document.version === version && (await editor.edit((builder) => builder.replace(range, edit.text)));
  if (!isMade || document.version === version)
    throw new Refusal(t('“{0}” could not be changed. Is it read-only?', fileName(document.uri)));
  return editor;
}
