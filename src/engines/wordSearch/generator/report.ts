import { clip, groupBy, phrase, problem, tidy, type Phrase, type Problem, type Size, type Span } from '../../common';
import type { Word } from '../../wordList';
import type { PuzzleProblem } from '../types';
import { TRIES_PER_WORD } from './classic';
import type { Job, AttemptResult } from './job';

/** So many of the words that are left over are named. The rest are counted. */
const MOST_NAMED = 5;

/** The advice comes first, since a notification shows only the start of a message. */
export function noRoom(
  job: Job,
  words: readonly Word[],
  { leftOver, grid }: AttemptResult,
  suggestion: Size | undefined,
): PuzzleProblem {
  const { width, height } = grid.size;
  const named = leftOver
    .slice(0, MOST_NAMED)
    .map((word) => `“${clip(tidy(words[word].text))}”`)
    .join(', ');
  const names = leftOver.length > MOST_NAMED ? phrase('{0} and {1} more', named, leftOver.length - MOST_NAMED) : named;
  let fact: Phrase;
  if (leftOver.length === 0)
    fact = phrase('In {0} × {1}, too few cells are left for the hidden message.', width, height);
  else if (job.options.placement !== 'classic')
    fact = phrase('In {0} × {1}, there is no room for {2}.', width, height, names);
  else fact = phrase('In {0} × {1}, {2} found no place in {3} tries.', width, height, names, TRIES_PER_WORD);
  const text = suggestion
    ? phrase('Use a grid of {1} × {2}, where everything fits. {0}', fact, suggestion.width, suggestion.height)
    : phrase('Split the list into several puzzles. {0}', fact);
  return { ...problem('error', 'no-room', words[leftOver.at(0) ?? 0], text), ...(suggestion && { size: suggestion }) };
}

/** Warnings for what could not be avoided. Call it once the grid is filled. */
export function flawWarnings(job: Job, words: readonly Word[], { flaws, grid }: AttemptResult): Problem[] {
  const place = (cell: number): [number, number] => {
    const { row, column } = grid.position(cell);
    return [row + 1, job.isMirrored ? grid.size.width - column : column + 1];
  };
  const spelled = (cells: number[]): string => cells.map((cell) => job.alphabet.letters[grid.cells[cell]]).join('');
  return Array.from(groupBy(flaws, ({ word, cells }) => word ?? spelled(cells)).values(), ([{ word, cells }]) => {
    if (word !== undefined) {
      const text = phrase(
        '“{0}” can be read a second time, from row {1}, column {2}. Shuffle, or try a larger grid.',
        clip(tidy(words[word].text)),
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
