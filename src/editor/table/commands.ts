import * as vscode from 'vscode';
import type { TableSource } from '../../panel/protocol/table';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { openDocument, showBesidePanel, targetDocument, visibleEditorOf } from '../shared/documents';
import { t } from '../shared/l10n';
import { bookOf } from '../wordList/books';
import { isOtherProgramsFile } from './ownership';
import { TablePresenter } from './presenter';

export async function readTable(services: Services, uri: unknown): Promise<void> {
  const document = await targetDocument(uri, services.panel);
  if (!document) throw new Refusal(t('Open a table first, such as a CSV, Markdown or JSON file.'));
  if (!visibleEditorOf(document)) await showBesidePanel(document, services.panel);
  services.panel.reveal();
  const { presenter } = services.panel;
  const section = sectionAtCursor(document);
  if (!(presenter instanceof TablePresenter && presenter.isShowing(document, section)))
    await showTable(services, document, { choices: { section } });
}

function sectionAtCursor(document: vscode.TextDocument): number | undefined {
  const editor = visibleEditorOf(document);
  if (!editor || isOtherProgramsFile(document)) return undefined;
  const cursor = document.offsetAt(editor.selection.active);
  return bookOf(document).sections.findLastIndex(({ start }) => start <= cursor);
}

export async function showTable(
  services: Services,
  document: vscode.TextDocument,
  { choices = {}, isForPuzzle }: Partial<TableSource> = {},
): Promise<void> {
  await services.panel
    .present('table', (show) => new TablePresenter(services, show, document, choices, isForPuzzle))
    .update();
}

export async function restore(services: Services, source: TableSource): Promise<void> {
  await showTable(services, await openDocument(vscode.Uri.parse(source.uri)), source);
}
