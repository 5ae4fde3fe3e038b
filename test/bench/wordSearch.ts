import assert from 'node:assert/strict';
import type { PuzzleOptions } from '../../src/engines';
import { ALL_DIRECTIONS, packingLists, wordsWithLetters } from '../support/fixtures';
import { faults } from '../support/solver';
import { median, ms, row, table } from './measure';
import { load, wordlane } from './subject';

const Peer = load('@blex41/word-search');
export const directions = [...ALL_DIRECTIONS];
export const DIRECTION_SETS = { 'across and down': directions.slice(0, 2), '8 directions': directions };

export function peerPlaces(words: string[], side, allowed: string[] = directions) {
  const disabledDirections = directions.filter((direction) => !allowed.includes(direction));
  const backwardsProbability = allowed.includes('W') ? 0.5 : 0;
  return new Peer({
    cols: side,
    rows: side,
    dictionary: words,
    maxWords: words.length,
    disabledDirections,
    backwardsProbability,
  }).words.length;
}

export async function packingRow(name, density, options: PuzzleOptions, lists = packingLists) {
  const runs: { time: number; fits: boolean; warns: boolean }[] = [];
  for (const list of lists) {
    const start = performance.now();
    const { puzzle, problems } = await wordlane.generatePuzzle(wordsWithLetters(list, density * 225), {
      width: 15,
      height: 15,
      ...options,
    });
    runs.push({
      time: performance.now() - start,
      fits: Boolean(puzzle),
      warns: Boolean(puzzle) && problems.length > 0,
    });
    if (puzzle && problems.length === 0) assert.deepEqual(faults(puzzle), []);
  }
  const times = runs.map(({ time }) => time);
  row(
    name,
    density.toFixed(2),
    runs.filter(({ fits }) => fits).length,
    runs.filter(({ warns }) => warns).length,
    ms(median(times)),
    ms(Math.max(...times)),
  );
}

export const packingTable = () =>
  table('Generator', 'Density', 'Lists that fit, of 20', 'With a warning', 'Median', 'Slowest');
