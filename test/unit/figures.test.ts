// Grids in the shape of an emoji, a letter or a number.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { generatePuzzle, parseWordList, type Puzzle, type PuzzleOptions } from '../../src/engines';
import type { SheetBase, Size } from '../../src/engines/common';
import { toWordSearchSheet, WORD_SEARCH_OPTIONS } from '../../src/engines/wordSearch';
import { figureSize, leastSide, outlineOf, readFigure } from '../../src/engines/wordSearch/figures';
import stored from '../../src/engines/wordSearch/figures.json';
import { longestRun, shapeMask, SHAPES } from '../../src/engines/wordSearch/geometry';

const WORDS =
  'rabbit carrot spring flower basket garden meadow blossom sunshine chick tulip rainbow puddle butterfly nest'.split(
    ' ',
  );
const HEBREW = ['שלום', 'ארנב', 'פרחים', 'אביב', 'משפחה'];
const NAMES = Object.keys(stored).flatMap((names) => names.split(' '));

const leastSize = (shape: string) => figureSize(shape, leastSide(shape))!;
const sizeOf = ({ cells }: Puzzle) => ({ width: cells[0].length, height: cells.length });
const drawn = ({ cells }: Puzzle) => cells.map((row) => row.map((cell) => (cell ? '#' : '.')).join(''));
const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

function rowsOf(shape: string, size: Size = leastSize(shape)) {
  const text = Array.from(shapeMask(shape, size), (isInside) => (isInside ? '#' : '.')).join('');
  return Array.from({ length: size.height }, (_, row) => text.slice(row * size.width, (row + 1) * size.width));
}

/** The number of separate areas of one sign, with a frame of outside around the rows. */
function areas(rows: string[], sign: string) {
  const frame = '.'.repeat(rows[0].length);
  const cells = [frame, ...rows, frame].map((row) => `.${row}.`.split(''));
  const clear = (row: number, column: number): boolean => {
    if (cells[row]?.[column] !== sign) return false;
    cells[row][column] = ' ';
    for (const down of [-1, 0, 1]) for (const across of [-1, 0, 1]) clear(row + down, column + across);
    return true;
  };
  return cells.flatMap((line, row) => line.filter((_, column) => clear(row, column))).length;
}

async function made(words: string[], options: PuzzleOptions) {
  const { puzzle, problems } = await generatePuzzle(words, options);
  assert.ok(puzzle, `${options.shape}: ${problems[0]?.message}`);
  return puzzle;
}

