import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { useFolder } from '../support/cli';
import { fontFile } from '../support/printing';

describe('wordlane puzzle, with a font or as ipuz', () => {
  const { path, write, run } = useFolder();
  const list = () => write('zoo.txt', '# kind: crossword\ntiger = striped\ngiraffe = tall\nzebra = also striped\n');

  it('prints with the font that --font names, and its bold', () => {
    write('Serif-Bold.ttf', fontFile('DejaVuSerif-Bold'));
    const { status } = run('puzzle', list(), '-o', 'zoo.pdf', '--font', write('Serif.ttf', fontFile('DejaVuSerif')));
    const fonts = readFileSync(path('zoo.pdf'), 'latin1').match(/(?<=\/FontName\/[A-Z]{6}\+)[\w-]+/g)!;
    assert.deepEqual([status, fonts.sort()], [0, ['DejaVuSerif', 'DejaVuSerif-Bold']]);
  });

  it('writes nothing with a font that is not there', () => {
    const { status, stderr } = run('puzzle', list(), '-o', 'none.pdf', '--font', 'Lora.ttf');
    assert.match(stderr, /“Lora.ttf” could not be read: no such file/);
    assert.deepEqual([status, existsSync(path('none.pdf'))], [1, false]);
  });

  it('writes a crossword in which another parser finds each answer at its number', async () => {
    run('puzzle', list(), '-o', 'zoo.ipuz');
    const { grid, clues } = (await import('@xwordly/xword-parser')).parse(readFileSync(path('zoo.ipuz'), 'utf8'));
    const answer = (number, isDown) => {
      const row = grid.cells.findIndex((cells) => cells.some((cell) => cell.number === number));
      const column = grid.cells[row].findIndex((cell) => cell.number === number);
      const line = isDown ? grid.cells.slice(row).map((cells) => cells[column]) : grid.cells[row].slice(column);
      return line
        .map(({ solution = '#' }) => solution)
        .join('')
        .split('#')[0];
    };
    const found = [clues.across, clues.down].flatMap((each, isDown) =>
      each.map(({ number, text }) => `${answer(number, isDown)} = ${text}`),
    );
    assert.deepEqual(found.sort(), ['GIRAFFE = tall', 'TIGER = striped', 'ZEBRA = also striped']);
  });
});
