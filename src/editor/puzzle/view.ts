import type * as vscode from 'vscode';
import { adviceFor } from '../../app/puzzles/advice';
import { puzzleControls } from '../../app/puzzles/controls';
import { canBecomePack } from '../../app/puzzles/pack';
import { generationOf } from '../../engines/common';
import { kindOf, type SheetResult } from '../../engines/puzzles';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import { fileName } from '../shared/documents';
import { localize } from '../shared/l10n';
import { toControl, toNotice } from '../shared/viewParts';
import type { PuzzleState } from './state';

/** The result of making the puzzle that `current` has on its page. */
export interface MadePuzzle extends SheetResult {
  current: ReturnType<PuzzleState['read']>;
  /** Where the grid was too small, a size that has room. */
  suggestedSize?: string;
  /** The search is still on. */
  isBusy?: boolean;
}

export function toView(document: vscode.TextDocument, made: MadePuzzle): PuzzleView {
  const { current, sheet, problems, suggestedSize, isBusy = false } = made;
  const { book, page, changedPages, canUndo } = current;
  const list = book.lists[page];
  return {
    fileName: fileName(document.uri),
    page,
    pages: book.lists.map(({ options }) => options.title ?? localize(kindOf(options).label)),
    controls: puzzleControls(list, sheet).map(toControl),
    hasUnsavedOptions: changedPages.length > 0,
    isChanged: changedPages.includes(page),
    canUndo,
    canCopyGrid: kindOf(list.options).exports?.includes('copyGrid') ?? false,
    canBecomePack: canBecomePack(book),
    hasOldLayout: sheet !== undefined && sheet.kind !== 'matching' && !generationOf(sheet.seed).isLatest,
    sheet,
    isBusy,
    notices: adviceFor(book, page, problems, suggestedSize !== undefined).map((found) => toNotice(document, found)),
    suggestedSize,
  };
}
