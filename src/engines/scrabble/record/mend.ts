import type { TileSet } from '../../common';
import { BOARD_SIZE } from '../board';
import { isLaidBlank } from '../rack';
import { readWrittenRack } from './letters';
import { lay, replay, type ReadTurn, type Step } from './replay';

/** These bound the search, so that a record full of faults is still read at once. */
const MAX_SEARCHES = 6;
const LINES_BACK = 3;
const LINES_AHEAD = 60;

/**
 * Replays a game so that one slip stays one problem. A wrong square or letter spoils the plays that build on it, so
 * where another square or letter gives the written score and lets more of the game fit, the game goes on with that.
 */
export function replayMended(written: readonly ReadTurn[], set: TileSet): Step[] {
  const readings = [...written];
  let steps = replay(readings, set);
  for (let from = 0, searches = 0; searches < MAX_SEARCHES; searches++) {
    const trouble = steps.findIndex((step, index) => index >= from && step.isAmiss && step.isSure);
    if (trouble < 0) break;
    const mend = bestMend(readings, steps, trouble, set);
    if (mend) {
      readings[mend.index] = mend.reading;
      steps = replay(readings, set);
    }
    from = trouble + 1;
  }
  return steps;
}

function bestMend(
  readings: readonly ReadTurn[],
  steps: readonly Step[],
  trouble: number,
  set: TileSet,
): { index: number; reading: ReadTurn } | undefined {
  const end = trouble + LINES_AHEAD;
  const countAmiss = (some: readonly Step[]): number => some.filter(({ isAmiss }) => isAmiss).length;
  let best: ReturnType<typeof bestMend>;
  // The mend is a problem itself, so it has to save two.
  let mostSaved = 1;
  for (let index = trouble; index >= Math.max(0, trouble - LINES_BACK); index--) {
    const { line, before, mended } = steps[index];
    if (line.kind !== 'play' || !line.points || mended) continue;
    const asWritten = countAmiss(steps.slice(index, end));
    if (asWritten <= mostSaved) continue;
    for (const reading of variations(steps[index], set)) {
      if (lay(reading, before, set, true).isAmiss) continue;
      const saved = asWritten - countAmiss(replay([reading, ...readings.slice(index + 1, end)], set, before));
      if (saved > mostSaved) [best, mostSaved] = [{ index, reading }, saved];
    }
  }
  return best;
}

/** The same word on each other square, then on the same square with one tile changed or added. */
function* variations({ line, start, word, offRack }: Step, set: TileSet): Generator<ReadTurn> {
  for (const down of [false, true])
    for (let row = 0; row < BOARD_SIZE; row++)
      for (let column = 0; column < BOARD_SIZE; column++)
        yield { line, start: { row, column, down }, word, mended: 'square' };
  // That the rack lacks a tile says more than a guess would.
  if (offRack?.length) return;
  const rack = line.rack && readWrittenRack(line.rack.text, set);
  const held = set.tiles.map(({ text }) => text).filter((tile) => rack?.includes(tile) ?? true);
  for (const tile of held) yield { line, start, word: [...word, tile], mended: 'word' };
  for (const [index, tile] of word.entries()) {
    const otherCase = tile === null ? [] : [isLaidBlank(tile) ? tile.toUpperCase() : tile.toLowerCase()];
    for (const other of new Set([...otherCase, ...held, null]))
      yield { line, start, word: word.with(index, other), mended: 'word' };
  }
}
