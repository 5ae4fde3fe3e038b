import * as vscode from 'vscode';
import { t } from '../shared/l10n';

export async function reopenWithEncoding(uri: unknown, encoding: unknown): Promise<void> {
  if (uri instanceof vscode.Uri && typeof encoding === 'string')
    await vscode.workspace.openTextDocument(uri, { encoding });
}

/** For a garbled word: the likeliest encoding in one click, then VS Code's own list of all. */
export function encodingFixes(document: vscode.TextDocument, garbled: string): vscode.Command[] {
  const [encoding, name] = likelyEncoding(garbled);
  const another = { title: t('Reopen with another encoding…'), command: 'workbench.action.editor.changeEncoding' };
  // Reopening reads the file again, which would drop unsaved text.
  if (document.isDirty || document.isUntitled || document.encoding.startsWith(encoding)) return [another];
  return [
    { title: t('Reopen as {0}', name), command: 'wordlane.reopenWithEncoding', arguments: [document.uri, encoding] },
    another,
  ];
}

function likelyEncoding(garbled: string): [id: string, name: string] {
  if (garbled.includes('\0')) return ['utf16le', 'UTF-16'];
  return garbled.includes('\ufffd') ? ['windows1252', 'Windows-1252'] : ['utf8', 'UTF-8'];
}
