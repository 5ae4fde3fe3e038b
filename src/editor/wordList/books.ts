import type * as vscode from 'vscode';
import { readOptionValues } from '../../engines/common';
import { PUZZLE_OPTIONS, readBook, type PuzzleOptions } from '../../engines/puzzles';
import { perDocument } from '../shared/documentCache';
import { readText } from '../shared/documents';
import { setting } from '../shared/settings';

export const bookOf = perDocument((document) => readBook(readText(document), puzzleDefaults(document)));

export function puzzleDefaults(document: vscode.TextDocument): PuzzleOptions {
  const values = PUZZLE_OPTIONS.filter(({ hasSetting }) => hasSetting).map(
    ({ name }) => [name, String(setting(`wordSearch.${name}`, document))] as const,
  );
  return readOptionValues(PUZZLE_OPTIONS, Object.fromEntries(values));
}
