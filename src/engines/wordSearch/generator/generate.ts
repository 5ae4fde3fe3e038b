import { phrase } from '../../common/phrase';
import { byPosition, isError, MAX_TEXT_LENGTH, problem, textTooLarge } from '../../common/problem';
import { checkWords } from '../checkWords';
import { DIRECTIONS } from '../geometry';
import { MAX_WORDS, noWords, tooManyWords } from '../limits';
import { checkOptions } from '../options';
import type { Puzzle, PuzzleControl, PuzzleOptions, PuzzleResult, Word } from '../types';
import { WALL } from './board';
import { addFiller } from './filler';
import { Job, type Attempt } from './job';
import { writeMessage } from './message';
import { plan } from './plan';
import { flawWarnings, noRoom } from './report';
import { run, type Work } from './work';

/** Makes a word search. The same words and options give the same puzzle on every machine. */
export async function generatePuzzle(
  words: string[],
  options: PuzzleOptions = {},
  control: PuzzleControl = {},
): Promise<PuzzleResult> {
  const cancelled = problem('error', 'cancelled', { start: 0, end: 0 }, phrase('The search was cancelled.'));
  return (await run(generate(words, options), control)) ?? { problems: [cancelled] };
}

function* generate(given: readonly string[], givenOptions: PuzzleOptions): Work<PuzzleResult> {
  if (given.length === 0) return { problems: [noWords({ start: 0, end: 0 })] };
  if (given.length > MAX_WORDS) return { problems: [tooManyWords({ start: MAX_WORDS, end: given.length })] };
  if (given.reduce((sum, { length }) => sum + length, 0) > MAX_TEXT_LENGTH) return { problems: [textTooLarge()] };
  const { options, problems: badOptions } = checkOptions(givenOptions);
  const { usable, problems: badWords } = checkWords(
    given.map((text, start) => ({ text, start, end: start + 1 })),
    options,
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

function toPuzzle({ alphabet, seed }: Job, words: readonly Word[], { board }: Attempt): Puzzle {
  const { width, height } = board.size;
  const cells = Array.from({ length: height }, (_, row) =>
    Array.from(board.cells.subarray(board.cellAt(row, 0), board.cellAt(row, width)), (code) =>
      code === WALL ? null : alphabet.letters[code],
    ),
  );
  const placements = words.map(({ text }, index) => ({
    word: text,
    ...board.position(board.start[index]),
    direction: DIRECTIONS[board.direction[index]],
  }));
  return { cells, placements, seed };
}
