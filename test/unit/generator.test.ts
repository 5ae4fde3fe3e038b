import fc from 'fast-check';
import german from 'naughty-words/de.json';
import english from 'naughty-words/en.json';
import assert from 'node:assert/strict';
import { generatePuzzle, type PuzzleOptions } from '../../src/engines';
import { SHAPES } from '../../src/engines/wordSearch/geometry';
import { ALL_DIRECTIONS, codes, manyWords, packingLists, SEED, wordsWithLetters } from '../support/fixtures';
import { capitals, faults, leftOver, pathOf, readings } from '../support/solver';

const ZOO = 'zebra giraffe tiger penguin elephant lion monkey otter camel panda koala flamingo'.split(' ');
const all = [...ALL_DIRECTIONS];
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const square = (side) => ({ width: side, height: side });

async function fair(words: string[], options: PuzzleOptions, spell = capitals) {
  const { puzzle, problems } = await generatePuzzle(words, options);
  assert.ok(puzzle, problems[0]?.message);
  assert.deepEqual(
    puzzle.placements.map(({ word }) => word),
    words,
  );
  assert.deepEqual(faults(puzzle, spell), []);
  return puzzle;
}

describe('generating a word search', () => {
  it('gives a fair puzzle for any words, directions and shape', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.oneof(fc.constantFrom(...manyWords), fc.stringMatching(/^[aetn]{2,5}$/)), {
          minLength: 1,
          maxLength: 25,
          size: 'max',
        }),
        fc.subarray(all, { minLength: 1 }),
        fc.constantFrom(...SHAPES),
        async (words, directions, shape) => {
          const { placements } = await fair(words, { directions, shape });
          assert.ok(placements.every(({ direction }) => directions.includes(direction)));
        },
      ),
      { seed: SEED, numRuns: 150 },
    ));

  it('gives the same puzzle every time, and another for another seed', async () => {
    const puzzle = await fair(ZOO, {});
    assert.deepEqual(await Promise.all([fair(ZOO, {}), fair(ZOO, { seed: puzzle.seed })]), [puzzle, puzzle]);
    assert.notDeepEqual((await fair(ZOO, { seed: 'other' })).cells, puzzle.cells);
  });

  it('puts 15 words of 102 letters into 12x12, across and down, on every seed', async () => {
    const words = [...ZOO, 'hippopotamus', 'crocodile', 'grasshopper'];
    assert.equal(words.join('').length, 102);
    for (const seed of seeds(200)) await fair(words, { ...square(12), seed });
  });

  for (const [name, directions] of [
    ['across and down', all.slice(0, 2)],
    ['in eight directions', all],
  ] as const) {
    it(`packs more letters than cells ${name}`, async () => {
      for (const list of packingLists.slice(0, 5))
        await fair(wordsWithLetters(list, 1.1 * 225), { ...square(15), directions });
    });
  }

  it('handles a large grid, a word across all of it, and a large alphabet', async () => {
    await fair(manyWords.slice(0, 400), { ...square(60), directions: all });
    await fair([manyWords.join('').slice(0, 200), 'zebra'], { directions: ['SE'] });
    await fair(
      Array.from({ length: 300 }, (_, i) => String.fromCodePoint(0x4e00 + i, 0x5200 + i, 0x5600 + i)),
      {},
    );
  });

  it('gives words inside words, palindromes and reversals each a place of their own', async () => {
    for (const seed of seeds(30))
      await fair(['cat', 'catalog', 'log', 'level', 'stop', 'pots', 'at'], { ...square(7), directions: all, seed });
  });

  it('finds filler even where the words have one letter between them', async () => {
    assert.ok(leftOver(await fair(['aaa', 'aaaa'], square(8))).every((letter) => /^[A-Z]$/.test(letter)));
  });

  it('warns where a second copy cannot be avoided', async () => {
    const { puzzle, problems } = await generatePuzzle(['aaa', 'aab', 'aac'], {
      width: 3,
      height: 3,
      directions: ['E'],
    });
    assert.ok(faults(puzzle!).includes('aaa can be read twice'));
    assert.deepEqual(
      codes(problems),
      faults(puzzle!).map(() => 'ambiguous-word'),
    );
  });

  it('names the words left over, and a size that works', async () => {
    for (const options of [square(8), { width: 9, height: 3 }, { ...square(9), shape: 'heart' }]) {
      const words = [...ZOO, 'jackal', 'buzzard', 'walrus', 'chipmunk'];
      const { puzzle, problems } = await generatePuzzle(words, options);
      const [{ code, message, start, size }] = problems;
      assert.deepEqual([puzzle, code], [undefined, 'no-room']);
      assert.ok(message.includes(`“${words[start]}”`) && message.includes(`${size!.width} × ${size!.height}`), message);
      await fair(words, { ...options, ...size });
    }
  });

  for (const placement of ['search', 'classic'] as const) {
    it(`lets no filler complete a rude word, with ${placement} placement`, async () => {
      const rude = [...english, ...german, 'poo', 'fart', 'arse', 'doof', 'shits'].filter((word) =>
        /^[a-z]{3,6}$/.test(word),
      );
      for (const seed of seeds(15)) {
        const puzzle = await fair(['this', 'sassy', 'stuck', 'fish', 'oxen', 'crop', 'class'], {
          ...square(20),
          placement,
          seed,
        });
        const used = new Set(puzzle.placements.flatMap((each) => pathOf(each, each.word.length)));
        assert.deepEqual(
          rude.filter((word) =>
            readings(puzzle.cells, capitals(word)).some((path) => path.some((cell) => !used.has(cell))),
          ),
          [],
        );
      }
    });
  }

  it('reports a rude word that crossing words force, and never censors the user’s own', async () => {
    assert.deepEqual(
      codes((await generatePuzzle(['xq', 'xw', 'xz'], { width: 2, height: 3, directions: ['E'] })).problems),
      ['rude-word'],
    );
    assert.deepEqual((await generatePuzzle(['assassin', 'Scunthorpe', 'shit'])).problems, []);
  });

  it('fills from the words’ own letters, with decoys for the rare ones', async () => {
    for (const seed of seeds(10)) {
      const filler = leftOver(await fair(['кошка', 'собака', 'жираф', 'корова'], { seed }));
      assert.ok(filler.includes('Ж') && filler.every((letter) => 'КОШАСБЖИРФВ'.includes(letter)));
    }
  });

  it('with room to spare, uses the whole grid and every direction, and crosses some words', async () => {
    for (const seed of seeds(20)) {
      const { placements } = await fair(manyWords.slice(0, 16), { ...square(20), directions: all, seed });
      const cells = placements.flatMap((each) => pathOf(each, each.word.length));
      const quarters = [0, 1, 2, 3].map(
        (quarter) =>
          cells.filter((cell) => cell.split(',').reduce((sum, at) => 2 * sum + Number(+at >= 10), 0) === quarter)
            .length,
      );
      assert.ok(Math.min(...quarters) > cells.length / 10, quarters.join());
      assert.deepEqual(
        all.map((direction) => placements.filter((each) => each.direction === direction).length),
        all.map(() => 2),
      );
      assert.ok(new Set(cells).size < cells.length);
    }
  });

  it('draws every shape symmetric and without holes, at any size', async () => {
    for (const shape of SHAPES.slice(1)) {
      for (const side of [7, 8, 15, 16, 31, 60]) {
        const { cells } = await fair(['ox'], { ...square(side), shape });
        const rows = cells.map((row) => row.map((cell) => (cell ? '#' : ' ')).join(''));
        assert.deepEqual(
          rows,
          rows.map((row) => Array.from(row).reverse().join('')),
        );
        assert.ok(cells.flat().includes(null));
        assert.match(rows.map((row) => row[side >> 1]).join(''), /^ *#+ *$/);
      }
    }
  });

  it('spells the message first in a given size, and exactly in a fitted one', async () => {
    const message = 'Don’t feed the animals, please!';
    for (const seed of seeds(10)) {
      assert.match(leftOver(await fair(ZOO, { ...square(12), message, seed })).join(''), /^DONTFEEDTHEANIMALSPLEASE./);
      assert.equal(leftOver(await fair(ZOO, { message, seed })).join(''), 'DONTFEEDTHEANIMALSPLEASE');
    }
    assert.deepEqual(codes((await generatePuzzle(['cat'], { ...square(3), message })).problems), ['no-room']);
  });

  it('answers bad input with problems at the words’ indexes', async () => {
    const places = async (words, options?) =>
      (await generatePuzzle(words, options)).problems.map(({ code, start, end }) => `${code} ${start}-${end}`);
    assert.deepEqual(await places(['cat', 'd0g', '', 'CAT']), ['not-a-letter 1-2', 'too-short 2-3', 'duplicate 3-4']);
    assert.deepEqual(await places([]), ['empty-list 0-0']);
    assert.deepEqual(await places(Array(5001).fill('cat')), ['too-large 5000-5001']);
    for (const options of [
      { width: 1 },
      { height: 201 },
      { width: NaN },
      { directions: [] },
      { shape: 'blob' },
      { language: '!' },
    ]) {
      assert.deepEqual(await places(['cat'], options), ['bad-option 0-0']);
    }
  });

  it('lets the event loop run, reports progress, and stops when told', async () => {
    const controller = new AbortController();
    const reports: number[] = [];
    const onProgress = (done) => reports.push(done) === 5 && setTimeout(() => controller.abort());
    const result = await generatePuzzle(
      wordsWithLetters(packingLists[0], 1.5 * 225),
      { ...square(15), effort: 'high' },
      { signal: controller.signal, onProgress },
    );
    assert.deepEqual([result.puzzle, codes(result.problems)], [undefined, ['cancelled']]);
    assert.ok(reports.length < 10 && reports.every((done, index) => done >= (reports[index - 1] ?? 0) && done < 1));
  });
});

describe('classic placement', () => {
  const classic = { placement: 'classic' } as const;

  it('goes across or down whatever the directions formatPhrase, from every start that stays inside', async () => {
    const places = new Set<string>();
    for (const seed of seeds(300)) {
      const [{ row, column, direction }] = (
        await fair(['cat'], { ...classic, width: 4, height: 3, directions: all, seed })
      ).placements;
      places.add(`${direction}${row}${column}`);
    }
    assert.deepEqual([...places].sort().join(' '), 'E00 E01 E10 E11 E20 E21 S00 S01 S02 S03');
  });

  it('stops at the first word that uses up its 20 tries', async () => {
    const { puzzle, problems } = await generatePuzzle(['ab', 'cd', 'ef', 'gh'], { ...classic, ...square(2) });
    assert.deepEqual([puzzle, codes(problems), problems[0].start], [undefined, ['no-room'], 2]);
    assert.match(problems[0].message, /“ef” found no place in 20 tries/);
  });

  it('places in list order: a later word never moves an earlier one', async () => {
    const options = { ...classic, ...square(16), seed: 'x' };
    assert.deepEqual(
      (await fair(ZOO, options)).placements.slice(0, 5),
      (await fair(ZOO.slice(0, 5), options)).placements,
    );
  });
});
