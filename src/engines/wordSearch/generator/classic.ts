import type { Random, Size, Work } from '../../common';
import type { Job, AttemptResult } from './job';
import { FREE, WALL, type LetterGrid } from './letterGrid';
import { auditWithMessage } from './message';

export const TRIES_PER_WORD = 20;

/**
 * The textbook algorithm, kept as it is taught: in list order, each word gets 20 tries at a random direction and start.
 * The first word that uses them up ends the attempt.
 */
export function* classic(job: Job, size: Size): Work<AttemptResult> {
  const attempt = job.begin(size);
  const { grid, random } = attempt;
  for (const [word, codes] of job.words.entries()) {
    for (let tries = 0; ; tries++) {
      if (tries === TRIES_PER_WORD) return { ...attempt, leftOver: [word], isComplete: false, flaws: [] };
      const direction = random.pick(job.directions);
      const step = grid.step[direction];
      const start = startInside(grid, codes.length, step, random);
      if (start !== undefined && codes.every((code, i) => [FREE, code].includes(grid.cells[start + i * step]))) {
        grid.place(word, start, direction);
        break;
      }
    }
    yield word / job.words.length;
  }
  const isComplete = grid.inside.length - grid.usedCells >= job.message.length;
  return { ...attempt, leftOver: [], isComplete, flaws: auditWithMessage(attempt, job.message) };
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
