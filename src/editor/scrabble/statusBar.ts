import * as vscode from 'vscode';
import { pointsPhrase, scoreWord } from '../../engines/scrabble';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import { textWithin } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { onDidChangeSettings, setting } from '../shared/settings';
import { LIST_SELECTOR } from '../wordList/wordLists';
import { tilesAt } from './tilesAt';

const PROSE = new Set([...LIST_SELECTOR, 'latex', 'asciidoc', 'restructuredtext']);
const MAX_SELECTION = 100;

export function registerStatusBar({ lists }: Services): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('wordlane.score', vscode.StatusBarAlignment.Right, 101);
  item.name = item.tooltip = t('Scrabble score');
  item.command = 'wordlane.scoreSelection';

  const totalOf = ({ document, selection }: vscode.TextEditor): number => {
    if (selection.isEmpty || !PROSE.has(document.languageId) || !setting('statusBar.enabled', document)) return 0;
    const text = textWithin(document, selection, MAX_SELECTION);
    return text ? scoreWord(text, { tiles: tilesAt(lists, document, selection.start) }).total : 0;
  };
  const update = new Debouncer(() => {
    const total = vscode.window.activeTextEditor ? totalOf(vscode.window.activeTextEditor) : 0;
    item.text = t('Scrabble: {0}', localize(pointsPhrase(total)));
    if (total > 0) item.show();
    else item.hide();
  });
  const soon = (): void => update.request(50);
  // Activation comes after start-up, when something may be selected already.
  soon();
  return vscode.Disposable.from(
    item,
    update,
    vscode.window.onDidChangeTextEditorSelection(soon),
    vscode.window.onDidChangeActiveTextEditor(soon),
    onDidChangeSettings(soon),
  );
}
