import type { Random, Size, Work } from '../../common';
import type { PuzzleSpec, AttemptResult } from './puzzleSpec';
import { FREE, WALL, type LetterGrid } from './letterGrid';
import { findFlawsWithMessage } from './message';

export const TRIES_PER_WORD = 20;

/**
 * The textbook algorithm, kept as it is taught: in list order, each word gets 20 tries at a random direction and start.
 * The first word that uses them up ends the attempt.
 */
export function* classic(spec: PuzzleSpec, size: Size): Work<AttemptResult> {
  const attempt = spec.startAttempt(size);
  const { grid, random } = attempt;
  for (const [word, codes] of spec.words.entries()) {
    for (let tries = 0; ; tries++) {
      if (tries === TRIES_PER_WORD) return { ...attempt, leftOver: [word], isComplete: false, flaws: [] };
      const direction = random.pick(spec.directions);
      const step = grid.step[direction];
      const start = startInside(grid, codes.length, step, random);
      if (start !== undefined && codes.every((code, i) => [FREE, code].includes(grid.cells[start + i * step]))) {
        grid.place(word, start, direction);
        break;
      }
    }
    yield word / spec.words.length;
  }
  const isComplete = grid.inside.length - grid.usedCells >= spec.message.length;
  return { ...attempt, leftOver: [], isComplete, flaws: findFlawsWithMessage(attempt, spec.message) };
}

/** Any of the starts that keep the word inside the grid, each as likely as the next. */
function startInside({ cells, inside }: LetterGrid, length: number, step: number, random: Random): number | undefined {
  const staysInside = (start: number): boolean => {
    for (let i = 0; i < length; i++) if (cells[start + i * step] === WALL) return false;
    return true;
  };
  // Drawing until one stays inside gives the same odds as listing them all, and is far quicker in a large grid.
  for (let draws = 0; draws < 30; draws++) {
    const start = random.pick(inside);
    if (staysInside(start)) return start;
  }
  const starts = inside.filter(staysInside);
  return starts.length > 0 ? random.pick(starts) : undefined;
}
