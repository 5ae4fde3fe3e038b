import { isError, type Problem, type Puzzle, type PuzzleControl } from '../../engines/common';
import { makeSheet, type PuzzleList, type Sheet, type SheetResult } from '../../engines/puzzles';
import { inSection } from '../../engines/wordList';

/** Makes puzzles from lists. It keeps the last one, so that an edit to a comment or an export repeats no search. */
export class PuzzleMaker {
  private last?: { key: string; result: SheetResult };

  /** Returns only what the search found, at its place in the text. A list with an error gives nothing. */
  async make({ words, options, problems, section }: PuzzleList, control: PuzzleControl): Promise<SheetResult> {
    if (problems.some(isError)) return { problems: [] };
    const key = JSON.stringify([words.map(({ text, clue }) => [text, clue]), { ...options, title: undefined }]);
    const result = this.last?.key === key ? this.last.result : await makeSheet(words, options, control);
    this.last = { key, result };
    const placed = (problem: Problem): Problem => {
      const { start, end } = words[problem.start];
      return inSection({ ...problem, start, end }, section);
    };
    // A generator checks its words as the reader does, and so repeats a warning such as `two-forms`.
    const read = new Set(problems.map(({ code, start }) => `${code} ${start}`));
    return {
      sheet: result.sheet && { ...result.sheet, title: options.title },
      problems: result.problems.map(placed).filter(({ code, start }) => !read.has(`${code} ${start}`)),
    };
  }
}

/** A sheet as programs get it: the `Puzzle` of the public functions where it has a grid. */
export function publicPuzzle(sheet: Sheet): Puzzle | Sheet {
  return 'placements' in sheet ? { cells: sheet.cells, placements: sheet.placements, seed: sheet.seed } : sheet;
}
