import assert from 'node:assert/strict';
import { countCrossings, crosswordFaults } from '../../support/crossword';
import { packingLists } from '../../support/fixtures';
import { ms, race, ratio, row, table } from '../measure';
import { load, wordlane } from '../subject';

const { generateLayout } = load('crossword-layout-generator');

async function ours(words: string[]) {
  return (await wordlane.generateCrossword(words)).puzzle!;
}

function theirs(words: string[]) {
  // It prints every step.
  const { log } = console;
  console.log = () => undefined;
  const { table: cells, result } = generateLayout(words.map((answer) => ({ answer })));
  console.log = log;
  const placements = result
    .filter(({ orientation }) => orientation !== 'none')
    .map((each) => ({
      word: each.answer,
      row: each.starty,
      column: each.startx,
      direction: each.orientation === 'across' ? 'E' : 'S',
    }));
  return { cells, placements };
}

export async function run() {
  table('Generator', 'Words', 'Lists with all words, of 20', 'Crossings a word', 'Squares', 'Time', 'Against the peer');
  for (const count of [20, 40]) {
    const lists = packingLists.map((list) => list.slice(0, count));
    const made = { ours: await Promise.all(lists.map(ours)), theirs: lists.map(theirs) };
    for (const puzzle of made.ours) assert.deepEqual(crosswordFaults(puzzle), []);
    const timed = lists.slice(0, 4);
    const times = await race(
      3,
      () => Promise.all(timed.map(ours)),
      () => timed.map(theirs),
    );
    for (const [name, puzzles, time] of [
      ['Wordlane', made.ours, times[0]],
      ['crossword-layout-generator', made.theirs, times[1]],
    ] as const) {
      const mean = (measure) =>
        puzzles.map(measure).reduce((sum: number, each) => sum + Number(each), 0) / lists.length;
      row(
        name,
        count,
        puzzles.filter(({ placements }) => placements.length === count).length,
        mean(({ placements }) => countCrossings(placements) / placements.length).toFixed(2),
        mean(({ cells }) => cells.length * cells[0].length).toFixed(0),
        ms(time / timed.length),
        ratio(time, times[1]),
      );
    }
  }
}
