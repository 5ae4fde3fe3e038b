import type { Size, Work } from '../../common';
import { firstSpread } from './firstSpread';
import type { Attempt, Job, AttemptResult } from './job';
import { NOWHERE } from './letterGrid';
import { auditWithMessage } from './message';
import { Packer } from './packer';
import { Strictness, type Flaw } from './referee';
import { spread } from './spread';

/** Up to this share of letters to cells, words are spread out for looks. Above it, they are packed from the start. */
const ROOMY_DENSITY = 0.72;
/** The effort between two pauses: well under a millisecond. */
const STINT = 10_000;
/** The effort that may go into removing flaws once all words are in, if the budget allows so much. */
const MENDING_EFFORT = 80_000_000;

/**
 * Places the words in one size. The budget decides only when it stops and never what it tries, so whatever is complete
 * within a small budget is complete within a larger one.
 */
export function* search(job: Job, size: Size, budget: number, isExact = false): Work<AttemptResult> {
  const attempt = job.begin(size);
  const { grid, referee, random } = attempt;
  const room = grid.inside.length - job.message.length;
  if (job.letters <= room * ROOMY_DENSITY) yield* (job.isFirstLayout ? firstSpread : spread)(job, attempt);
  // Spreading checks every step, so where it has placed every word, only a message could still add a flaw.
  if (grid.placedLetters === job.letters && job.message.length === 0)
    return { ...attempt, leftOver: [], isComplete: true, flaws: [] };
  const goal = { least: job.letters - room, most: isExact ? job.letters - room : Infinity };
  const packer = new Packer(grid, referee, job.directions, random, goal);
  yield* packer.fill();

  let leftOver = grid.unplaced();
  function* packUntil(limit: number): Work<boolean> {
    for (let pause = grid.effort + STINT, most = grid.placedLetters; !packer.isDone && grid.effort < limit;) {
      packer.move();
      if (grid.placedLetters > most) [most, leftOver] = [grid.placedLetters, grid.unplaced()];
      if (grid.effort < pause) continue;
      pause = grid.effort + STINT;
      yield grid.effort / budget;
    }
    return packer.isDone;
  }
  if (room < job.longest || !(yield* packUntil(grid.effort + budget)))
    return { ...attempt, leftOver, isComplete: false, flaws: [] };

  // The packer has ignored flaws so far. Now the words in them move, and it watches every step. If not all flaws will
  // go, it tries again for the second copies alone, which spoil the puzzle.
  let best = { flaws: auditWithMessage(attempt, job.message), restore: grid.snapshot() };
  const allowance = Math.min(budget, Math.max(MENDING_EFFORT, 2 * grid.effort));
  for (const strictness of [Strictness.rude, Strictness.copies]) {
    const objections = (flaws: Flaw[]): Flaw[] =>
      flaws.filter(({ word }) => word !== undefined || strictness === Strictness.rude);
    const limit = grid.effort + allowance;
    packer.strictness = strictness;
    for (let flaws = objections(best.flaws); flaws.length > 0 && grid.effort < limit;) {
      liftCulprits(attempt, flaws);
      yield* packer.fill();
      if (!(yield* packUntil(limit))) break;
      const found = auditWithMessage(attempt, job.message);
      if (badness(found) < badness(best.flaws)) best = { flaws: found, restore: grid.snapshot() };
      flaws = objections(found);
    }
    if (best.flaws.length === 0) break;
    best.restore();
  }
  return { ...attempt, leftOver: [], isComplete: true, flaws: best.flaws };
}

/** Any second copy is worse than all rude words. */
export function badness(flaws: readonly Flaw[]): number {
  return flaws.reduce((sum, { word }) => sum + (word === undefined ? 1 : 1e6), 0);
}

/** Lifts one word of each flaw. Where the flaw is all message, any word will do, as moving it shifts the message. */
function liftCulprits({ grid, random }: Attempt, flaws: readonly Flaw[]): void {
  for (const { cells } of flaws) {
    const links = cells.map((cell) => grid.firstLink[cell]).filter((link) => link >= 0);
    const word =
      links.length > 0 && random.below(4) > 0 ? grid.wordOfLink[random.pick(links)] : random.below(grid.words.length);
    if (grid.start[word] !== NOWHERE) grid.lift(word);
  }
}
