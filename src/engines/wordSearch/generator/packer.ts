import type { Random, Work } from '../../common';
import { lowestBit, NOWHERE, type LetterGrid } from './letterGrid';
import { Strictness, type PlacementValidator } from './placementValidator';

// Tuned on lists like those of the packing benchmark; docs/performance.md has the method.
/** A move that costs this many cells more is kept about one time in three. */
const TEMPERATURE = 0.7;
const MIN_REMOVED = 3;
const MAX_REMOVED = 7;
/** How many of the waiting words a move tries to place. */
const MAX_RETRIED = 4;
/** Words are placed again longest first, with up to this much random noise added to each length. */
const ORDER_NOISE = 4;
/** Once in this many moves, the waiting words gain urgency, and all urgency fades a little. */
const URGENCY_PERIOD = 50;
const URGENCY_GAIN = 0.6;
const URGENCY_KEPT = 0.97;
/** In a large grid a move looks at this many rows of 32 cells around it, so its cost does not grow with the grid. */
const WINDOW_ROWS = 24;

/** A word that a move took off, and where it was. */
interface RemovedWord {
  word: number;
  start: number;
  direction: number;
}

/** How many letters must, and may, share a cell with another word's. A hidden message sets these. */
interface OverlapGoal {
  min: number;
  max: number;
}

/**
 * Packs words by ruin and recreate: a move removes a few neighbouring words, then places them and some waiting words,
 * each where it shares most letters. Simulated annealing judges the move by cells used plus letters left waiting. A
 * word that keeps waiting counts for more, until it displaces easier words.
 */
export class Packer {
  strictness: Strictness = Strictness.none;
  private waiting: number[] = [];
  private window: Int32Array;
  private readonly localWindow?: Int32Array;
  private readonly urgency: Float64Array;
  private readonly rank: Float64Array;
  private moves = 0;

  constructor(
    private readonly grid: LetterGrid,
    private readonly validator: PlacementValidator,
    private readonly directions: readonly number[],
    private readonly random: Random,
    private readonly goal: OverlapGoal,
  ) {
    this.window = grid.chunks;
    if (grid.chunks.length > 1.5 * WINDOW_ROWS)
      this.localWindow = new Int32Array(Math.min(WINDOW_ROWS, grid.size.height));
    this.urgency = new Float64Array(grid.words.length);
    this.rank = new Float64Array(grid.words.length);
  }

  get isDone(): boolean {
    return this.waiting.length === 0 && this.grid.placedLetters - this.grid.usedCells >= this.goal.min;
  }

  /** Tries to place each word that is off the grid, longest first. Call it after changing the grid from outside. */
  *fill(): Work<void> {
    const { grid } = this;
    for (const word of grid.unplaced().sort((a, b) => grid.words[b].length - grid.words[a].length)) {
      this.centreWindow(this.random.pick(grid.inside));
      if (!this.insert(word) && this.localWindow) {
        this.window = grid.chunks;
        this.insert(word);
      }
      yield;
    }
    this.waiting = grid.unplaced();
  }

  move(): void {
    const { grid, random, waiting } = this;
    const centre = random.pick(grid.inside);
    this.centreWindow(centre);
    const queue: number[] = [];
    while (queue.length < MAX_RETRIED && waiting.length > 0) queue.push(random.take(waiting));

    let cost = -grid.usedCells;
    const removed = this.removeAround(centre);
    for (const { word } of removed) {
      queue.push(word);
      cost += this.worth(word);
    }
    for (const word of queue) this.rank[word] = grid.words[word].length + random.fraction() * ORDER_NOISE;
    queue.sort((a, b) => this.rank[b] - this.rank[a]);
    let left = waiting.length;
    for (const word of queue) {
      if (this.insert(word)) cost -= this.worth(word);
      else left++;
    }
    cost += grid.usedCells;

    const isSolved = left === 0 && grid.placedLetters - grid.usedCells >= this.goal.min;
    if (!isSolved && cost > 0 && random.fraction() >= decay(cost / TEMPERATURE)) {
      for (const word of queue) if (grid.start[word] !== NOWHERE) grid.remove(word);
      for (const { word, start, direction } of removed) grid.place(word, start, direction);
    }
    for (const word of queue) if (grid.start[word] === NOWHERE) waiting.push(word);
    grid.effort += 20 * (queue.length + 1);
    if (++this.moves % URGENCY_PERIOD === 0) this.ageUrgency();
  }

