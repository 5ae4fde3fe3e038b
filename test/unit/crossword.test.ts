import fc from 'fast-check';
import assert from 'node:assert/strict';
import { generateCrossword } from '../../src/engines';
import { countCrossings, crosswordFaults } from '../support/crossword';
import { codes, manyWords, packingLists, SEED } from '../support/fixtures';

async function sound(words: string[], options = {}) {
  const { puzzle, problems } = await generateCrossword(words, options);
  assert.ok(puzzle, problems[0]?.message);
  assert.deepEqual(crosswordFaults(puzzle), []);
  const named = problems.map(({ start }) => words[start]);
  assert.deepEqual(
    codes(problems),
    named.map(() => 'not-joined'),
  );
  assert.deepEqual(
    puzzle.placements.map(({ word }) => word),
    words.filter((word) => !named.includes(word)),
  );
  return { puzzle, named };
}

describe('generating a crossword', () => {
  it('joins any words in one piece, where every run is a word, and names the rest', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.oneof(fc.constantFrom(...manyWords), fc.stringMatching(/^[aetn]{2,5}$/)), {
          minLength: 1,
          maxLength: 16,
          size: 'max',
        }),
        fc.string(),
        async (words, seed) => {
          await sound(words, { seed });
        },
      ),
      { seed: SEED, numRuns: 60 },
    ));

  for (const [count, lists, crossings, area] of [
    [20, 10, 1.28, 320],
    [40, 4, 1.38, 600],
    [200, 1, 1.38, 3000],
  ]) {
    it(`places all of ${count} words, tightly`, async () => {
      const made = await Promise.all(packingLists.slice(0, lists).map((list) => sound(list.slice(0, count))));
      const mean = (measure) => made.reduce((sum, { puzzle }) => sum + measure(puzzle), 0) / lists;
      assert.deepEqual(
        made.flatMap(({ named }) => named),
        [],
      );
      assert.ok(mean(({ placements }) => countCrossings(placements)) >= crossings * count);
      assert.ok(mean(({ cells }) => cells.length * cells[0].length) <= area);
    });
  }

  it('keeps the largest group, even where the longest word is outside it', async () => {
    assert.deepEqual((await sound(['zzzzzzzzzz', 'cat', 'tea', 'oxo', 'ace'])).named, ['zzzzzzzzzz', 'oxo']);
  });

  it('finds a place for words that have one letter to cross', async () => {
    const words = ['elephant', 'antelope', 'panther', 'leopard', 'otter', 'heron', 'tern', 'buzzd', 'mimil', 'wuwuh'];
    for (const seed of 'abcdefgh') assert.deepEqual((await sound(words, { seed })).named, []);
  });

  it('gives the same crossword for the seed that it reports, and another for each other seed', async () => {
    const words = packingLists[0].slice(0, 10);
    const { puzzle } = await sound(words);
    assert.deepEqual((await sound(words, { seed: puzzle.seed })).puzzle, puzzle);
    const others = await Promise.all(Array.from('abcdefgh', (seed) => sound(words, { seed })));
    assert.ok(new Set(others.map((other) => other.puzzle.cells.join())).size >= 7);
  });

  it('runs and numbers Hebrew from the right', async () => {
    const { puzzle } = await generateCrossword(['שלום', 'מלון', 'חלון', 'שולחן', 'לחם']);
    const { cells, placements } = puzzle!;
    assert.deepEqual(new Set(placements.map(({ direction }) => direction)), new Set(['W', 'S']));
    const turned = {
      cells: cells.map((row) => row.toReversed()),
      placements: placements.map((each) => ({
        ...each,
        column: cells[0].length - 1 - each.column,
        direction: each.direction.replace('W', 'E'),
      })),
    };
    assert.deepEqual(crosswordFaults(turned), []);
  });

  it('stays within 200 squares each way', async () => {
    const text = manyWords.join('');
    const { puzzle } = await sound(Array.from({ length: 12 }, (_, i) => text.slice(200 * i, 200 * i + 200 - 9 * i)));
    assert.ok(puzzle.cells.length <= 200 && puzzle.cells[0].length === 200);
  });

  it('answers bad input with problems at the words’ indexes', async () => {
    const places = async (words, options?) =>
      (await generateCrossword(words, options)).problems.map(({ code, start, end }) => `${code} ${start}-${end}`);
    assert.deepEqual(await places(['cat', 'd0g', 'CAT', 'a'.repeat(201)]), [
      'not-a-letter 1-2',
      'duplicate 2-3',
      'too-long 3-4',
    ]);
    assert.deepEqual(await places([]), ['empty-list 0-0']);
    assert.deepEqual(await places(manyWords.slice(0, 202)), ['too-large 200-202']);
    assert.deepEqual(await places(['cat'], { case: 'mixed' }), ['bad-option 0-0']);
  });

  it('stops when told', async () => {
    const controller = new AbortController();
    const control = { signal: controller.signal, onProgress: () => controller.abort() };
    assert.deepEqual(codes((await generateCrossword(manyWords.slice(0, 200), {}, control)).problems), ['cancelled']);
  });
});
