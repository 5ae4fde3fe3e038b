import type { TileSet } from '../../common';
import { BOARD_SIZE } from '../board';
import { isLaidBlank } from '../rack';
import { readWrittenRack } from './letters';
import { lay, replay, type ReadTurn, type Step } from './replay';

/** These bound the search, so that a record full of errors is still read quickly. */
const MAX_SEARCHES = 6;
const LINES_BACK = 3;
const LINES_AHEAD = 60;

/**
 * Replays a game so that one typo gives only one problem. A wrong square or letter breaks the plays that build on it,
 * so if another square or letter gives the written score and makes more of the game fit, the replay uses that.
 */
export function replayWithRepairs(written: readonly ReadTurn[], set: TileSet): Step[] {
  const readings = [...written];
  let steps = replay(readings, set);
  for (let from = 0, searches = 0; searches < MAX_SEARCHES; searches++) {
    const problemIndex = steps.findIndex((step, index) => index >= from && step.isInconsistent && step.isBoardSure);
    if (problemIndex < 0) break;
    const repair = bestRepair(readings, steps, problemIndex, set);
    if (repair) {
      readings[repair.index] = repair.reading;
      steps = replay(readings, set);
    }
    from = problemIndex + 1;
  }
  return steps;
}

function bestRepair(
  readings: readonly ReadTurn[],
  steps: readonly Step[],
  problemIndex: number,
  set: TileSet,
): { index: number; reading: ReadTurn } | undefined {
  const end = problemIndex + LINES_AHEAD;
  const countInconsistent = (some: readonly Step[]): number =>
    some.filter(({ isInconsistent }) => isInconsistent).length;
  let best: ReturnType<typeof bestRepair>;
  // A repair is itself reported as a problem, so it must remove at least two.
  let maxSaved = 1;
  for (let index = problemIndex; index >= Math.max(0, problemIndex - LINES_BACK); index--) {
    const { line, before, repaired } = steps[index];
    if (line.kind !== 'play' || !line.points || repaired) continue;
    const asWritten = countInconsistent(steps.slice(index, end));
    if (asWritten <= maxSaved) continue;
    for (const reading of variations(steps[index], set)) {
      if (lay(reading, before, set, true).isInconsistent) continue;
      const saved = asWritten - countInconsistent(replay([reading, ...readings.slice(index + 1, end)], set, before));
      if (saved > maxSaved) [best, maxSaved] = [{ index, reading }, saved];
    }
  }
  return best;
}

/** The same word on each other square, then on the same square with one tile changed or added. */
function* variations({ line, start, word, offRack }: Step, set: TileSet): Generator<ReadTurn> {
  for (const down of [false, true])
    for (let row = 0; row < BOARD_SIZE; row++)
      for (let column = 0; column < BOARD_SIZE; column++)
        yield { line, start: { row, column, down }, word, repaired: 'square' };
  // If the rack lacks a tile, reporting that is more useful than guessing another word.
  if (offRack?.length) return;
  const rack = line.rack && readWrittenRack(line.rack.text, set);
  const held = set.tiles.map(({ text }) => text).filter((tile) => rack?.includes(tile) ?? true);
  for (const tile of held) yield { line, start, word: [...word, tile], repaired: 'word' };
  for (const [index, tile] of word.entries()) {
    const otherCase = tile === null ? [] : [isLaidBlank(tile) ? tile.toUpperCase() : tile.toLowerCase()];
    for (const other of new Set([...otherCase, ...held, null]))
      yield { line, start, word: word.with(index, other), repaired: 'word' };
  }
}
