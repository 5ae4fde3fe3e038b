import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { exportableRecord } from '../../app/game/export';
import { readRecord, type GameRecord } from '../../engines/scrabble';
import type { Panel } from '../../panel/panel';
import { defaultTiles } from '../scrabble/tilesAt';
import { perDocument } from '../shared/documentCache';
import { fileStem, readText } from '../shared/documents';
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
  const document = await vscode.workspace.openTextDocument({ language: GAME_LANGUAGE, content });
  const end = document.positionAt(content.length);
  await vscode.window.showTextDocument(document, {
    viewColumn: panel.editorColumn,
    selection: new vscode.Range(end, end),
  });
  await vscode.commands.executeCommand('wordlane.showBoard', document.uri);
}
