// The two ways from a list's words to a sheet: by way of a grid, or directly.
import {
  byPosition,
  isError,
  phrase,
  problem,
  run,
  seedFor,
  type Problem,
  type Puzzle,
  type PuzzleControl,
  type SheetBase,
  type Work,
} from '../common';
import { acceptWords, LIST_OPTIONS, type Word } from '../wordList';
import type { PuzzleResult, WordSearchOptions } from '../wordSearch';
import { describe, type Presentation } from './describe';

export interface Made<Sheet> {
  /** Absent where a problem is an error. */
  sheet?: Sheet;
  /** At the indexes of the words. */
  problems: Problem[];
}

export type Maker<Sheet> = (
  words: readonly Word[],
  options: WordSearchOptions,
  presentation: Presentation,
  control: PuzzleControl,
) => Promise<Made<Sheet>>;

export function withGrid<Sheet>(
  generate: (words: string[], options: WordSearchOptions, control: PuzzleControl) => Promise<PuzzleResult>,
  toSheet: (puzzle: Puzzle, base: SheetBase, options: WordSearchOptions) => Sheet,
): Maker<Sheet> {
  return async (words, options, presentation, control) => {
    const { puzzle, problems } = await generate(
      words.map(({ text }) => text),
      options,
      control,
    );
    if (!puzzle) return { problems };
    // Of two words that are written alike, the first is the one in the grid.
    const byText = new Map(
      words.map((word, start) => [word.text, { ...word, start, end: start + 1 }] as const).reverse(),
    );
    const placed = puzzle.placements.flatMap(({ word }) => byText.get(word) ?? []);
    const described = await run(describe(placed, options, presentation, puzzle.seed), { signal: control.signal });
    return {
      sheet: toSheet(puzzle, described.base, options),
      problems: [...problems, ...described.problems].sort(byPosition),
    };
  };
}

/** Of what `check` finds, only the errors are repeated here: reading the list has reported it all. */
export function withoutGrid<Sheet extends SheetBase>(
  toSheet: (base: SheetBase) => Sheet,
  check: (words: readonly Word[]) => Problem[] = () => [],
): Maker<Sheet> {
  function* make(given: readonly Word[], options: WordSearchOptions, presentation: Presentation): Work<Made<Sheet>> {
    const accepted = acceptWords(
      given.map(({ text }) => text),
      options,
      { options: LIST_OPTIONS, checks: () => ({}) },
    );
    const words = accepted.words.map((word) => ({ ...word, clue: given[word.start].clue }));
    const faults = [...accepted.problems, ...check(words).filter(isError)];
    if (faults.some(isError)) return { problems: faults };
    const { base, problems } = yield* describe(
      words,
      options,
      presentation,
      seedFor(
        words.map(({ letters }) => letters),
        accepted.options.seed,
      ),
    );
    const sheet = toSheet(base);
    const found = [...faults, ...problems].sort(byPosition);
    if (sheet.words.length > 0) return { sheet, problems: found };
    return {
      problems: [problem('error', 'empty-list', words[0], phrase('No word is left for this puzzle.')), ...found],
    };
  }
  return (words, options, presentation, control) => run(make(words, options, presentation), control);
}
