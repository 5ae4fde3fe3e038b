import type { Size, Work } from '../../common';
import { legacySpread } from './legacySpread';
import type { Attempt, PuzzleSpec, AttemptResult } from './puzzleSpec';
import { NOWHERE } from './letterGrid';
import { findFlawsWithMessage } from './message';
import { Packer } from './packer';
import { Strictness, type Flaw } from './placementValidator';
import { spread } from './spread';

/**
 * Up to this share of letters to cells, words are spread out for looks. Above it, they are packed from the start, unless
 * it was a page that made the grid so full.
 */
const ROOMY_DENSITY = 0.72;
/** The effort between two pauses: well under a millisecond. */
const EFFORT_BETWEEN_PAUSES = 10_000;
/** The effort that may go into removing flaws once all words are in, if the budget allows so much. */
const REPAIR_EFFORT = 80_000_000;

/**
 * Places the words in one size. The budget decides only when it stops and never what it tries, so whatever is complete
 * within a small budget is complete within a larger one. Each `round` gives another layout.
 */
export function* search(
  spec: PuzzleSpec,
  size: Size,
  budget: number,
  { isExact = false, round = 0 } = {},
): Work<AttemptResult> {
  const attempt = spec.startAttempt(size, round);
  const { grid, validator, random } = attempt;
  const room = grid.inside.length - spec.message.length;
  if (spec.generation.room || spec.letters <= room * ROOMY_DENSITY)
    yield* (spec.generation.isEven ? spread : legacySpread)(spec, attempt);
  // Spreading validates each placement, so once it has placed every word, only a message could add a flaw.
  if (grid.placedLetters === spec.letters && spec.message.length === 0)
    return { ...attempt, leftOver: [], isComplete: true, flaws: [] };
  const goal = { min: spec.letters - room, max: isExact ? spec.letters - room : Infinity };
  const packer = new Packer(grid, validator, spec.directions, random, goal);
  yield* packer.fill();

  let leftOver = grid.unplaced();
  function* packUntil(limit: number): Work<boolean> {
    for (
      let pause = grid.effort + EFFORT_BETWEEN_PAUSES, most = grid.placedLetters;
      !packer.isDone && grid.effort < limit;
    ) {
      packer.move();
      if (grid.placedLetters > most) [most, leftOver] = [grid.placedLetters, grid.unplaced()];
      if (grid.effort < pause) continue;
      pause = grid.effort + EFFORT_BETWEEN_PAUSES;
      yield grid.effort / budget;
    }
    return packer.isDone;
  }
  if (room < spec.longest || !(yield* packUntil(grid.effort + budget)))
    return { ...attempt, leftOver, isComplete: false, flaws: [] };

  // The packer has ignored flaws so far. Now the words in them are placed again, with validation. If some flaws
  // remain, a second pass repairs only the second copies, which spoil the puzzle.
  let best = { flaws: findFlawsWithMessage(attempt, spec.message), restore: grid.snapshot() };
  const allowance = Math.min(budget, Math.max(REPAIR_EFFORT, 2 * grid.effort));
  for (const strictness of [Strictness.rude, Strictness.copies]) {
    const flawsToRepair = (flaws: Flaw[]): Flaw[] =>
      flaws.filter(({ word }) => word !== undefined || strictness === Strictness.rude);
    const limit = grid.effort + allowance;
    packer.strictness = strictness;
    for (let flaws = flawsToRepair(best.flaws); flaws.length > 0 && grid.effort < limit;) {
      removeFlawedWords(attempt, flaws);
      yield* packer.fill();
      if (!(yield* packUntil(limit))) break;
      const found = findFlawsWithMessage(attempt, spec.message);
      if (badness(found) < badness(best.flaws)) best = { flaws: found, restore: grid.snapshot() };
      flaws = flawsToRepair(found);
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

/** Removes one word of each flaw. For a flaw within the message any word will do, as moving it shifts the message. */
function removeFlawedWords({ grid, random }: Attempt, flaws: readonly Flaw[]): void {
  for (const { cells } of flaws) {
    const links = cells.map((cell) => grid.firstLink[cell]).filter((link) => link >= 0);
    const word =
      links.length > 0 && random.below(4) > 0 ? grid.wordOfLink[random.pick(links)] : random.below(grid.words.length);
    if (grid.start[word] !== NOWHERE) grid.remove(word);
  }
}
