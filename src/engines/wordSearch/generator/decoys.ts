import type { Work } from '../../common';
import type { Attempt, PuzzleSpec } from './puzzleSpec';
import { FREE, WALL } from './letterGrid';

const MIN_PREFIX_LENGTH = 3;
const MAX_PREFIX_LENGTH = 4;
/** How many decoy prefixes each word gets, while there is room. */
const ROUNDS = 2;
const TRIES = 40;
/** The share of the free cells that prefixes may take. The rest is for the rare letters. */
const MAX_DECOY_SHARE = 0.7;

/** Writes the first letters of words into the free cells: false trails, which the filler then never completes. */
export function* addDecoyPrefixes(spec: PuzzleSpec, attempt: Attempt): Work<void> {
  const { grid, random } = attempt;
  let room = MAX_DECOY_SHARE * grid.inside.filter((cell) => grid.cells[cell] === FREE).length;
  const words = spec.words.filter(({ length }) => length > MIN_PREFIX_LENGTH);
  for (let round = 0; round < ROUNDS; round++) {
    for (const codes of random.shuffle(words)) {
      if (room <= 0) return;
      const prefix = codes.slice(0, round === 0 ? Math.min(MAX_PREFIX_LENGTH, codes.length - 1) : MIN_PREFIX_LENGTH);
      let written = 0;
      for (let tries = 0; tries < TRIES && written === 0; tries++)
        written = writePrefix(attempt, prefix, random.pick(grid.inside), grid.step[random.pick(spec.directions)]);
      room -= written;
      yield;
    }
  }
}

/** Returns how many cells it wrote: none where the letters do not fit, run into the edge, or make a flaw. */
function writePrefix(
  { grid: { cells }, validator }: Attempt,
  codes: readonly number[],
  start: number,
  step: number,
): number {
  const fits = codes.every((code, i) => cells[start + i * step] === FREE || cells[start + i * step] === code);
  if (!fits || cells[start + codes.length * step] === WALL) return 0;
  const written = codes.map((_, i) => start + i * step).filter((cell) => cells[cell] === FREE);
  codes.forEach((code, i) => (cells[start + i * step] = code));
  if (written.every((cell) => validator.isCleanAround(cell))) return written.length;
  for (const cell of written) cells[cell] = FREE;
  return 0;
}
