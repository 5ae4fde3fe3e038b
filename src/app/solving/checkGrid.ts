import {
  advance,
  clip,
  DIRECTIONS,
  groupBy,
  phrase,
  problem,
  type Direction,
  type Problem,
  type Puzzle,
} from '../../engines/common';
import type { PuzzleList } from '../../engines/puzzles';
import { spell } from '../../engines/wordList';
import { allowedDirections, solvePuzzle, type SolvedWord } from '../../engines/wordSearch';

/** Solves a grid, and names each word that is missing, repeated, or runs in a direction that the list forbids. */
export function checkGrid(
  cells: Puzzle['cells'],
  { words, options }: PuzzleList,
): { solution: SolvedWord[]; problems: Problem[] } {
  const solution = solvePuzzle(
    cells,
    words.map(({ text }) => text),
    options,
  );
  const paths = solution.map(({ word, found }) => {
    const { length } = spell(word, { ...options, case: 'upper' });
    return found.map((start) => ({
      start,
      cells: Array.from({ length }, (_, i) => JSON.stringify(advance(start, start.direction, i))),
    }));
  });
  const through = groupBy(
    paths.flat().flatMap((path) => path.cells.map((cell) => ({ cell, path }))),
    ({ cell }) => cell,
  );
  // A list that says nothing of directions forbids none.
  const namesDirections = Boolean(options.directions ?? options.level) || options.placement === 'classic';
  const allowed = namesDirections ? allowedDirections(options) : DIRECTIONS;

  const problems = words.flatMap((word, index) => {
    const name = clip(word.text);
    const own = paths[index].filter(
      ({ cells: mine }) =>
        !through
          .get(mine[0])
          ?.some(({ path }) => path.cells.length > mine.length && mine.every((cell) => path.cells.includes(cell))),
    );
    const places = own.map(({ start }) => start);
    const where = places
      .slice(0, 5)
      .map(({ row, column, direction }) => `${row + 1},${column + 1} ${direction}`)
      .join('; ');
    const letters = spell(word.text, options);
    const reversed = (direction: Direction): Direction => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8];
    const isAllowed = (direction: Direction): boolean =>
      allowed.includes(direction) ||
      (letters.join() === letters.toReversed().join() && allowed.includes(reversed(direction)));
    if (paths[index].length === 0)
      return problem('error', 'missing-word', word, phrase('“{0}” is not in the grid.', name));
    if (places.length === 0)
      return problem(
        'warning',
        'inside-another-word',
        word,
        phrase('“{0}” can be read only inside a longer word.', name),
      );
    if (!places.some(({ direction }) => isAllowed(direction)))
      return problem(
        'error',
        'wrong-direction',
        word,
        phrase('“{0}” runs in a direction that the list forbids (row,column: {1}).', name, where),
      );
    if (places.length === 1) return [];
    // Two letters turn up by chance in any grid.
    return problem(
      letters.length > 2 ? 'error' : 'info',
      'repeated-word',
      word,
      phrase('“{0}” can be read {1} times (row,column: {2}).', name, places.length, where),
    );
  });
  return { solution, problems };
}
