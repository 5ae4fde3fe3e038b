import type * as vscode from 'vscode';
import type { LexiconSource } from '../../app/lexicons';
import { listLanguage } from '../../app/spelling/listLanguage';
import type { PuzzleBook } from '../../engines/puzzles';
import { scoreWord } from '../../engines/scrabble';
import { bareWord, distinctLists, sortList, type Word } from '../../engines/wordList';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { fileName, toSpan } from '../shared/documents';
import { editDocument, revisionOf } from '../shared/editing';
import { hintAt } from '../shared/inlayHints';
import { localize, t } from '../shared/l10n';
import { bookOf } from '../wordList/books';
import { requireDocument } from '../wordList/target';
import { defaultTiles } from './tilesAt';

export async function scoreHints(
  lexicons: LexiconSource,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<vscode.InlayHint[]> {
  const { start, end } = toSpan(document, range);
  const book = bookOf(document);
  const isInView = (word: Word): boolean => start <= word.end && word.end <= end;
  const inView = distinctLists(book).filter(({ words }) => words.some(isInView));
  return (await withLanguages(book.text, inView, document, lexicons)).flatMap(({ words, options }) =>
    words.filter(isInView).map((word) => hintAt(document, word.end, String(score(word.text, options.language)))),
  );
}

export async function sortByScore(services: Services, uri: unknown): Promise<void> {
  const { panel, lists, lexicons } = services;
  const document = await requireDocument(panel, uri);
  if (!(await lists.includes(document)))
    throw new Refusal(
      t('“{0}” is not a word list yet. Run “Generate Word Search” on it first.', fileName(document.uri)),
    );
  const book = bookOf(document);
  if (book.tooLarge) throw new Refusal(localize(book.tooLarge.phrase));
  const revision = revisionOf(document);
  const sorted = sortList({ ...book, lists: await withLanguages(book.text, book.lists, document, lexicons) }, score);
  // The lexicons may have taken a moment to load, and the edits fit only the text as it was.
  await (document.version === revision.version
    ? editDocument(panel, revision, sorted)
    : sortByScore(services, document.uri));
}

/** The lists, each naming the language of its tiles. */
function withLanguages(
  text: string,
  lists: PuzzleBook['lists'],
  document: vscode.TextDocument,
  lexicons: LexiconSource,
): Promise<PuzzleBook['lists']> {
  return Promise.all(
    lists.map(async (list) => {
      const { tiles } = await listLanguage(text, list, defaultTiles(document), lexicons);
      return { ...list, options: { ...list.options, language: tiles } };
    }),
  );
}

function score(word: string, tiles: string | undefined): number {
  return scoreWord(bareWord(word), { tiles }).total;
}
