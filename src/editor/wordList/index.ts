import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import { Debouncer } from '../shared/debouncer';
import { fileName } from '../shared/documents';
import { LIST_LANGUAGE, LIST_SELECTOR } from '../shared/languages';
import { logged } from '../shared/log';
import { onLanguage } from '../shared/onLanguage';
import { registerOptionHelp } from '../shared/optionHelp';
import { onDidChangeSettings } from '../shared/settings';
import type * as Features from './features';
import type { WordLists } from './wordLists';

const features = (): Promise<typeof Features> => import('./features');

/** What a word list has in the editor: diagnostics, option help, Format Document, and its title-bar button. */
export function registerWordLists(services: Services): vscode.Disposable {
  const { lists, lexicons, diagnostics } = services;
  return vscode.Disposable.from(
    diagnostics.add(async (document) =>
      (await lists.includes(document)) ? (await features()).check(document, services) : [],
    ),
    lists.onDidChange(() => diagnostics.refresh()),
    lexicons.onDidChange(() => diagnostics.refresh()),
    onLanguage(LIST_SELECTOR, () => [
      registerOptionHelp(
        LIST_SELECTOR,
        (document) => lists.has(document),
        async () => (await features()).PUZZLE_OPTIONS,
      ),
      registerFormatter(LIST_LANGUAGE),
      registerClueColours(),
    ]),
    followOtherLists(lists),
    command('wordlane.forgetWordList', async (uri) => (await features()).forget(services, uri)),
  );
}

function registerClueColours(): vscode.Disposable {
  const legend = new vscode.SemanticTokensLegend(['string']);
  return vscode.languages.registerDocumentSemanticTokensProvider(
    LIST_LANGUAGE,
    { provideDocumentSemanticTokens: logged(async (document) => (await features()).tableClues(document, legend)) },
    legend,
  );
}

function registerFormatter(selector: vscode.DocumentSelector): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(selector, {
    provideDocumentFormattingEdits: logged(async (document) => (await features()).format(document)),
  });
}

/** Lists in other languages get their menus and their formatter one by one, so that ordinary text has neither. */
function followOtherLists(lists: WordLists): vscode.Disposable {
  let formatter: vscode.Disposable | undefined;
  let known = '';
  const update = new Debouncer(() => {
    const others = vscode.window.visibleTextEditors
      .map(({ document }) => document)
      .filter((document) => document.languageId !== LIST_LANGUAGE && lists.has(document));
    // Format on Save must not rewrite a spreadsheet, or a file that was only guessed to be a list.
    const formatted = others.filter(
      (document) =>
        document.languageId === 'plaintext' && lists.isDeclared(document) && !/\.[ct]sv$/i.test(document.uri.path),
    );
    const key = `${others.map(({ uri }) => uri.toString()).join()} ${formatted.length}`;
    if (key === known) return;
    known = key;
    void vscode.commands.executeCommand(
      'setContext',
      'wordlane.otherLists',
      others.map(({ uri }) => uri),
    );
    formatter?.dispose();
    formatter = registerFormatter(
      formatted.map(({ uri }) => ({ language: 'plaintext', scheme: uri.scheme, pattern: patternFor(uri) })),
    );
  });
  update.request(0);
  return vscode.Disposable.from(
    update,
    { dispose: () => void formatter?.dispose() },
    lists.onDidChange(() => update.request(0)),
    onDidChangeSettings(() => update.request(0)),
    vscode.window.onDidChangeVisibleTextEditors(() => update.request(0)),
    vscode.workspace.onDidOpenTextDocument(() => update.request(0)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.languageId === 'plaintext' && update.request()),
  );
}

function patternFor(uri: vscode.Uri): vscode.GlobPattern {
  const name = fileName(uri).replace(/[*?[\]{}]/g, '?');
  return uri.scheme === 'untitled' ? name : new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), name);
}
