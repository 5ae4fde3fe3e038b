import * as vscode from 'vscode';
import { checkList } from '../../app/puzzles/check';
import type { Problem } from '../../engines/common';
import { formatList } from '../../engines/wordList';
import { defaultTiles } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { fileName, readText, toRange, toTextEdits } from '../shared/documents';
import { t } from '../shared/l10n';
import { LIST_LANGUAGE } from '../shared/languages';
import { setting } from '../shared/settings';
import { bookOf } from './books';
import { requireDocument } from './target';

export { PUZZLE_OPTIONS } from '../../engines/puzzles';

export async function check(document: vscode.TextDocument, { lists, lexicons }: Services): Promise<Problem[]> {
  const book = bookOf(document);
  const spelling = setting('scrabble.checkSpelling', document)
    ? { lexicons, tiles: defaultTiles(document) }
    : undefined;
  // A list that is still empty is not told so until a puzzle is asked for.
  const isNew = book.lists.length === 1 && !lists.wasGeneratedFrom(document);
  return (await checkList(book, spelling)).filter(({ code }) => !(isNew && code === 'empty-list'));
}

export async function forget({ panel, lists }: Services, uri: unknown): Promise<void> {
  const document = await requireDocument(panel, uri);
  if (document.languageId === LIST_LANGUAGE) {
    throw new Refusal(
      t('“{0}” is a word list by its language. Rename it, or change its language mode.', fileName(document.uri)),
    );
  }
  await lists.forget(document);
}

export function format(document: vscode.TextDocument): vscode.TextEdit[] {
  return toTextEdits(document, formatList(readText(document)));
}

/** The grammar knows a clue by its `=`. Which cell of a table holds one takes reading the list. */
export function tableClues(document: vscode.TextDocument, legend: vscode.SemanticTokensLegend): vscode.SemanticTokens {
  const tokens = new vscode.SemanticTokensBuilder(legend);
  const entries = bookOf(document).sections.flatMap((section) => (section.table ? section.entries : []));
  for (const clue of new Set(entries.map((entry) => entry.clue))) {
    const range = clue && toRange(document, clue);
    if (range?.isSingleLine) tokens.push(range, legend.tokenTypes[0]);
  }
  return tokens.build();
}
