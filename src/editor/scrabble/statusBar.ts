import * as vscode from 'vscode';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import { textWithin } from '../shared/documents';
import { t } from '../shared/l10n';
import { LIST_SELECTOR } from '../shared/languages';
import { onDidChangeSettings, setting } from '../shared/settings';

const PROSE = new Set([...LIST_SELECTOR, 'latex', 'asciidoc', 'restructuredtext']);
const MAX_SELECTION = 100;

export function registerStatusBar(services: Services): vscode.Disposable {
  let item: vscode.StatusBarItem | undefined;
  const update = new Debouncer(async () => {
    const editor = vscode.window.activeTextEditor;
    const texts = editor && scorableTexts(editor);
    const label = texts && (await (await import('./features')).scoreLabel(services, texts, editor));
    if (label) Object.assign((item ??= createItem()), { text: label }).show();
    else item?.hide();
  });
  const soon = (): void => update.request(50);
  // Activation comes after start-up, when something may be selected already.
  soon();
  return vscode.Disposable.from(
    { dispose: () => item?.dispose() },
    update,
    vscode.window.onDidChangeTextEditorSelection(soon),
    vscode.window.onDidChangeActiveTextEditor(soon),
    onDidChangeSettings(soon),
  );
}

/** Every selection, or nothing if there is none or one is too long. */
function scorableTexts({ document, selections }: vscode.TextEditor): string[] | undefined {
  const selected = selections.filter(({ isEmpty }) => !isEmpty);
  if (selected.length === 0 || !PROSE.has(document.languageId) || !setting('statusBar.enabled', document))
    return undefined;
  const texts = selected.map((selection) => textWithin(document, selection, MAX_SELECTION));
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

function createItem(): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem('wordlane.score', vscode.StatusBarAlignment.Right, 101);
  item.name = item.tooltip = t('Scrabble score');
  item.command = 'wordlane.scoreSelection';
  return item;
}
