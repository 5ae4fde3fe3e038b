import assert from 'node:assert/strict';
import { formatPhrase } from '../../src/engines/common';
import type { CrosswordSheet } from '../../src/engines/crossword';
import { toIpuz } from '../../src/export/writers/ipuz';

const entry = (label: string, axis, number, [row, column], clue?: string) => {
  const letters = Array.from(label.replace(' ', ''));
  const last = letters.length - 1;
  const to = axis === 'across' ? { row, column: column + last } : { row: row + last, column };
  const lengths = label.split(' ').map(({ length }) => length);
  return { label, letters, lengths, clue, axis, number, from: { row, column }, to };
};
const sheet: CrosswordSheet = {
  kind: 'crossword',
  title: 'Tom & Jerry',
  seed: '1',
  show: 'clues',
  rightToLeft: false,
  marksFirstLetters: false,
  cells: ['BÄREN', 'E.O..', 'T.T..'].map((row) => Array.from(row, (letter) => (letter === '.' ? null : letter))),
  words: [
    entry('BÄR EN', 'across', 1, [0, 0], '<b>"bears"</b>'),
    entry('BET', 'down', 1, [0, 0], 'a wager'),
    entry('ROT', 'down', 2, [0, 2]),
  ],
};

/** Reads the file with a parser that shares no code with the writer. */
async function readBack(changes: Partial<CrosswordSheet> = {}, more = {}) {
  const exported = toIpuz({ sheets: [{ ...sheet, ...changes }], answerKey: true, ...more }, 'en');
  if ('refusal' in exported) throw new Error(formatPhrase(exported.refusal));
  const { parse, parseIpuz } = await import('@xwordly/xword-parser');
  const text = Buffer.from(exported.bytes).toString();
  return { puzzle: parse(text), raw: parseIpuz(text), warnings: exported.warnings!.map((each) => formatPhrase(each)) };
}

describe('ipuz', () => {
  it('counts a word with a hyphen as one', () => {
    const words = [{ ...sheet.words[0], hyphens: [1] }];
    const exported = toIpuz({ sheets: [{ ...sheet, words }], answerKey: true }, 'en');
    assert.match('bytes' in exported ? Buffer.from(exported.bytes).toString() : '', /"enumeration":"3-2"/);
  });

  it('holds the grid, its numbers and its clues', async () => {
    const { puzzle, raw, warnings } = await readBack({}, { options: { author: 'Ann' } });
    assert.deepEqual(
      puzzle.grid.cells.map((row) =>
        row.map((cell) => (cell.isBlack ? '#' : `${cell.number ?? ''}${cell.solution!}`)).join(' '),
      ),
      ['1B Ä 2R E N', 'E # O # #', 'T # T # #'],
    );
    assert.deepEqual(
      [puzzle.clues.across, puzzle.clues.down].map((clues) => clues.map(({ number, text }) => `${number} ${text}`)),
      [['1 &lt;b&gt;"bears"&lt;/b&gt;'], ['1 a wager', '2 (Word bank)']],
    );
    assert.deepEqual([puzzle.title, puzzle.author, warnings], ['Tom &amp; Jerry', 'Ann', []]);
    assert.match(raw.intro!, /<br>Word bank: ROT$/);
  });

  it('gives first letters away, and keeps the answers back, when asked', async () => {
    const { raw } = await readBack({ marksFirstLetters: true }, { answerKey: false });
    assert.deepEqual(raw.puzzle[0].map(({ value }) => value ?? '_').join(''), 'B_R__');
    assert.ok(raw.puzzle.flat().every(({ solution }) => solution === undefined));
  });

  it('says what it leaves out, and what it cannot hold', async () => {
    const { warnings } = await readBack({}, { sheets: [{ kind: 'scramble' }, sheet, sheet] });
    assert.match(warnings.join(), /only “Tom & Jerry”/);
    await assert.rejects(readBack({}, { sheets: [{ kind: 'scramble' }] }), /kind: crossword/);
    await assert.rejects(readBack({ rightToLeft: true }), /from the right/);
  });
});
