import * as vscode from 'vscode';
import { slice } from '../../engines/common';
import { bookFixes, PUZZLE_OPTIONS } from '../../engines/puzzles';
import { allProblems, formatList } from '../../engines/wordList';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import type { Finding } from '../shared/diagnostics';
import { fileName, readText, toTextEdits } from '../shared/documents';
import { registerOptionHelp } from '../shared/optionHelp';
import { onDidChangeSettings } from '../shared/settings';
import { encodingFixes, registerReopenCommand } from './encoding';
import { bookOf, LIST_LANGUAGE, LIST_SELECTOR, type WordLists } from './wordLists';

/** What a word list has in the editor: diagnostics, option help, Format Document, and its title-bar button. */
export function registerListFeatures({ lists, diagnostics }: Services): vscode.Disposable {
  return vscode.Disposable.from(
    diagnostics.add((document) => (lists.has(document) ? check(document, lists) : [])),
    lists.onDidChange(() => diagnostics.refresh()),
    registerOptionHelp(LIST_SELECTOR, (document) => lists.has(document), PUZZLE_OPTIONS),
    registerFormatter(LIST_LANGUAGE),
    registerReopenCommand(),
    followOtherLists(lists),
  );
}

function check(document: vscode.TextDocument, lists: WordLists): Finding[] {
  const book = bookOf(document);
  const isNew = book.lists.length === 1 && !lists.wasGeneratedFrom(document);
  return allProblems(book)
    .filter(({ code }) => !(isNew && code === 'empty-list'))
    .map((problem) => ({
      problem,
      fixes: () =>
        problem.code === 'wrong-encoding'
          ? encodingFixes(document, slice(book.text, problem))
          : bookFixes(book, problem),
    }));
}

function registerFormatter(selector: vscode.DocumentSelector): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(selector, {
    provideDocumentFormattingEdits: (document) => toTextEdits(document, formatList(readText(document))),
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
