import {
  advance,
  Alphabet,
  byPosition,
  clip,
  isError,
  mirror,
  phrase,
  problem,
  run,
  Random,
  runsFromRight,
  seedFor,
  normalizeText,
  type Placement,
  type Problem,
  type Puzzle,
  type PuzzleControl,
  type Work,
} from '../common';
import { acceptWords, LIST_OPTIONS, type ListOptions, type SpelledWord } from '../wordList';
import { CROSSWORD_CHECKS } from './checks';
import { join, type PlacedWord } from './join';
import type { CrosswordResult } from './types';

const RULES = { options: LIST_OPTIONS, checks: () => CROSSWORD_CHECKS };

/** Makes a crossword. The same words and options give the same one on every machine. */
export function generateCrossword(
  words: string[],
  options: ListOptions = {},
  control: PuzzleControl = {},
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
  const placed = yield* join(
    spellings.map((letters) => alphabet.encode(letters)),
    new Random(seed),
  );
  const puzzle = toPuzzle(words, placed, seed);
  const joined = new Set(placed.map(({ word }) => word));
  const leftOut = words.filter((_, word) => !joined.has(word));
  return {
    puzzle: runsFromRight(spellings) ? mirror(puzzle) : puzzle,
    problems: [...problems, ...leftOut.map(notJoined)].sort(byPosition),
  };
}

function toPuzzle(words: readonly SpelledWord[], placed: readonly PlacedWord[], seed: string): Puzzle {
  const unnumbered = placed.map(({ word, row, column, isAcross }): Placement => ({
    word: words[word].text,
    row,
    column,
    direction: isAcross ? 'E' : 'S',
  }));
  const squares = unnumbered.flatMap((placement, index) =>
    words[placed[index].word].letters.map((letter, i) => ({ letter, ...advance(placement, placement.direction, i) })),
  );
  const width = squares.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const height = squares.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const cells = Array.from({ length: height }, () => Array<string | null>(width).fill(null));
  for (const { row, column, letter } of squares) cells[row][column] = letter;

  const starts = unnumbered.map(({ row, column }) => row * width + column);
  const numbered = [...new Set(starts)].sort((a, b) => a - b);
  const placements = unnumbered.map((each, index) => ({ ...each, number: numbered.indexOf(starts[index]) + 1 }));
  return { cells, placements, seed };
}

function notJoined(word: SpelledWord): Problem {
  const text = phrase(
    '“{0}” could not be joined to the other words, and is not in the crossword. Add a word that shares its letters.',
    clip(normalizeText(word.text)),
  );
  return problem('warning', 'not-joined', word, text);
}
