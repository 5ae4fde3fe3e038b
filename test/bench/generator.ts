import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { PuzzleOptions } from '../../src/engines';
import { translator } from '../../src/engines/common/phrase';
import { toSheet } from '../../src/engines/wordSearch/sheet';
import { ALL_DIRECTIONS, packingLists, wordsWithLetters } from '../support/fixtures';
import { faults } from '../support/solver';
import { liveMegabytes, mb, median, ms, race, ratio, row, table } from './measure';
import { load, randomWords, wordlane } from './subject';

const Peer = load('@blex41/word-search');
const directions = [...ALL_DIRECTIONS];
const DIRECTION_SETS = { 'across and down': directions.slice(0, 2), '8 directions': directions };

/** The packer was tuned on the front of each list, and never on these words. */
const OTHER_LISTS = packingLists.map((list) => list.slice(100));

function peerPlaces(words: string[], side, allowed: string[] = directions) {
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

async function packingRow(name, density, options: PuzzleOptions, lists = packingLists) {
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

const packingTable = () =>
  table('Generator', 'Density', 'Lists that fit, of 20', 'With a warning', 'Median', 'Slowest');

export async function packing() {
  packingTable();
  for (const [name, allowed] of Object.entries(DIRECTION_SETS)) {
    for (const density of [0.6, 0.7, 0.8]) {
      const fit = packingLists
        .map((list) => wordsWithLetters(list, density * 225))
        .filter((words) => peerPlaces(words, 15, allowed) === words.length);
      row(`@blex41/word-search, ${name}`, density.toFixed(2), fit.length, '', '', '');
    }
    for (const density of [1.1, 1.15]) await packingRow(`Wordlane, ${name}`, density, { directions: allowed });
    await packingRow(`Wordlane, ${name}, other words`, 1.1, { directions: allowed }, OTHER_LISTS);
  }
  await packingRow('Wordlane, classic', 0.4, { placement: 'classic' });
}

/** Takes about 25 minutes, so it runs only when it is named. */
export async function packingHigh() {
  packingTable();
  for (const [name, densities] of [
    ['across and down', [1.15, 1.2]],
    ['8 directions', [1.15, 1.2, 1.25]],
  ] as const) {
    for (const density of densities)
      await packingRow(`Wordlane, high, ${name}`, density, { directions: DIRECTION_SETS[name], effort: 'high' });
  }
}

export async function speed() {
  table('Job, 8 directions', 'Wordlane', '@blex41/word-search', 'Faster by');
  for (const [name, side, lists] of [
    ['Density 0.60 in 15x15', 15, packingLists.map((list) => wordsWithLetters(list, 0.6 * 225))],
    ['200 words in 50x50', 50, packingLists.slice(0, 5).map((list) => list.slice(0, 200))],
  ] as const) {
    const [ours, theirs] = await race(
      9,
      async () => {
        for (const words of lists)
          assert.ok((await wordlane.generatePuzzle(words, { width: side, height: side, directions })).puzzle);
      },
      () => lists.map((words) => peerPlaces(words, side)),
    );
    row(name, ms(ours / lists.length), ms(theirs / lists.length), ratio(theirs, ours));
  }

  table('Words in a fitted grid', 'Grid', 'Time', 'Peak live memory', 'Time against 500 words');
  let base = 0;
  for (const count of [500, 1000, 2000, 5000]) {
    const words = randomWords(count);
    const [time] = await race(5, () => wordlane.generatePuzzle(words, { directions }));
    const before = liveMegabytes();
    let peak = before;
    const { puzzle } = await wordlane.generatePuzzle(
      words,
      { directions },
      { onProgress: () => (peak = Math.max(peak, liveMegabytes())) },
    );
    row(
      count,
      `${puzzle!.cells.length}x${puzzle!.cells.length}`,
      ms(time),
      mb(peak - before),
      ratio(time, (base ||= time)),
    );
  }

  const gaps: number[] = [];
  let last = performance.now();
  const onProgress = () => gaps.push(-last + (last = performance.now()));
  await wordlane.generatePuzzle(
    wordsWithLetters(packingLists[0], 1.4 * 225),
    { width: 15, height: 15, directions },
    { onProgress },
  );
  console.log(
    `\nA search that gives up yields every ${ms(median(gaps))}, and at worst after ${ms(Math.max(...gaps))}.`,
  );
}

export async function book() {
  const { exportBooklet } = load('../../dist/export.js');
  const fonts = {
    regular: readFileSync('media/fonts/DejaVuSans.ttf'),
    bold: readFileSync('media/fonts/DejaVuSans-Bold.ttf'),
  };
  const supplies = { paper: 'A4', fonts, t: translator(), checkpoint: () => Promise.resolve() };
  const texts = [10, 100].map((count) =>
    Array.from({ length: count }, (_, index) => `## Puzzle\n${randomWords(18, String(index)).join()}\n`).join(''),
  );
  const [ten, hundred] = await race(
    3,
    ...texts.map((text) => async () => {
      const sheets = wordlane.parseBook(text).lists.map(async ({ words, options }) =>
        toSheet(
          (
            await wordlane.generatePuzzle(
              words.map((word) => word.text),
              options,
            )
          ).puzzle!,
          options,
        ),
      );
      assert.ok((await exportBooklet({ sheets: await Promise.all(sheets), answerKey: true }, 'pdf', supplies)).bytes);
    }),
  );
  table('From text to PDF', '10 puzzles', '100 puzzles', 'Ratio');
  row('A book, 18 words a puzzle', ms(ten), ms(hundred), ratio(hundred, ten));
}
