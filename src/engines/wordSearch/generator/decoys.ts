import type { Work } from '../../common';
import type { Attempt, Job } from './job';
import { FREE, WALL } from './letterGrid';

const SHORTEST_BEGINNING = 3;
const LONGEST_BEGINNING = 4;
/** How often each word is begun, while there is room. */
const ROUNDS = 2;
const TRIES = 40;
/** The share of the free cells that beginnings may take. The rest is for the rare letters. */
const MOST_TAKEN = 0.7;

/** Writes the first letters of words into the free cells: false trails, which the filler then never completes. */
export function* plantBeginnings(job: Job, attempt: Attempt): Work<void> {
  const { grid, random } = attempt;
  let room = MOST_TAKEN * grid.inside.filter((cell) => grid.cells[cell] === FREE).length;
  const words = job.words.filter(({ length }) => length > SHORTEST_BEGINNING);
  for (let round = 0; round < ROUNDS; round++) {
    for (const codes of random.shuffle(words)) {
      if (room <= 0) return;
      const length = round === 0 ? Math.min(LONGEST_BEGINNING, codes.length - 1) : SHORTEST_BEGINNING;
      let written = 0;
      for (let tries = 0; tries < TRIES && written === 0; tries++)
        written = plant(
          attempt,
          codes.slice(0, length),
          random.pick(grid.inside),
          grid.step[random.pick(job.directions)],
        );
      room -= written;
      yield;
    }
  }
}

/** Returns how many cells it wrote: none where the letters do not fit, run into the edge, or make a flaw. */
function plant({ grid: { cells }, referee }: Attempt, codes: readonly number[], start: number, step: number): number {
  const fits = codes.every((code, i) => cells[start + i * step] === FREE || cells[start + i * step] === code);
  if (!fits || cells[start + codes.length * step] === WALL) return 0;
  const written = codes.map((_, i) => start + i * step).filter((cell) => cells[cell] === FREE);
  codes.forEach((code, i) => (cells[start + i * step] = code));
  if (written.every((cell) => referee.isCleanAround(cell))) return written.length;
  for (const cell of written) cells[cell] = FREE;
  return 0;
}