  private worth(word: number): number {
    return this.grid.words[word].length + this.urgency[word];
  }

  private ageUrgency(): void {
    for (let word = 0; word < this.urgency.length; word++) this.urgency[word] *= URGENCY_KEPT;
    for (const word of this.waiting) this.urgency[word] += URGENCY_GAIN;
  }

  private removeAround(centre: number): RemovedWord[] {
    const { grid, random } = this;
    const removed: RemovedWord[] = [];
    const wanted = MIN_REMOVED + random.below(MAX_REMOVED - MIN_REMOVED + 1);
    for (let tries = 0; tries < 24 && removed.length < wanted; tries++) {
      const reach = 2 + (tries >> 3);
      const cell = centre + (random.below(2 * reach + 1) - reach) * grid.stride + random.below(2 * reach + 1) - reach;
      if (cell < 0 || cell >= grid.cells.length || grid.firstLink[cell] < 0) continue;
      const word = grid.wordOfLink[grid.firstLink[cell]];
      removed.push({ word, start: grid.start[word], direction: grid.direction[word] });
      grid.remove(word);
    }
    return removed;
  }

  private centreWindow(centre: number): void {
    const { grid, localWindow } = this;
    if (!localWindow) return;
    const { row, column } = grid.position(centre);
    const top = clamp(row - (localWindow.length >> 1), grid.size.height - localWindow.length);
    const left = clamp(column - 16, grid.size.width - 32);
    for (let i = 0; i < localWindow.length; i++) localWindow[i] = grid.cellAt(top + i, left);
    this.window = localWindow;
  }

  /** The best place is nearly always valid, so the others are validated only when it is not. */
  private insert(word: number): boolean {
    for (const validateEach of [false, true]) {
      const best = this.bestPlace(word, validateEach);
      if (best < 0) return false;
      if (this.validator.tryPlace(word, best >> 3, best & 7, this.strictness)) return true;
    }
    return false;
  }

  /** The place in the window that shares most letters, as start × 8 + direction, or -1. Chance breaks ties. */
  private bestPlace(word: number, validateEach: boolean): number {
    const { grid, random, window } = this;
    const codes = grid.words[word];
    const spare = this.goal.max - (grid.placedLetters - grid.usedCells);
    const [firstCell, lastCell] = [grid.inside[0], grid.inside[grid.inside.length - 1]];
    let best = -1;
    let bestOverlap = 0;
    let ties = 0;
    let effort = 0;
    for (const direction of this.directions) {
      const step = grid.step[direction];
      const reach = (codes.length - 1) * step;
      for (const chunk of window) {
        if (chunk + reach > lastCell || chunk + 31 + reach < firstCell) continue;
        effort++;
        for (let bits = grid.fits(codes, step, chunk); bits !== 0; bits &= bits - 1) {
          const start = chunk + lowestBit(bits);
          const overlap = grid.overlap(codes.length, start, step);
          effort++;
          if (overlap < bestOverlap || overlap > spare) continue;
          if (overlap === bestOverlap && ++ties > 1 && random.below(ties) !== 0) continue;
          if (validateEach && !this.canPlace(word, start, direction)) {
            if (overlap === bestOverlap) ties--;
            continue;
          }
          if (overlap > bestOverlap) ties = 1;
          bestOverlap = overlap;
          best = start * 8 + direction;
        }
      }
    }
    grid.effort += effort;
    return best;
  }

  private canPlace(word: number, start: number, direction: number): boolean {
    const canPlace = this.validator.tryPlace(word, start, direction, this.strictness);
    if (canPlace) this.grid.remove(word);
    return canPlace;
  }
}

/** About e to the power of -x. `Math.exp` may differ in its last bit between engines, and plain arithmetic does not. */
function decay(x: number): number {
  let value = Math.max(0, 1 - x / 32);
  for (let i = 0; i < 5; i++) value *= value;
  return value;
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(value, max));
}
