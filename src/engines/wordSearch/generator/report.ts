import { clipWord, groupBy, phrase, problem, type Phrase, type Problem, type Size, type Span } from '../../common';
import type { Word } from '../../wordList';
import { TRIES_PER_WORD } from './classic';
import type { PuzzleSpec, AttemptResult } from './puzzleSpec';

/** How many of the left-over words a message names. The rest are only counted. */
const MAX_NAMED = 5;

/** The advice comes first, since a notification shows only the start of a message. */
export function noRoom(
  spec: PuzzleSpec,
  words: readonly Word[],
  { leftOver, grid }: AttemptResult,
  suggestion: Size | undefined,
): Problem {
  const { width, height } = grid.size;
  const named = leftOver
    .slice(0, MAX_NAMED)
    .map((word) => `“${clipWord(words[word])}”`)
    .join(', ');
  const names = leftOver.length > MAX_NAMED ? phrase('{0} and {1} more', named, leftOver.length - MAX_NAMED) : named;
  let fact: Phrase;
  if (leftOver.length === 0)
    fact = phrase('In {0} × {1}, too few cells are left for the hidden message.', width, height);
  else if (spec.options.placement !== 'classic')
    fact = phrase('In {0} × {1}, there is no room for {2}.', width, height, names);
  else fact = phrase('In {0} × {1}, {2} found no place in {3} tries.', width, height, names, TRIES_PER_WORD);
  const text = suggestion
    ? phrase('Use a grid of {1} × {2}, where everything fits. {0}', fact, suggestion.width, suggestion.height)
    : phrase('Split the list into several puzzles. {0}', fact);
  return { ...problem('error', 'no-room', words[leftOver.at(0) ?? 0], text), ...(suggestion && { size: suggestion }) };
}

/** Warnings for what could not be avoided. Call it once the grid is filled. */
export function flawWarnings(spec: PuzzleSpec, words: readonly Word[], { flaws, grid }: AttemptResult): Problem[] {
  const place = (cell: number): [number, number] => {
    const { row, column } = grid.position(cell);
    return [row + 1, spec.isMirrored ? grid.size.width - column : column + 1];
  };
  const spelled = (cells: number[]): string => cells.map((cell) => spec.alphabet.letters[grid.cells[cell]]).join('');
  return Array.from(groupBy(flaws, ({ word, cells }) => word ?? spelled(cells)).values(), ([{ word, cells }]) => {
    if (word !== undefined) {
      const text = phrase(
        '“{0}” can be read a second time, from row {1}, column {2}. Shuffle, or try a larger grid.',
        clipWord(words[word]),
        ...place(cells[0]),
      );
      return problem('warning', 'ambiguous-word', words[word], text);
    }
    const link = cells.map((cell) => grid.firstLink[cell]).find((each) => each >= 0);
    const at: Span = words[link === undefined ? 0 : grid.wordOfLink[link]];
    const text = phrase(
      'The words happen to spell “{0}”, from row {1}, column {2}. Shuffle, or try a larger grid.',
      spelled(cells),
      ...place(cells[0]),
    );
    return problem('warning', 'rude-word', at, text);
  });
}
