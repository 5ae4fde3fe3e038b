import * as vscode from 'vscode';
import { tileLanguage } from '../../engines/common';
import { scoreWord } from '../../engines/scrabble';
import { sortList } from '../../engines/wordList';
import { requireDocument } from '../puzzle/commands';
import type { Services } from '../services';
import { command, Refusal } from '../shared/commands';
import { applyToDocument, fileName, hintAt, toSpan } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { defaultTiles, onDidChangeSettings, setting } from '../shared/settings';
import { bookOf, LIST_SELECTOR } from '../wordList/wordLists';

/** Scores in word lists: as inlay hints, and as an order to sort by. */
export function registerListScores(services: Services): vscode.Disposable {
  const { lists } = services;
  const changed = new vscode.EventEmitter<void>();
  const provideInlayHints = (document: vscode.TextDocument, range: vscode.Range): vscode.InlayHint[] => {
    if (!setting('scrabble.inlayHints', document) || !lists.has(document)) return [];
    const { start, end } = toSpan(document, range);
    const score = scorer(document);
    return bookOf(document).lists.flatMap(({ words, options }) =>
      words
        .filter((word) => start <= word.end && word.end <= end)
        .map((word) => hintAt(document, word.end, String(score(word.text, options.language)))),
    );
  };
  return vscode.Disposable.from(
    changed,
    onDidChangeSettings(() => changed.fire()),
    lists.onDidChange(() => changed.fire()),
    vscode.languages.registerInlayHintsProvider(LIST_SELECTOR, {
      onDidChangeInlayHints: changed.event,
      provideInlayHints,
    }),
    command('wordlane.sortByScore', async (uri) => {
      const document = await requireDocument(services, uri);
      if (!lists.has(document))
        throw new Refusal(
          t('“{0}” is not a word list yet. Run “Generate Word Search” on it first.', fileName(document.uri)),
        );
      const book = bookOf(document);
      if (book.tooLarge) throw new Refusal(localize(book.tooLarge.phrase));
      await applyToDocument(document, sortList(book, scorer(document)));
    }),
  );
}

function scorer(document: vscode.TextDocument): (word: string, language: string | undefined) => number {
  const fallback = defaultTiles(document);
  return (word, language) => scoreWord(word, { tiles: tileLanguage(language) ?? fallback }).total;
}
