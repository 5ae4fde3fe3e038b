import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { exportableRecord } from '../../app/game/export';
import { insert } from '../../engines/common';
import { readRecord, type GameRecord } from '../../engines/scrabble';
import type { Panel } from '../../panel/panel';
import { defaultTiles } from '../scrabble/tilesAt';
import { perDocument } from '../shared/documentCache';
import { fileStem, readText, urisInTabs } from '../shared/documents';
import { editDocument, revisionOf } from '../shared/editing';
import { t } from '../shared/l10n';
import { GAME_LANGUAGE } from '../shared/languages';

export const recordOf = perDocument<GameRecord>((document) =>
  readRecord(readText(document), defaultTiles(document), isUtf8(document)),
);

export function isUtf8({ encoding }: vscode.TextDocument): boolean {
  return encoding === 'utf8' || encoding === 'utf8bom';
}

export function exportableOf(document: vscode.TextDocument): Exportable {
  const name = document.isUntitled ? t('Scrabble game') : fileStem(document.uri);
  return exportableRecord(recordOf(document), name);
}

/** Opens a record as a new document with the cursor at its end, and its board beside it. */
export async function openRecord(panel: Panel, content: string): Promise<void> {
  const uri = unusedUri(readRecord(content).players.map(({ nick }) => nick));
  // Opened in any other way, an untitled document with a name is saved to that path without a question.
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default', panel.editorColumn);
  const document = await vscode.workspace.openTextDocument(uri, { encoding: 'utf8' });
  await vscode.languages.setTextDocumentLanguage(document, GAME_LANGUAGE);
  const editor = await editDocument(panel, revisionOf(document), [insert(0, content)]);
  const end = document.lineAt(document.lineCount - 1).range.end;
  editor.selection = new vscode.Selection(end, end);
  await vscode.commands.executeCommand('wordlane.showBoard', uri);
}

/** Such as `untitled:Ann-Ben.gcg`, with a number if that is open already. */
function unusedUri(nicks: readonly string[]): vscode.Uri {
  const stem = nicks.map((nick) => nick.replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')).join('-');
  const open = new Set([...urisInTabs(), ...vscode.workspace.textDocuments.map(({ uri }) => uri.toString())]);
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.from({ scheme: 'untitled', path: `${stem}${number > 1 ? `-${number}` : ''}.gcg` });
    if (!open.has(uri.toString())) return uri;
  }
}
