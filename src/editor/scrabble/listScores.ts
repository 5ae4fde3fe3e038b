import type * as vscode from 'vscode';
import { tileLanguage } from '../../engines/common';
import { scoreWord } from '../../engines/scrabble';
import { sortList } from '../../engines/wordList';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { applyToDocument, fileName, toSpan } from '../shared/documents';
import { hintAt } from '../shared/inlayHints';
import { localize, t } from '../shared/l10n';
import { bookOf } from '../wordList/books';
import { requireDocument } from '../wordList/target';
import { defaultTiles } from './tilesAt';

export function scoreHints(document: vscode.TextDocument, range: vscode.Range): vscode.InlayHint[] {
  const { start, end } = toSpan(document, range);
  const score = scorer(document);
  return bookOf(document).lists.flatMap(({ words, options }) =>
    words
      .filter((word) => start <= word.end && word.end <= end)
      .map((word) => hintAt(document, word.end, String(score(word.text, options.language)))),
  );
}

export async function sortByScore({ panel, lists }: Services, uri: unknown): Promise<void> {
  const document = await requireDocument(panel, uri);
  if (!lists.has(document))
    throw new Refusal(
      t('“{0}” is not a word list yet. Run “Generate Word Search” on it first.', fileName(document.uri)),
    );
  const book = bookOf(document);
  if (book.tooLarge) throw new Refusal(localize(book.tooLarge.phrase));
  await applyToDocument(document, sortList(book, scorer(document)));
}

function scorer(document: vscode.TextDocument): (word: string, language: string | undefined) => number {
  const fallback = defaultTiles(document);
  return (word, language) => scoreWord(word, { tiles: tileLanguage(language) ?? fallback }).total;
}
