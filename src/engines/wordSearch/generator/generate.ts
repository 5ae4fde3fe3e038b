import { byPosition, DIRECTIONS, isError, mirror, run, type Puzzle, type PuzzleControl, type Work } from '../../common';
import { acceptWords, LIST_OPTIONS, type Word } from '../../wordList';
import { wordSearchChecks } from '../checks';
import { WORD_SEARCH_OPTIONS } from '../options';
import type { PuzzleResult, WordSearchOptions } from '../types';
import { addFiller } from './filler';
import { PuzzleSpec, type Attempt } from './puzzleSpec';
import { WALL } from './letterGrid';
import { writeMessage } from './message';
import { plan } from './plan';
import { flawWarnings, noRoom } from './report';

const RULES = { options: [...LIST_OPTIONS, ...WORD_SEARCH_OPTIONS], checks: wordSearchChecks };

/** Makes a word search. The same words and options give the same puzzle on every machine. */
export function generatePuzzle(
  words: string[],
  options: WordSearchOptions,
  control: PuzzleControl,
): Promise<PuzzleResult> {
  return run(generate(words, options), control);
}

function* generate(given: readonly string[], givenOptions: WordSearchOptions): Work<PuzzleResult> {
  const { words: usable, options, problems } = acceptWords<WordSearchOptions>(given, givenOptions, RULES);
  if (problems.some(isError)) return { problems };
  yield;

  const spellings = usable.map(({ letters }) => letters);
  const spec = new PuzzleSpec(spellings, options);
  yield;
  const outcome = yield* plan(spec);
  if (!outcome.isComplete) return { problems: [...problems, noRoom(spec, usable, outcome, outcome.suggestion)] };
  writeMessage(outcome, spec.message);
  yield* addFiller(spec, outcome);
  return {
    puzzle: toPuzzle(spec, usable, outcome),
    problems: [...problems, ...flawWarnings(spec, usable, outcome)].sort(byPosition),
  };
}

function toPuzzle({ alphabet, seed, isMirrored }: PuzzleSpec, words: readonly Word[], { grid }: Attempt): Puzzle {
  const { width, height } = grid.size;
  const cells: Puzzle['cells'] = [];
  for (let row = 0; row < height; row++) {
    const line: (string | null)[] = [];
    for (let cell = grid.cellAt(row, 0); line.length < width; cell++)
      line.push(grid.cells[cell] === WALL ? null : alphabet.letters[grid.cells[cell]]);
    cells.push(line);
  }
  const placements = words.map(({ text }, index) => ({
    word: text,
    ...grid.position(grid.start[index]),
    direction: DIRECTIONS[grid.direction[index]],
  }));
  const puzzle = { cells, placements, seed };
  return isMirrored ? mirror(puzzle) : puzzle;
}
