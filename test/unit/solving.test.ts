import fc from 'fast-check';
import assert from 'node:assert/strict';
import { checkGrid } from '../../src/app/solving/checkGrid';
import { readGrid } from '../../src/app/solving/readGrid';
import { generatePuzzle, solvePuzzle } from '../../src/engines';
import { readBook } from '../../src/engines/puzzles';
import { codes, holds } from '../support/fixtures';
import { capitals, pathOf, readings } from '../support/solver';

describe('solving a grid', () => {
  it('finds each place that the tests’ own solver finds, once', () => {
    const grids = fc.array(fc.array(fc.constantFrom('A', 'B', 'C', null), { minLength: 5, maxLength: 5 }), {
      maxLength: 5,
    });
    const place = (path: string[]) => path.toSorted().join(' ');
    holds(
      fc.property(grids, fc.array(fc.stringMatching(/^[abc]{1,4}$/)), (cells, words) =>
        assert.deepEqual(
          solvePuzzle(cells, words).map(({ word, found }) => [
            word,
            found.map((start) => place(pathOf(start, word.length))).sort(),
          ]),
          words.map((word) => [word, [...new Set(readings(cells, capitals(word)).map(place))].sort()]),
        ),
      ),
    );
  });

  it('reads cells in any case, and with ß or two letters in one', () => {
    const cells = [
      ['f', 'u', 'ß'],
      ['Qu', 'I', 'Z'],
    ];
    assert.deepEqual(
      solvePuzzle(cells, ['Fuß', 'qu-iz', 'uiz']).map(({ found }) => found.length),
      [1, 1, 0],
    );
  });

  for (const text of [
    'AB\nCÄ\n',
    'A B\r\nC A\u0308\r\n\r\n',
    '\ufeffA\tB\t\nC\tÄ\t',
    '  A  B\n  C  Ä',
    '"A";"B"\n"C";"Ä"\n;',
    'A, B\nC, Ä',
    'A  B \n C Ä',
    '| A | B |\n+---+---+\n| C | Ä |',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () =>
      assert.deepEqual(readGrid(text), {
        cells: [
          ['A', 'B'],
          ['C', 'Ä'],
        ],
        problems: [],
      }));
  }

  it('reads a shape as Wordlane writes it, with spaces or tabs', async () => {
    const { cells } = (await generatePuzzle(['zebra', 'tiger', 'otter'], { shape: 'heart', width: 13, height: 13 }))
      .puzzle!;
    const words = ['zebra', 'tiger', 'otter'];
    for (const [gap, blank] of [
      [' ', ' '],
      ['\t', ''],
      ['', ' '],
      ['', '.'],
    ]) {
      const text = cells.map((row) => row.map((cell) => cell ?? blank).join(gap)).join('\n');
      assert.deepEqual(
        solvePuzzle(readGrid(text).cells, words).map(({ found }) => found.length),
        [1, 1, 1],
      );
    }
  });

  it('names a row of another length, which would shift the words across it', () => {
    const { code, start, end } = readGrid('ABC\nDE\nFGH').problems[0];
    assert.deepEqual([code, start, end, codes(readGrid(' \n').problems)], ['bad-grid', 4, 6, ['bad-grid']]);
  });

  for (const [grid, list, ...expected] of [
    ['CATALOG\nXXXXCAT', 'cat, catalog'],
    ['CATALOG\nXXXXXXX', 'cat, catalog', 'warning inside-another-word'],
    ['TAC\nXXX', 'cat'],
    ['TAC\nXXX', '# placement: classic\ncat', 'error wrong-direction'],
    ['TAC\nXXX', '# level: easy\ncat', 'error wrong-direction'],
    ['LEVEL\nXXXXX', '# directions: W\nlevel'],
    ['OXOX\nYYYY', 'ox', 'info repeated-word'],
  ]) {
    it(`judges ${JSON.stringify(list)} in ${JSON.stringify(grid)}`, () => {
      const { problems } = checkGrid(readGrid(grid).cells, readBook(list).lists[0]);
      assert.deepEqual(
        problems.map(({ severity, code }) => `${severity} ${code}`),
        expected,
      );
    });
  }
});
