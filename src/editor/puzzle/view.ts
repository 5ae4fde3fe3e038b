import type * as vscode from 'vscode';
import { adviceFor } from '../../app/puzzles/advice';
import { canBecomePack } from '../../app/puzzles/pack';
import { writtenValue } from '../../app/puzzles/unsavedOptions';
import type { KindName, SheetResult } from '../../engines/puzzles';
import type { Control, PuzzleView } from '../../panel/protocol/puzzle';
import { fileName, toNotice } from '../shared/documents';
import { t } from '../shared/l10n';
import type { PuzzleState } from './state';

const CONTROLS: readonly Control[] = ['kind', 'level', 'show', 'size', 'directions', 'shape', 'case'];

/** What making a puzzle came to. Where the grid was too small, a size that has room. */
export interface MadePuzzle extends SheetResult {
  suggestedSize?: string;
}

/** With no outcome, the search is still on. */
export function toView(
  document: vscode.TextDocument,
  { book, page, hasUnsavedOptions, canUndo }: ReturnType<PuzzleState['read']>,
  outcome: MadePuzzle | undefined,
): PuzzleView {
  const list = book.lists[page];
  const names: Record<KindName, string> = {
    'word-search': t('Word Search'),
    crossword: t('Crossword'),
    scramble: t('Scramble'),
    matching: t('Matching'),
  };
  const advice = adviceFor(book, page, outcome?.problems ?? [], outcome?.suggestedSize !== undefined);
  return {
    fileName: fileName(document.uri),
    page,
    pages: book.lists.map(({ options }) => options.title ?? names[options.kind ?? 'word-search']),
    controls: Object.fromEntries(CONTROLS.map((name) => [name, writtenValue(name, list)])),
    hasUnsavedOptions,
    canUndo,
    hasClues: list.words.some(({ clue }) => clue),
    canBecomePack: canBecomePack(book),
    sheet: outcome?.sheet,
    isBusy: !outcome,
    notices: advice.map(({ problem, fixes }) => toNotice(document, problem, fixes)),
    suggestedSize: outcome?.suggestedSize,
  };
}
