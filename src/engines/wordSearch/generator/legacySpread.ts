import type { Random, Work } from '../../common';
import type { Attempt, PuzzleSpec } from './puzzleSpec';
import { randomBit, WALL, type LetterGrid } from './letterGrid';
import { Strictness } from './placementValidator';
import { Zones } from './zones';

/** The share of words that try to cross another. The others prefer empty cells. */
const CROSSING_SHARE = 0.3;
/** How many places a word compares before it takes the best. */
const SAMPLES = 10;
/** How many groups of 32 starts a word tries in one direction. The bound keeps a large grid linear. */
const MAX_CHUNKS = 80;
/** How far beside a place its crowding is measured. */
const REACH = 2;
const ZONE_WEIGHT = 2;

/** Like `spread`, as version 0.1 did it. It favours the edges, and must stay as it is: saved seeds depend on it. */
export function* legacySpread({ directions }: PuzzleSpec, { grid, validator, random }: Attempt): Work<void> {
  const zones = new Zones(grid);
  const uses = new Int32Array(8);
  const order = random.shuffle(grid.unplaced()).sort((a, b) => grid.words[b].length - grid.words[a].length);
  for (const [count, word] of order.entries()) {
    const { length } = grid.words[word];
    const wantsCrossing = grid.placedLetters - grid.usedCells < (count - 1) * CROSSING_SHARE;
    const isPlaced = (direction: number): boolean =>
      sample(grid, word, direction, wantsCrossing, random)
        .map(({ start, isWanted }) => {
          const load = ZONE_WEIGHT * zones.load(length, start, grid.step[direction]);
          return { start, cost: crowding(grid, length, start, direction) + load + (isWanted ? 0 : 1) };
        })
        .sort((a, b) => a.cost - b.cost)
        .some(({ start }) => validator.tryPlace(word, start, direction, Strictness.rude));
    const taken = random
      .shuffle([...directions])
      .sort((a, b) => uses[a] - uses[b])
      .find(isPlaced);
    if (taken !== undefined) {
      uses[taken]++;
      zones.add(length, grid.start[word], grid.step[taken]);
    }
    yield;
  }
}

interface Place {
  start: number;
  /** Whether it crosses another word, or does not, as was wanted. */
  isWanted: boolean;
}

/** Some places for a word in one direction. */
function sample(grid: LetterGrid, word: number, direction: number, wantsCrossing: boolean, random: Random): Place[] {
  const { chunks } = grid;
  const codes = grid.words[word];
  const step = grid.step[direction];
  const perChunk = Math.ceil((2 * SAMPLES) / chunks.length);
  const places: Place[] = [];
  // Stepping by a prime visits the chunks in a scattered order, each once.
  let index = random.below(chunks.length);
  for (let tried = 0; tried < Math.min(chunks.length, MAX_CHUNKS) && places.length < SAMPLES; tried++) {
    const chunk = chunks[(index = (index + 7919) % chunks.length)];
    const fitting = grid.fits(codes, step, chunk);
    if (fitting === 0) continue;
    const vacant = grid.vacant(codes.length, step, chunk);
    const wanted = wantsCrossing ? fitting & ~vacant : vacant;
    for (let i = 0, starts = wanted || fitting; i < perChunk && starts !== 0; i++) {
      const bit = randomBit(starts, random);
      starts ^= 1 << bit;
      places.push({ start: chunk + bit, isWanted: wanted !== 0 });
    }
  }
  return places;
}

/** The share of taken cells on both sides of a place, plus a penalty for running on from another word in the same line. */
function crowding(grid: LetterGrid, length: number, start: number, direction: number): number {
  const { cells, stride, firstLink, wordOfLink } = grid;
  const step = grid.step[direction];
  let taken = 0;
  let seen = 0;
  let penalty = 0;

  const aside = Math.abs(step) === 1 ? stride : 1;
  for (let i = 0, cell = start; i < length; i++, cell += step) {
    if (firstLink[cell] >= 0 && (grid.direction[wordOfLink[firstLink[cell]]] & 3) === (direction & 3)) penalty = 2;
    for (let side = -aside; side <= aside; side += 2 * aside) {
      for (let distance = 1, near = cell + side; distance <= REACH && cells[near] !== WALL; distance++, near += side) {
        seen++;
        if (cells[near] >= 0) taken++;
      }
    }
  }
  return taken / (seen || 1) + penalty;
}
