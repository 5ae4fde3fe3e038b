import * as vscode from 'vscode';
import { slice } from '../../engines/common';
import { bookFixes } from '../../engines/puzzles';
import { allProblems, formatList } from '../../engines/wordList';
import type { Finding } from '../shared/diagnostics';
import { readText, toRange, toTextEdits } from '../shared/documents';
import { bookOf } from './books';
import { encodingFixes } from './encoding';
import type { WordLists } from './wordLists';

export { PUZZLE_OPTIONS } from '../../engines/puzzles';

export function check(document: vscode.TextDocument, lists: WordLists): Finding[] {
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
