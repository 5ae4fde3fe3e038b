import assert from 'node:assert/strict';
import { makeSheet, type Sheet } from '../../src/engines/puzzles';
import { parseWordList } from '../../src/extension';
import { Squares, type CrosswordMoves } from '../../src/webview/play/crossword/squares';
import { tilesUsed } from '../../src/webview/play/scramble/answers';
import { Typing } from '../../src/webview/play/typing';

async function crossword(text) {
  const { words, options } = parseWordList(`# kind: crossword\n${text}`);
  const sheet = (await makeSheet(words, options, {})).sheet as Extract<Sheet, { kind: 'crossword' }>;
  const [squares, typing] = [new Squares(sheet), new Typing(sheet)];
  let pencilled: CrosswordMoves = { letters: {}, wrong: [] };
  const entryOf = (label) => sheet.words.findIndex((word) => word.label === label);
  /** Types keys into the place of a word, and returns what it then reads. */
  const type = (label, keys: string) => {
    const entry = entryOf(label);
    let cursor = squares.startOf(entry);
    for (const key of keys) {
      const { changes, next } = squares.type(pencilled, cursor, key, (each) => typing.read(each));
      [pencilled, cursor] = [squares.write(pencilled, changes), next];
    }
    return squares.paths[entry].map((square) => squares.letter(pencilled, square) || '_').join('');
  };
  return {
    type,
    check: () => (pencilled = squares.check(pencilled)),
    reveal: (label) => (pencilled = squares.reveal(pencilled, entryOf(label))),
    confirmed: () => [...squares.confirmed(pencilled).values()].map(({ label }) => label).sort(),
    state: () => [squares.solved(pencilled).size, squares.mistakes(pencilled).length],
  };
}

describe('writing in a crossword', () => {
  it('takes two words in each other’s places only where no clue tells them apart', async () => {
    for (const [text, state] of [
      ['aqqqa, abc, ade', [3, 0]],
      ['aqqqa = one\nabc = two\nade = three', [1, 4]],
    ] as const) {
      const puzzle = await crossword(text);
      for (const [label, keys] of [
        ['AQQQA', 'aqqqa'],
        ['ABC', 'ade'],
        ['ADE', 'abc'],
      ])
        puzzle.type(label, keys);
      assert.deepEqual(puzzle.state(), state);
    }
  });

  it('confirms an entry once it is checked or revealed, until it is changed, and all of a right grid', async () => {
    const { type, check, reveal, confirmed } = await crossword('aqqqa = one\nabc = two\nade = three');
    type('ABC', 'abc');
    type('ADE', 'adx');
    assert.deepEqual(confirmed(), []);
    check();
    assert.deepEqual(confirmed(), ['ABC']);
    reveal('AQQQA');
    assert.deepEqual(confirmed(), ['ABC', 'AQQQA']);
    type('ABC', 'abx');
    type('ABC', 'abc');
    assert.deepEqual(confirmed(), ['AQQQA']);
    type('ADE', 'ade');
    assert.deepEqual(confirmed(), ['ABC', 'ADE', 'AQQQA']);
  });

  it('lets a given first letter be typed or passed over', async () => {
    for (const keys of ['llama', 'lla'])
      assert.equal((await crossword('# level: easy\nllama')).type('LLAMA', keys).slice(0, 3), 'LLA');
    assert.equal((await crossword('# level: easy\nzebra')).type('ZEBRA', 'ebra'), 'ZEBRA');
  });

  for (const [text, label, keys, reads] of [
    ['straße', 'STRASSE', 'straße', 'STRASSE'],
    ['# case: lower\nstraße', 'straße', 'STRAßE', 'straße'],
    ['# language: tr\niğne', 'İĞNE', 'iğne', 'İĞNE'],
    ['# accents: strip\nécole', 'ÉCOLE', 'école', 'ECOLE'],
    ['école', 'ÉCOLE', 'ec1ole', 'ECOLE'],
    ['किताब', 'किताब', 'किताब', 'किताब'],
  ]) {
    it(`reads ${keys} as ${reads} in ${JSON.stringify(text)}`, async () =>
      assert.equal((await crossword(text)).type(label, keys), reads));
  }
});

describe('the tiles of a scramble', () => {
  it('are used once each, and the one that was pressed goes before its twin', () => {
    assert.deepEqual(tilesUsed(['O', 'K', 'O', 'B'], ['O', 'X', 'O', 'O'], []), [0, -1, 2, -1]);
    assert.deepEqual(tilesUsed(['O', 'K', 'O', 'B'], ['B', 'O'], [3, 2]), [3, 2]);
  });
});