describe('figures', () => {
  it('keep the holes of letters and digits, and a gap between digits', () => {
    const partsAndHoles = (shape: string) => [areas(rowsOf(shape), '#'), areas(rowsOf(shape), '.') - 1];
    assert.deepEqual(partsAndHoles('60'), [2, 2]);
    assert.deepEqual(partsAndHoles('1984'), [4, 4]);
    assert.deepEqual(partsAndHoles('B'), [1, 2]);
    assert.deepEqual(partsAndHoles('Ö'), [3, 1]);
  });

  it('fill an emoji’s line drawing', () => {
    for (const shape of ['🐇', '🍩', '🎃']) {
      const rows = rowsOf(shape);
      assert.deepEqual([areas(rows, '#'), areas(rows, '.')], [1, 1], shape);
      assert.ok(rows.join('').replaceAll('.', '').length > 0.5 * rows.length * rows[0].length, shape);
    }
  });

  it('are read whatever their skin tone, presentation or case', () => {
    const names = { '👍🏽': '👍', '❄️': '❄', '❄︎': '❄', '🐻‍❄️': '🐻‍❄', '👩🏿‍🚀': '👩‍🚀', '7️⃣': '7', '007': '007' };
    const letters = { q: 'Q', 'a\u0308': 'Ä', ß: 'ẞ', ω: 'Ω', ж: 'Ж', Heart: 'heart' };
    for (const [typed, name] of Object.entries({ ...names, ...letters })) {
      const { options, problems } = parseWordList(`# shape: ${typed}\ncat`);
      assert.deepEqual([options.shape, problems], [name, []], typed);
      if (name !== 'heart') assert.equal(readFigure(typed), name);
    }
  });

  it('refuse anything else', async () => {
    for (const shape of ['🐇🐇', '🇩🇪', 'rabbit', 'AB', '12345', '6 0', '-1', '🏽', '猫', '?', 'constructor', '']) {
      const { puzzle, problems } = await generatePuzzle(['cat'], { shape });
      assert.deepEqual([puzzle, problems.map(({ code }) => code)], [undefined, ['bad-option']], shape);
      assert.match(problems[0].message, /one emoji, one letter, or a number/);
    }
  });

  it('all have cells, and an outline within their grid @slow', () => {
    for (const name of NAMES) {
      assert.equal(readFigure(name), name);
      const size = leastSize(name);
      assert.ok(shapeMask(name, size).includes(1), name);
      const isWithin = ([x, y]: number[]) => Math.min(x, y, size.width - x, size.height - y) > -1e-9;
      assert.ok(outlineOf(name, size)!.flat().every(isWithin), name);
    }
  });

  it('take a usual list at their least size, if the menu offers them', async () => {
    const offered = WORD_SEARCH_OPTIONS.find(({ name }) => name === 'shape')!.choices!.slice(SHAPES.length);
    assert.equal(offered.length, 24);
    for (const [shape] of offered) {
      const puzzle = await made(WORDS, { shape });
      const side = Math.max(...Object.values(sizeOf(puzzle)));
      assert.ok(side >= leastSide(shape) && side <= 26, shape);
      assert.deepEqual(drawn(puzzle), rowsOf(shape, figureSize(shape, side)));
    }
  });

  it('keep their proportions with a message, with one side set, and in a suggestion', async () => {
    assert.deepEqual(sizeOf(await made(['cat', 'dog'], { shape: '60', message: 'Hello' })), leastSize('60'));
    assert.deepEqual(sizeOf(await made(WORDS, { shape: '60', width: 40 })), figureSize('60', 40));
    const { problems } = await generatePuzzle(WORDS, { shape: '🐟', width: 12, height: 30 });
    const { size } = problems.find(({ code }) => code === 'no-room')!;
    assert.deepEqual(size, leastSize('🐟'));
    await made(WORDS, { shape: '🐟', ...size });
  });

  it('are filled exactly by words and a message that suit them', async () => {
    const cells = rowsOf('🥚').join('').replaceAll('.', '').length;
    const message = 'happyeaster'.repeat(20).slice(0, cells - WORDS.join('').length + 8);
    const puzzle = await made(WORDS, { shape: '🥚', message });
    assert.deepEqual(sizeOf(puzzle), leastSize('🥚'));
  });

  it('stand the right way round in a grid that runs from the right', async () => {
    for (const shape of ['60', '🐇']) {
      const puzzle = await made(HEBREW, { shape, level: 'easy' });
      assert.ok(puzzle.placements.some(({ direction }) => direction === 'W'));
      assert.deepEqual(drawn(puzzle), rowsOf(shape));
    }
  });

  it('take a word exactly as long as each diagonal, in either script', async () => {
    const size = figureSize('Z', 16)!;
    const rooms = (['SE', 'NE'] as const).map((direction) => longestRun(size, { shape: 'Z', directions: [direction] }));
    assert.ok(rooms[1] > rooms[0] + 3);
    for (const alphabet of ['abcdefghijklmnopqrstuv', 'אבגדהוזחטיכלמנסעפצקרשת']) {
      for (const [index, direction] of (['SE', 'NE'] as const).entries()) {
        const options: PuzzleOptions = { shape: 'Z', ...size, directions: [direction], level: 'easy' };
        assert.equal((await made([alphabet.slice(0, rooms[index])], options)).placements[0].direction, direction);
        const { problems } = await generatePuzzle([alphabet.slice(0, rooms[index] + 1)], options);
        assert.equal(problems[0].code, 'too-long');
      }
    }
  });

  it('find a word too long for a thin figure, or for a grid that is too small', async () => {
    for (const options of [
      { shape: '1111', width: 20, height: 20 },
      { shape: '❗', width: 24, height: 24 },
      { shape: '🕷', width: 2, height: 2 },
    ]) {
      const { problems } = await generatePuzzle(['tulips'], { ...options, directions: ['SE'] });
      assert.equal(problems[0]?.code, 'too-long', options.shape);
    }
  });

  it('give a sheet their outline, centred in its grid', async () => {
    const sheetFor = async (shape: string) => {
      const options = { shape, width: 30, height: 30 };
      const base = { words: [{ letters: ['C', 'A', 'T'] }] } as SheetBase;
      return toWordSearchSheet(await made(['cat'], options), base, options);
    };
    const outline = (await sheetFor('60')).outline!;
    const [xs, ys] = [0, 1].map((axis) => outline.flat().map((point) => point[axis]));
    assert.deepEqual([outline.length, Math.min(...xs), Math.max(...xs)], [4, 0, 30]);
    assert.ok(Math.min(...ys) > 4 && Math.abs(Math.min(...ys) + Math.max(...ys) - 30) < 0.02);
    assert.ok(xs.every((x) => x === Number(x.toFixed(2))));
    assert.ok(!('outline' in (await sheetFor('heart'))));
  });

  // A saved seed must give its grid for ever. New figures may be added, but these may not change.
  it('are the same as when puzzles were saved with them', async () => {
    assert.equal(digest([...NAMES].sort().map((name) => [name, rowsOf(name)])), '99080dec23eb70ce');
    const puzzles = await Promise.all(['🐇', '60'].map((shape) => made(WORDS, { shape, seed: 'wl2~figures' })));
    assert.equal(digest(puzzles), '2a29621025d67471');
  });
});
