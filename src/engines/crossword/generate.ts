import {
  advance,
  Alphabet,
  byPosition,
  clipWord,
  generationOf,
  isError,
  mirror,
  phrase,
  problem,
  run,
  randomFor,
  runsFromRight,
  seedFor,
  type Problem,
  type Puzzle,
  type PuzzleControl,
  type Work,
} from '../common';
import { acceptWords, LIST_OPTIONS, type ListOptions, type SpelledWord } from '../wordList';
import { CROSSWORD_CHECKS } from './checks';
import { join, type PlacedWord } from './join';

export interface CrosswordResult {
  /** Absent where a problem is an error. Across is E, or W in a script that runs from the right, and down is S. */
  puzzle?: Puzzle;
  problems: Problem[];
}

const RULES = { options: LIST_OPTIONS, checks: () => CROSSWORD_CHECKS };

/** Makes a crossword. The same words and options give the same one on every machine. */
export function generateCrossword(
  words: string[],
  options: ListOptions,
  control: PuzzleControl,
): Promise<CrosswordResult> {
  return run(generate(words, options), control);
}

function* generate(given: readonly string[], givenOptions: ListOptions): Work<CrosswordResult> {
  const { words, options, problems } = acceptWords(given, givenOptions, RULES);
  problems.push(...CROSSWORD_CHECKS.together(words));
  if (problems.some(isError)) return { problems };

  const spellings = words.map(({ letters }) => letters);
  const seed = seedFor(spellings, options.seed);
  const alphabet = new Alphabet();
  const codes = spellings.map((letters) => alphabet.encode(letters));
  const placed = yield* join(codes, randomFor(seed), generationOf(seed).room);
  const puzzle = toPuzzle(words, placed, seed);
  const joined = new Set(placed.map(({ word }) => word));
  const leftOut = words.filter((_, word) => !joined.has(word));
  return {
    puzzle: runsFromRight(spellings) ? mirror(puzzle) : puzzle,
    problems: [...problems, ...leftOut.map(notJoined)].sort(byPosition),
  };
}

function toPuzzle(words: readonly SpelledWord[], placed: readonly PlacedWord[], seed: string): Puzzle {
  const squares = placed.flatMap(({ word, direction, ...start }) =>
    words[word].letters.map((letter, i) => ({ letter, ...advance(start, direction, i) })),
  );
  const width = squares.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const height = squares.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const cells = Array.from({ length: height }, () => Array<string | null>(width).fill(null));
  for (const { row, column, letter } of squares) cells[row][column] = letter;

  const starts = placed.map(({ row, column }) => row * width + column);
  const numbered = [...new Set(starts)].sort((a, b) => a - b);
  const numberAt = (start: number): number => numbered.indexOf(start) + 1;
  const placements = placed.map((each, index) => ({
    ...each,
    word: words[each.word].text,
    number: numberAt(starts[index]),
  }));
  return { cells, placements, seed };
}

function notJoined(word: SpelledWord): Problem {
  const text = phrase(
    '“{0}” could not be joined to the other words, and is not in the crossword. Add a word that shares its letters.',
    clipWord(word),
  );
  return problem('warning', 'not-joined', word, text);
}
