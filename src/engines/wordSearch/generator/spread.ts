import type { Random, Work } from '../../common';
import type { Attempt, PuzzleSpec } from './puzzleSpec';
import { randomBit, type LetterGrid } from './letterGrid';
import { Strictness, type PlacementValidator } from './placementValidator';
import { Zones } from './zones';

// A change to any of these changes the grid of every seed from the second generation on.
/** How many places a word compares before it takes the best. */
const SAMPLES = 8;
/** How many groups of 32 starts a word tries in one direction. The bound keeps a large grid linear. */
const MAX_CHUNKS = 80;
const COST = {
  /** A crossing where none was wanted, or none where one was. */
  unwanted: 0.4,
  fullZone: 2,
  outermostLine: 1.3,
  /** Another word in the same line, overlapping or end to end. */
  runOn: 4,
  /** A parallel word in the next line. */
  beside: 0.4,
  besideDiagonal: 6,
  /** A parallel word on the next diagonal but one, which still touches corner to corner. */
  nearDiagonal: 2.7,
} as const;
/** A place that costs more is taken only where no direction has a better one. */
const GOOD_COST = 3.2;
const WORDS_BETWEEN_PAUSES = 32;

/**
 * Lays out a roomy puzzle as a person would: long words first, the directions in turn, over the whole grid, with some
 * crossings. A word that finds no place is left for the packer.
 */
export function* spread(spec: PuzzleSpec, attempt: Attempt): Work<void> {
  const { grid, random } = attempt;
  const spreader = new Spreader(grid, attempt.validator, random, spec.directions);
  const order = random.shuffle(grid.unplaced()).sort((a, b) => grid.words[b].length - grid.words[a].length);
  for (let count = 0; count < order.length; count++) {
    const wantsCrossing = grid.placedLetters - grid.usedCells < (count - 1) * spec.difficulty.crossingShare;
    if (!spreader.place(order[count], wantsCrossing, GOOD_COST)) spreader.place(order[count], wantsCrossing, Infinity);
    if (count % WORDS_BETWEEN_PAUSES === WORDS_BETWEEN_PAUSES - 1) yield;
  }
}

class Spreader {
  private readonly zones: Zones;
  /** For each cell, a bit for each axis that a word takes through it. */
  private readonly axes: Uint8Array;
  /** The directions, those that have waited longest first. */
  private readonly turns: number[];
  private readonly starts: number[] = [];
  private readonly costs: number[] = [];

  constructor(
    private readonly grid: LetterGrid,
    private readonly validator: PlacementValidator,
    private readonly random: Random,
    directions: readonly number[],
  ) {
    this.zones = new Zones(grid);
    this.axes = new Uint8Array(grid.cells.length);
    this.turns = random.shuffle([...directions]);
  }

  /** A direction whose places all cost too much keeps its turn, for a shorter word. */
  place(word: number, wantsCrossing: boolean, maxCost: number): boolean {
    const { grid, turns } = this;
    const { length } = grid.words[word];
    for (let turn = 0; turn < turns.length; turn++) {
      const direction = turns[turn];
      if (!this.placeBest(word, direction, this.sample(word, direction, wantsCrossing), maxCost)) continue;
      const step = grid.step[direction];
      for (let i = 0; i < length; i++) this.axes[grid.start[word] + i * step] |= 1 << (direction & 3);
      this.zones.add(length, grid.start[word], step);
      turns.copyWithin(turn, turn + 1)[turns.length - 1] = direction;
      return true;
    }
    return false;
  }

  /** Finds some places for a word, with their costs, and returns how many. */
  private sample(word: number, direction: number, wantsCrossing: boolean): number {
    const { grid, random, starts, costs } = this;
    const { chunks } = grid;
    const codes = grid.words[word];
    const step = grid.step[direction];
    const perChunk = Math.ceil((2 * SAMPLES) / chunks.length);
    let count = 0;
    let found = 0;
    const addCandidate = (start: number, extraCost: number): void => {
      starts[count] = start;
      costs[count++] = this.cost(codes.length, start, direction) + extraCost;
    };
    // Stepping by a prime visits the chunks in a scattered order, each once.
    let index = random.below(chunks.length);
    for (let left = Math.min(chunks.length, MAX_CHUNKS); left > 0 && found < SAMPLES && count < 2 * SAMPLES; left--) {
      const chunk = chunks[(index = (index + 7919) % chunks.length)];
      const fitting = grid.fits(codes, step, chunk);
      if (fitting === 0) continue;
      const vacant = grid.vacant(codes.length, step, chunk);
      const wanted = wantsCrossing ? fitting & ~vacant : vacant;
      const others = fitting & ~wanted;
      if (others !== 0) addCandidate(chunk + randomBit(others, random), COST.unwanted);
      for (let i = 0, bits = wanted; i < perChunk && bits !== 0; i++, found++) {
        const bit = randomBit(bits, random);
        bits ^= 1 << bit;
        addCandidate(chunk + bit, 0);
      }
    }
    return count;
  }

  private placeBest(word: number, direction: number, count: number, maxCost: number): boolean {
    const { starts, costs } = this;
    for (; count > 0; count--) {
      let best = 0;
      for (let i = 1; i < count; i++) if (costs[i] < costs[best]) best = i;
      if (costs[best] > maxCost) break;
      if (this.validator.tryPlace(word, starts[best], direction, Strictness.rude)) return true;
      starts[best] = starts[count - 1];
      costs[best] = costs[count - 1];
    }
    return false;
  }

  private cost(length: number, start: number, direction: number): number {
    const { grid, axes } = this;
    const axis = direction & 3;
    const step = grid.step[direction];
    const aside = axis === 0 ? grid.stride : 1;
    let along = 0;
    let beside = 0;
    let near = 0;
    for (let i = -1, cell = start - step; i <= length; i++, cell += step) {
      along |= axes[cell];
      beside |= axes[cell - aside] | axes[cell + aside];
      near |= axes[cell - 2] | axes[cell + 2];
    }
    const cost = COST.fullZone * this.zones.load(length, start, step) + COST.runOn * ((along >> axis) & 1);
    if (axis > 1) return cost + COST.besideDiagonal * ((beside >> axis) & 1) + COST.nearDiagonal * ((near >> axis) & 1);
    return cost + COST.beside * ((beside >> axis) & 1) + COST.outermostLine * this.offCentre(start, axis);
  }

  /**
   * From 0 for the middle row or column to nearly 1 for the outermost. Diagonals and crossings take the middle first,
   * so that without this cost the straight words would end up along the edges, where solvers learn to look.
   */
  private offCentre(start: number, axis: number): number {
    const { row, column } = this.grid.position(start);
    const { width, height } = this.grid.size;
    return axis === 0 ? Math.abs(2 * row + 1 - height) / height : Math.abs(2 * column + 1 - width) / width;
  }
}
