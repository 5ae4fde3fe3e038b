import * as vscode from 'vscode';
import { tileLanguage } from '../../engines/common';
import type { Services } from '../services';
import { command } from '../shared/commands';
import { registerInlayHints } from '../shared/inlayHints';
import { LIST_SELECTOR } from '../shared/languages';
import { logged } from '../shared/log';
import { onLanguage } from '../shared/onLanguage';
import { selectionAt } from '../shared/selectionHover';
import { onDidChangeSettings, setting } from '../shared/settings';
import type * as Features from './features';
import { registerStatusBar } from './statusBar';

const features = (): Promise<typeof Features> => import('./features');

/** Scores and lexicons: the commands, the hover, the status bar, and what they add to a word list. */
export function registerScrabble(services: Services): vscode.Disposable {
  const { panel, lists } = services;
  return vscode.Disposable.from(
    command('wordlane.scoreSelection', async (text) => (await features()).scoreSelection(services, text)),
    command('wordlane.duel', async (first, second) => (await features()).runDuel(services, first, second)),
    command('wordlane.findWords', async (rack) => (await features()).findWordsCommand(services, rack)),
    panel.onRestore('scrabble', async (source) => (await features()).restore(services, source)),
    vscode.languages.registerHoverProvider('*', {
      provideHover: logged(async (document: vscode.TextDocument, position: vscode.Position) =>
        (selectionAt(document, position) ?? (await lists.includes(document))) && setting('hover.enabled', document)
          ? (await features()).scrabbleHover(services, document, position)
          : undefined,
      ),
    }),
    registerStatusBar(services),
    registerInLists(services),
  );
}

function registerInLists(services: Services): vscode.Disposable {
  const { lists, lexicons } = services;
  return vscode.Disposable.from(
    command('wordlane.sortByScore', async (uri) => (await features()).sortByScore(services, uri)),
    onLanguage(LIST_SELECTOR, () => [
      registerInlayHints(
        LIST_SELECTOR,
        [onDidChangeSettings, lists.onDidChange, lexicons.onDidChange],
        async (document, range) =>
          setting('scrabble.inlayHints', document) && lists.has(document)
            ? (await features()).scoreHints(lexicons, document, range)
            : [],
      ),
    ]),
    command('wordlane.addToMyWords', async (word, language) => {
      if (typeof word === 'string') await lexicons.addMyWord(tileLanguage(String(language)) ?? 'en', word);
    }),
  );
}
