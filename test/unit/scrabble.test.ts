import assert from 'node:assert/strict';
import { duel, scoreWord } from '../../src/engines';
import { formatPhrase } from '../../src/engines/common/phrase';
import { TILE_LANGUAGES, tileSet } from '../../src/engines/common';
import { scorePlay } from '../../src/engines/scrabble/play';
import { rankWords } from '../../src/engines/scrabble/score';
import { tileNotes } from '../../src/engines/scrabble/wording';
import cases from '../fixtures/scrabble.json';
import sets from '../fixtures/tiles.json';
import { codes } from '../support/fixtures';

describe('Scrabble scores', () => {
  for (const { text, tiles, total } of cases.scores) {
    it(`${JSON.stringify(text)} is ${total} in ${tiles}`, () => assert.equal(scoreWord(text, { tiles }).total, total));
  }
  for (const { first, second, totals, verdict } of cases.duels) {
    it(`“${first}” against “${second}”`, () => assert.deepEqual(duel(first, second), { totals, verdict }));
  }
  for (const language of TILE_LANGUAGES) {
    it(`has the whole ${language} bag`, () => {
      const { tiles, blanks } = tileSet(language);
      assert.equal(
        tiles.reduce((sum, { count }) => sum + count, blanks),
        sets[language].totalTiles,
      );
      assert.equal(
        tiles.reduce((sum, { count, points }) => sum + count * points, 0),
        sets[language].totalPoints,
      );
      assert.deepEqual(
        Object.fromEntries([['?', [0, blanks]], ...tiles.map(({ text, points, count }) => [text, [points, count]])]),
        sets[language].tiles,
      );
    });
  }

  for (const [text, tiles, laid] of [
    ['Code!', 'en', 'C3 O1 D2 E1'],
    ['chorro', 'es', 'CH5 O1 RR8 O1'],
    ['el lago', 'es', 'E1 L1 L1 A1 G2 O1'],
    ['kiwi', 'es', 'K0 I1 W0 I1'],
    ['GROẞ', 'de-CH', 'G2 R1 O2 S1 S1'],
    ['мой', 'en', 'М0 О0 Й0'],
    ['bi\u00adrd™', 'en', 'B3 I1 R1 D2'],
    ['Łódź', 'en', 'L1 O1 D2 Z10'],
    ['ĳs', 'nl', 'I1 J4 S2'],
  ]) {
    it(`lays ${text} as ${laid}`, () =>
      assert.equal(
        scoreWord(text, { tiles })
          .tiles.map((tile) => tile.text + tile.points)
          .join(' '),
        laid,
      ));
  }

  it('refuses a text past the limit, by name', () => {
    assert.equal(scoreWord('a'.repeat(2_000_000)).total, 2_000_000);
    assert.deepEqual(codes(duel('a'.repeat(2_000_001), 'b').problems!), ['too-large']);
  });

  it('shows the arithmetic of premium squares, blanks and the bonus', () => {
    const { tiles } = scoreWord('quiz');
    const laid = [
      { square: 'doubleLetter', blank: false },
      { square: 'tripleWord', blank: true },
      undefined,
      { square: 'doubleWord', blank: false },
    ] as const;
    assert.deepEqual(scorePlay(tiles, laid, true), { total: 236, arithmetic: '(10×2 + 0 + 1 + 10) × 3 × 2 + 50' });
    assert.deepEqual(scorePlay(tiles, [], false), { total: 22, arithmetic: '10 + 1 + 1 + 10' });
  });

  it('notes what the bag lacks', () => {
    const notes = (word) => tileNotes(scoreWord(word).tiles, 'en', true).map((note) => formatPhrase(note));
    assert.deepEqual(notes('pizza'), ['Needs a blank: the bag holds only 1 × Z.']);
    assert.deepEqual(notes('pizzazz'), ['Cannot be laid, even with all blanks: the bag holds only 1 × Z.']);
    assert.deepEqual(notes('quiz'), []);
  });

  it('ranks the different words of a text', () => {
    assert.deepEqual(rankWords('The quiz, the end.'), [
      { word: 'quiz', points: 22, count: 1 },
      { word: 'The', points: 6, count: 2 },
      { word: 'end', points: 4, count: 1 },
    ]);
  });
});
