import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packingLists, wordsWithLetters } from '../../support/fixtures';
import { liveMegabytes, mb, median, ms, race, ratio, row, table } from '../measure';
import { randomWords, wordlane } from '../subject';
import { directions, peerPlaces } from '../wordSearch';

export async function run() {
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
  const firstCalls = (who): number[] =>
    JSON.parse(
      execFileSync(process.execPath, ['--import', 'tsx', join(__dirname, '../firstCalls.ts'), who]).toString(),
    );
  const cold = Array.from({ length: 9 }, () => ['wordlane', 'peer'].map(firstCalls));
  for (const [name, pick] of [
    ['The first 15x15 of a new process', (times: number[]) => times[0]],
    ['Its next 19', (times: number[]) => median(times.slice(1))],
  ] as const) {
    const [ours, theirs] = [0, 1].map((side) => median(cold.map((times) => pick(times[side]))));
    row(name, ms(ours), ms(theirs), ratio(theirs, ours));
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
