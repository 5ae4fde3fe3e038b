import {
  byPosition,
  checkOptions,
  DIRECTIONS,
  isError,
  MAX_TEXT_LENGTH,
  phrase,
  problem,
  run,
  textTooLarge,
  type Puzzle,
  type PuzzleControl,
  type Work,
} from '../../common';
import { checkWords, LIST_OPTIONS, MAX_WORDS, noWords, tooManyWords, type Word } from '../../wordList';
import { wordSearchChecks } from '../checks';
import { WORD_SEARCH_OPTIONS } from '../options';
import type { PuzzleResult, WordSearchOptions } from '../types';
import { addFiller } from './filler';
import { Job, type Attempt } from './job';
import { WALL } from './letterGrid';
import { writeMessage } from './message';
import { plan } from './plan';
import { flawWarnings, noRoom } from './report';

/** Makes a word search. The same words and options give the same puzzle on every machine. */
export async function generatePuzzle(
  words: string[],
  options: WordSearchOptions = {},
  control: PuzzleControl = {},
): Promise<PuzzleResult> {
  const cancelled = problem('error', 'cancelled', { start: 0, end: 0 }, phrase('The search was cancelled.'));
  return (await run(generate(words, options), control)) ?? { problems: [cancelled] };
}

function* generate(given: readonly string[], givenOptions: WordSearchOptions): Work<PuzzleResult> {
  if (given.length === 0) return { problems: [noWords({ start: 0, end: 0 })] };
  if (given.length > MAX_WORDS) return { problems: [tooManyWords({ start: MAX_WORDS, end: given.length })] };
  if (given.reduce((sum, { length }) => sum + length, 0) > MAX_TEXT_LENGTH) return { problems: [textTooLarge()] };
  const { options, problems: badOptions } = checkOptions([...LIST_OPTIONS, ...WORD_SEARCH_OPTIONS], givenOptions);
  const { usable, problems: badWords } = checkWords(
    given.map((text, start) => ({ text, start, end: start + 1 })),
    options,
    wordSearchChecks(options),
  );
  const problems = [...badOptions, ...badWords];
  if (problems.some(isError)) return { problems };
  yield;

  const job = new Job(
    usable.map(({ letters }) => letters),
    options,
  );
  yield;
  const outcome = yield* plan(job);
  if (!outcome.isComplete) return { problems: [...problems, noRoom(job, usable, outcome, outcome.suggestion)] };
  writeMessage(outcome, job.message);
  yield* addFiller(job, outcome);
  return {
    puzzle: toPuzzle(job, usable, outcome),
    problems: [...problems, ...flawWarnings(job, usable, outcome)].sort(byPosition),
  };
}

function toPuzzle({ alphabet, seed }: Job, words: readonly Word[], { grid }: Attempt): Puzzle {
  const { width, height } = grid.size;
  const cells = Array.from({ length: height }, (_, row) =>
    Array.from(grid.cells.subarray(grid.cellAt(row, 0), grid.cellAt(row, width)), (code) =>
      code === WALL ? null : alphabet.letters[code],
    ),
  );
  const placements = words.map(({ text }, index) => ({
    word: text,
    ...grid.position(grid.start[index]),
    direction: DIRECTIONS[grid.direction[index]],
  }));
  return { cells, placements, seed };
}
