import * as vscode from 'vscode';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import { textWithin } from '../shared/documents';
import { t } from '../shared/l10n';
import { LIST_SELECTOR } from '../shared/languages';
import { onDidChangeSettings, setting } from '../shared/settings';

const PROSE = new Set([...LIST_SELECTOR, 'latex', 'asciidoc', 'restructuredtext']);
const MAX_SELECTION = 100;

export function registerStatusBar({ lists }: Services): vscode.Disposable {
  let item: vscode.StatusBarItem | undefined;
  const update = new Debouncer(async () => {
    const editor = vscode.window.activeTextEditor;
    const text = editor && scorableText(editor);
    const label = text && (await import('./features')).scoreLabel(text, lists, editor);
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

function scorableText({ document, selection }: vscode.TextEditor): string | undefined {
  if (selection.isEmpty || !PROSE.has(document.languageId) || !setting('statusBar.enabled', document)) return undefined;
  return textWithin(document, selection, MAX_SELECTION);
}

function createItem(): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem('wordlane.score', vscode.StatusBarAlignment.Right, 101);
  item.name = item.tooltip = t('Scrabble score');
  item.command = 'wordlane.scoreSelection';
  return item;
}
