import {
  fitsIn,
  isError,
  isLeftToPage,
  newSeed,
  sizeOfGrid,
  type Problem,
  type Puzzle,
  type PuzzleControl,
} from '../../engines/common';
import { makeSheet, type PuzzleList, type PuzzleOptions, type Sheet, type SheetResult } from '../../engines/puzzles';
import { inSection } from '../../engines/wordList';
import type { Host } from '../host';
import { printOptionsOf } from './printOptions';
import { roomsOf } from './rooms';

/** Makes puzzles from lists. It keeps the last one, so that an edit to a comment or an export repeats no search. */
export class PuzzleMaker {
  /** The searches that went into the last puzzle. */
  private last = new Map<string, SheetResult>();

  /** Returns only what the search found, at its place in the text. A list with an error gives nothing. */
  async make(list: PuzzleList, host: Host, control: PuzzleControl): Promise<SheetResult> {
    const { words, problems, section } = list;
    if (problems.some(isError)) return { problems: [] };
    const result = await this.fitted(list, host, control);
    const placed = (problem: Problem): Problem => {
      const { start, end } = words[problem.start];
      return inSection({ ...problem, start, end }, section);
    };
    // A generator checks its words as the reader does, and so repeats a warning such as `two-forms`.
    const read = new Set(problems.map(({ code, start }) => `${code} ${start}`));
    return {
      sheet: result.sheet,
      problems: result.problems.map(placed).filter(({ code, start }) => !read.has(`${code} ${start}`)),
    };
  }

  /** A first draft shows how much of the page the lists take. Where it is too large for the rest, it is made again. */
  private async fitted(list: PuzzleList, host: Host, control: PuzzleControl): Promise<SheetResult> {
    const { title, note, part, ...all } = list.options;
    const printing = printOptionsOf(list);
    const options: PuzzleOptions = Object.fromEntries(Object.entries(all).filter(([name]) => !(name in printing)));
    const [known, used] = [this.last, new Map<string, SheetResult>()];
    const search = async (seed: string | undefined, searching: PuzzleControl): Promise<SheetResult> => {
      const key = JSON.stringify([list.words.map(({ text, clue }) => [text, clue]), { ...options, seed }]);
      const result = known.get(key) ?? (await makeSheet(list.words, { ...options, seed }, searching));
      this.last = used.set(key, result);
      return { ...result, sheet: result.sheet && { ...result.sheet, title, note, part } };
    };

    const draft = await search(options.seed, control);
    if (!draft.sheet || !isLeftToPage(options.seed)) return draft;
    for (const room of await roomsOf(draft.sheet, list, host)) {
      const { sheet, problems } = await search(newSeed(draft.sheet.seed, room), { signal: control.signal });
      if (!sheet || !('cells' in sheet) || problems.length > draft.problems.length) continue;
      if (fitsIn(sizeOfGrid(sheet), room) && room.suits(sheet)) return { sheet, problems };
    }
    return draft;
  }
}

/** A sheet as programs get it: the `Puzzle` of the public functions where it has a grid. */
export function publicPuzzle(sheet: Sheet): Puzzle | Sheet {
  return 'placements' in sheet ? { cells: sheet.cells, placements: sheet.placements, seed: sheet.seed } : sheet;
}
