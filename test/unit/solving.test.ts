import fc from 'fast-check';
import assert from 'node:assert/strict';
import { checkGrid } from '../../src/app/solving/checkGrid';
import { readGrid } from '../../src/app/solving/readGrid';
import { generatePuzzle, solvePuzzle } from '../../src/engines';
import { makeSheet, readBook } from '../../src/engines/puzzles';
import { plainTextPieces } from '../../src/export/writers/text';
import { useFolder } from '../support/cli';
import { codes, holds, manyWords, SEED } from '../support/fixtures';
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

  /** The rows with a dot for an empty cell, and the line and code of each problem. */
  const reading = (text, words?) => {
    const { cells, problems } = readGrid(text, words);
    return [
      cells.map((row) => row.map((cell) => cell ?? '.').join('')).join('/'),
      ...problems.map(({ start, code }) => `${text.slice(0, start).split('\n').length} ${code}`),
    ];
  };

  for (const [text, ...expected] of [
    // Text above and below.
    ['Animals\nCATXX\nDOGXX', 'CATXX/DOGXX', '2 grid-lines'],
    ['Birds\nCATXX\nDOGXX', 'CATXX/DOGXX', '2 grid-lines'],
    ['BIRDS\n\nCATXX\nDOGXX', 'CATXX/DOGXX', '3 grid-lines'],
    ['WORD SEARCH\nCATXX\nDOGXX\nWORDS:\nEMU', 'CATXX/DOGXX', '2 grid-lines'],
    ['PUZZLE 1\n========\ncatxx\ndogxx', 'catxx/dogxx', '3 grid-lines'],
    ['ANIMALS\nFind them all.\nCATXX\nDOGXX', 'CATXX/DOGXX', '3 grid-lines'],
    ['At the Zoo\nFind the words.\n\nCAT\nDOG\n\nThey run across and down.', 'CAT/DOG', '4 grid-lines'],
    ['CATXX\nDOGXX\nCAT\nDOG\nEMU', 'CATXX/DOGXX', '1 grid-lines'],
    ['CATXX\nDOGXX\n\nTIGER\nZEBRA', 'CATXX/DOGXX', '1 grid-lines'],
    ['ANIMALS\nC A T\nD O G\nCAT\nDOG', 'CAT/DOG', '2 grid-lines'],
    ['Z O O\n\nCATXX\nDOGXX', 'CATXX/DOGXX', '3 grid-lines'],
    ['Zoo,,\nC,A,T\nD,O,G\n,,\ncat,dog,', 'CAT/DOG', '2 grid-lines'],
    ['Heart\n AB CD\nEFGHIJK\n LMNOP\n   Q\ncat, dog', '.AB.CD/EFGHIJK/.LMNOP/...Q', '2 grid-lines'],
    // Rows, however they look.
    ['CAT\nDOG\nEMU', 'CAT/DOG/EMU'],
    ['CATxx\nxxxxx\nxxxxx', 'CATxx/xxxxx/xxxxx'],
    ['C A T\n\nD O G\n\nE M U', 'CAT/DOG/EMU'],
    ['ABC\nDEF\n\nGHI\nJKL', 'ABC/DEF/GHI/JKL'],
    ['Qu\tI\nZ\tA', 'QuI/ZA'],
    // Spaces for empty cells.
    ['CAT  \nO DOG\nW    ', 'CAT../O.DOG/W....'],
    ['CAT\nO DOG\nW   X', 'CAT/O.DOG/W...X', '1 grid-lines'],
    ['ABC\nD  \nEFG', 'ABC/D../EFG'],
    ['  A\n BCD\nEFGHI\n JKL\n  M', '..A/.BCD/EFGHI/.JKL/..M', '1 grid-lines'],
    ['CATXX\nO   Y\nW   Z\nS   Z', 'CATXX/O...Y/W...Z/S...Z'],
    ['CATX\nO  Y\nW  Z\nABCD', 'CATX/O..Y/W..Z/ABCD'],
    ['Zoo\nC   A   T\nD   O   G', 'CAT/DOG', '2 grid-lines'],
    ['C A T   X\nO       Y\nW', 'CAT.X/O...Y/W'],
    // Rows without a letter, and rules that are none.
    ['C . . .\n. . . .\nA . . .\nT D O G', 'C...//A.../TDOG'],
    ['CAT\n...\n...\nDOG', 'CAT///DOG'],
    ['CAT-\n----\n-DOG', 'CAT.//.DOG'],
    ['C,A,T\n,,\nD,O,G', 'CAT//DOG'],
    ['C\tA\tT\n\t\t\nD\tO\tG', 'CAT//DOG'],
    ['C        \nA        \nT        \n         \n  D O G  ', 'C.../A.../T...//.DOG'],
    ['CAT\n---\nDOG', 'CAT/DOG'],
    ['| C | A | T |\n|---|---|---|\n| D | O | G |', 'CAT/DOG'],
    ['+---+---+\n| C | A |\n+---+---+\n| D | O |\n+---+---+', 'CA/DO'],
    // As programs print them.
    [`['C', 'A', 'T']\n['D', ' ', 'G']`, 'CAT/D.G'],
    [`[['C' 'A' 'T']\n [' ' 'O' 'G']]`, 'CAT/.OG'],
    ['[\n  ["C", "A", "T"],\n  ["D", "O", "G"]\n]', 'CAT/DOG'],
    ['[C, A, T]\n[D, O, G]', 'CAT/DOG'],
    ['Row 1: C A T\nRow 2: D O G', 'CAT/DOG'],
    ['  A B C\n1 C A T\n2 . . .\n3 D O G', 'CAT//DOG', '2 grid-lines'],
    // Faulty rows, also where a heading could stand.
    ['ABCD\nEFGHI\nJKLMN', 'ABCD/EFGHI/JKLMN', '1 bad-grid'],
    ['Zoo\nABCDE\nFGHIJ\nKL', 'ABCDE/FGHIJ/KL', '2 grid-lines', '4 bad-grid'],
    ['Zoo\n\nA B\nC D E\nF G H', 'AB/CDE/FGH', '3 grid-lines', '3 bad-grid'],
    ['A B C\nD E\nF G H', 'ABC/DE/FGH', '2 bad-grid'],
    ['ABC\nD EF\nGHI', 'ABC/D.EF/GHI', '2 bad-grid'],
    ['A BC\nDEF\nGHI', 'A.BC/DEF/GHI', '1 bad-grid'],
    ['ABC\n DEF\nGHI', 'ABC/.DEF/GHI', '2 bad-grid'],
  ]) {
    it(`finds the grid in ${JSON.stringify(text)}`, () =>
      assert.deepEqual(reading(text, ['cat', 'dog', 'emu', 'tiger', 'zebra']), expected));
  }

  it('finds any rectangle between a heading and its words, and names a row that lost a letter', () => {
    const rows = fc
      .integer({ min: 4, max: 9 })
      .chain((width) => fc.array(fc.stringMatching(new RegExp(`^[F-Z]{${width}}$`)), { minLength: 3, maxLength: 9 }));
    const above = fc.constantFrom('Pets\n', 'PETS\n\n', 'Puzzle 1\nFind the words.\n', 'MY OWN WORD SEARCH\n');
    const below = fc.constantFrom('', '\ncat, dog', '\n\nCAT\nDOG', '\nWords to find:\nCAT\nDOG');
    holds(
      fc.property(
        rows,
        fc.constantFrom('', ' ', '  ', '\t', ','),
        above,
        below,
        fc.nat(),
        (grid, gap, head, foot, at) => {
          const read = (lines: string[]) =>
            reading(head + lines.map((line) => line.split('').join(gap)).join('\n') + foot, ['cat', 'dog']);
          const [first, row] = [head.split('\n').length, at % grid.length];
          assert.deepEqual(read(grid), [grid.join('/'), `${first} grid-lines`]);
          const faulty = grid.with(row, grid[row].slice(1));
          assert.deepEqual(read(faulty), [faulty.join('/'), `${first} grid-lines`, `${first + row} bad-grid`]);
        },
      ),
    );
  });

  it('reads back the first grid of Wordlane’s text export, in any shape, level and script', async function () {
    this.timeout(60_000);
    const lists = fc.record({
      words: fc.oneof(
        { weight: 3, arbitrary: fc.subarray(manyWords.slice(0, 30), { minLength: 1 }) },
        fc.constantFrom(['ox'], ['straße', 'école'], ['שלום', 'ספר'], ['किताब', 'क्षमा', 'नमस्ते'], ['ねこ', 'うさぎ']),
      ),
      shape: fc.constantFrom('rectangle', 'circle', 'heart', 'star', 'diamond', 'triangle'),
      level: fc.constantFrom('easy', 'medium'),
      case: fc.constantFrom('upper', 'lower'),
      show: fc.constantFrom('words', 'scrambled', 'none'),
      title: fc.constantFrom('Zoo', 'A B C', 'WORDS'),
      seed: fc.nat(),
    });
    for (const { words, ...options } of fc.sample(lists, { seed: SEED, numRuns: 60 })) {
      const head = Object.entries(options).map(([name, value]) => `# ${name}: ${value}\n`);
      const [list] = readBook(head.join('') + words.join('\n')).lists;
      const { sheet } = await makeSheet(list.words, list.options, {});
      assert.ok(sheet?.kind === 'word-search');
      const text = [...plainTextPieces({ sheets: [sheet], answerKey: true }, 'en')].join('');
      const margin = Math.min(...sheet.cells.map((row) => row.findIndex(Boolean)).filter((column) => column >= 0));
      const trimmed = (row) => row.slice(0, row.findLastIndex(Boolean) + 1);
      const rows = sheet.cells.filter((row) => row.some(Boolean)).map((row) => trimmed(row.slice(margin)));
      const { cells, problems } = readGrid(text);
      assert.deepEqual([cells.map(trimmed), codes(problems)], [rows, ['grid-lines']], text);
    }
  });

  describe('from the command line', () => {
    const { run, write } = useFolder();

    it('says which lines are the grid, and takes --set over the list’s own options', () => {
      const files = [
        write('grid.txt', 'PETS\nTACXX\nXXXXX'),
        write('list.txt', '# title: Pets\n# directions: easy\ncat'),
      ];
      assert.match(run('solve', ...files).stderr, /wrong-direction/);
      assert.deepEqual(run('solve', ...files, '--set', 'directions=all', '--set', 'size=2'), {
        status: 0,
        stdout: 'cat\t1\t3\tW\n',
        stderr: 'grid.txt:2:1: info grid-lines: The grid is taken from lines 2 to 3.\n',
      });
    });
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
