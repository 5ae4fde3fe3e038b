// The layout of seeds that Wordlane makes itself, and of levels.
import assert from 'node:assert/strict';
import { generatePuzzle, type PuzzleOptions } from '../../src/engines';
import { newSeed, secondGeneration } from '../../src/engines/common';
import { legacySeed, makeSheet } from '../../src/engines/puzzles';
import { parseWordList } from '../../src/extension';
import pinned from '../fixtures/pinned-puzzles.json';
import { countCrossings } from '../support/crossword';
import { ALL_DIRECTIONS, manyWords, packingLists } from '../support/fixtures';
import { capitals, faults, leftOver, readings } from '../support/solver';
import { spreadOf } from '../support/spread';

const all = [...ALL_DIRECTIONS];
const HEBREW = ['שלום', 'מלון', 'חלון', 'שולחן', 'לחם', 'כלב', 'חתול', 'ספר'];

async function fair(words: string[], options: PuzzleOptions) {
  const { puzzle, problems } = await generatePuzzle(words, options);
  assert.ok(puzzle, problems[0]?.message);
  assert.deepEqual(faults(puzzle), []);
  return puzzle;
}

const fromEachList = (options: PuzzleOptions, from = 0) =>
  Promise.all(packingLists.map((list) => fair(list.slice(from, from + 14), options)));
const directionsOf = (...puzzles) =>
  [...new Set(puzzles.flatMap(({ placements }) => placements.map(({ direction }) => direction)))].sort().join(' ');

describe('a seed that Wordlane has made', () => {
  it('spreads words evenly, and keeps diagonals apart', async () => {
    const options = { width: 15, height: 15, directions: all };
    const puzzles = (await Promise.all([0, 20, 40, 60, 80].map((from) => fromEachList(options, from)))).flat();
    const { border, middle, beside } = spreadOf(puzzles);
    assert.ok(
      border > 0.08 && border <= 0.18 && middle >= 0.26 && middle < 0.4 && beside < 0.2,
      `${border} ${middle} ${beside}`,
    );
    for (const direction of all) {
      const uses = puzzles.flatMap(({ placements }) => placements.filter((each) => each.direction === direction));
      assert.ok(uses.length > 1.4 * puzzles.length, direction);
    }
  });

  it('runs Hebrew from the right, with its message, and so does each copy of a class set', async () => {
    for (const seed of [undefined, newSeed('a'), `${newSeed('a')}-2`]) {
      const puzzle = await fair(HEBREW, {
        seed,
        width: 9,
        height: 9,
        directions: all.slice(0, 4),
        message: 'כל הכבוד',
      });
      assert.equal(directionsOf(puzzle), 'NW S SW W');
      const turned = {
        cells: puzzle.cells.map((row) => row.toReversed()),
        placements: puzzle.placements.map((each) => ({
          ...each,
          column: 8 - each.column,
          direction: each.direction.replace('W', 'E'),
        })),
      };
      assert.match(leftOver(turned).join(''), /^כלהכבוד/);
    }
  });

  it('takes points of the compass at their word in Hebrew too, and leaves a saved seed as it was', async () => {
    assert.equal(directionsOf(await fair(HEBREW, { directions: ['W', 'S'] })), 'S W');
    assert.equal(directionsOf(await fair(HEBREW, { directions: ['E'] })), 'E');
    assert.equal(directionsOf(await fair(HEBREW, { seed: 'a' })), 'E S');
  });

  // People save and print these, so the fixture never changes.
  for (const { list, rows } of pinned) {
    it(`keeps its puzzle: ${list.match(/(?<=# )\w+: .*/g)?.join(', ') ?? 'a bare list'}`, async () => {
      const { words, options } = parseWordList(list);
      const sheet = (await makeSheet(words, { seed: secondGeneration(legacySeed(words, options)), ...options }, {}))
        .sheet!;
      assert.deepEqual(rowsOf(sheet), rows);
    });
  }
});

function rowsOf(sheet) {
  if (sheet.cells) return sheet.cells.map((row) => row.map((cell) => cell ?? ' ').join(''));
  return sheet.words.map(
    ({ label, scramble }, row) => scramble?.join('') ?? `${label} ${sheet.words[sheet.order[row]].clue}`,
  );
}

describe('the levels of a word search', () => {
  const levels = () => Promise.all((['easy', 'medium', 'hard'] as const).map((level) => fromEachList({ level })));
  const mean = (puzzles, measure) => puzzles.reduce((sum, puzzle) => sum + measure(puzzle), 0) / puzzles.length;

  it('differ in directions, room, crossings and false trails', async () => {
    const [easy, medium, hard] = await levels();
    assert.deepEqual(
      [easy, medium, hard].map((puzzles) => directionsOf(...puzzles)),
      ['E S', 'E NE S SE', all.toSorted().join(' ')],
    );
    assert.ok(mean(easy, ({ cells }) => cells.length) >= mean(hard, ({ cells }) => cells.length) + 2);

    const crossings = [easy, medium, hard].map((puzzles) =>
      mean(puzzles, ({ placements }) => countCrossings(placements)),
    );
    assert.ok(crossings[0] < 2.5 && crossings[1] > 4 && crossings[2] > 9, crossings.join());

    const falseTrails = ({ cells, placements }) =>
      placements.filter(({ word }) => readings(cells, capitals(word.slice(0, 3))).length > 1).length;
    assert.ok(
      mean(easy, falseTrails) < 5 && mean(hard, falseTrails) > 11,
      `${mean(easy, falseTrails)} ${mean(hard, falseTrails)}`,
    );
  });

  it('give way to what the list sets', async () => {
    const puzzle = await fair(manyWords.slice(0, 10), { level: 'hard', directions: ['E', 'S'], width: 20, height: 11 });
    assert.deepEqual([directionsOf(puzzle), puzzle.cells.length], ['E S', 11]);
  });

  it('plant no rude word among the false trails', async () => {
    for (let seed = 0; seed < 30; seed++) {
      const { cells } = await fair(['shift', 'shirt', 'tithe', 'poor', 'farm', 'asset'], {
        level: 'hard',
        width: 12,
        height: 12,
        seed: String(seed),
      });
      assert.deepEqual(
        ['shit', 'fart', 'poo', 'ass'].map((word) => readings(cells, capitals(word)).length),
        [0, 0, 1, 1],
      );
    }
  });
});

describe('a list that finds no room', () => {
  it('gets the advice first, and a few of its words', async () => {
    const [{ message }] = (await generatePuzzle(manyWords.slice(0, 300), { width: 10, height: 10 })).problems;
    assert.match(
      message,
      /^Use a grid of \d+ × \d+, where everything fits\. In 10 × 10, there is no room for (“\w+”,? ){5}and 2\d\d more\.$/,
    );
  });
});
