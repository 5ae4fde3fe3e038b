import { clip, groupBy, phrase, problem, tidy, type Phrase, type Problem, type Size, type Span } from '../../common';
import type { Word } from '../../wordList';
import type { PuzzleProblem } from '../types';
import { TRIES_PER_WORD } from './classic';
import type { Job, Outcome } from './job';

export function noRoom(
  job: Job,
  words: readonly Word[],
  { leftOver, grid }: Outcome,
  suggestion: Size | undefined,
): PuzzleProblem {
  const names = leftOver.map((word) => `“${tidy(words[word].text)}”`).join(', ');
  const { width, height } = grid.size;
  let fact: Phrase;
  if (leftOver.length === 0)
    fact = phrase('In {0} × {1}, too few cells are left for the hidden message.', width, height);
  else if (job.options.placement !== 'classic')
    fact = phrase('In {0} × {1}, there is no room for {2}.', width, height, names);
  else fact = phrase('In {0} × {1}, {2} found no place in {3} tries.', width, height, names, TRIES_PER_WORD);
  const text = suggestion
    ? phrase('{0} Everything fits in {1} × {2}.', fact, suggestion.width, suggestion.height)
    : phrase('{0} Split the list into several puzzles.', fact);
  return { ...problem('error', 'no-room', words[leftOver.at(0) ?? 0], text), ...(suggestion && { size: suggestion }) };
}

/** Warnings for what could not be avoided. Call it once the grid is filled. */
export function flawWarnings(job: Job, words: readonly Word[], { flaws, grid }: Outcome): Problem[] {
  const place = (cell: number): [number, number] => [grid.position(cell).row + 1, grid.position(cell).column + 1];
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
