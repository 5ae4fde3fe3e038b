import type * as vscode from 'vscode';
import { isError, readOptionValues, type PuzzleControl } from '../../engines/common';
import { PUZZLE_OPTIONS, readBook, type PuzzleBook, type PuzzleList } from '../../engines/puzzles';
import { inSection } from '../../engines/wordList';
import type { PuzzleProblem, PuzzleResult } from '../../engines/wordSearch';
import type { PuzzleSource } from '../../panel/protocol';
import type { Assets } from '../shared/assets';
import { readText } from '../shared/documents';
import { puzzleDefaults } from '../shared/settings';
import { bookOf } from '../wordList/wordLists';

/** A document's puzzles as the panel has them, with what its controls have changed. */
export function overriddenBook(document: vscode.TextDocument, overrides: PuzzleSource['overrides']): PuzzleBook {
  if (Object.keys(overrides).length === 0) return bookOf(document);
  return readBook(readText(document), puzzleDefaults(document), (page) =>
    readOptionValues(PUZZLE_OPTIONS, overrides[page] ?? {}),
  );
}

/** Makes puzzles from lists. It keeps the last one, so that an edit to a comment or an export repeats no search. */
export class PuzzleMaker {
  private last?: { key: string; result: PuzzleResult };

  constructor(private readonly assets: Assets) {}

  /** Returns only what the search found, at its place in the document. A list with an error gives nothing. */
  async make(list: PuzzleList, control: PuzzleControl): Promise<PuzzleResult> {
    if (list.problems.some(isError)) return { problems: [] };
    const words = list.words.map(({ text }) => text);
    const key = JSON.stringify([words, { ...list.options, title: undefined }]);
    const result =
      this.last?.key === key ? this.last.result : await this.assets.generatePuzzle(words, list.options, control);
    if (!control.signal?.aborted) this.last = { key, result };
    const placed = (problem: PuzzleProblem): PuzzleProblem => {
      const { start, end } = list.words[problem.start];
      return inSection({ ...problem, start, end }, list.section);
    };
    return { ...result, problems: result.problems.map(placed) };
  }
}
