import fc from 'fast-check';
import english from 'naughty-words/en.json';
import assert from 'node:assert/strict';
import { cellsOf } from '../../src/engines/common';
import { makeSheet, type Sheet } from '../../src/engines/puzzles';
import { parseWordList } from '../../src/extension';
import { enumeration, sortedLabels } from '../../src/export/labels';
import { codes, manyWords, SEED } from '../support/fixtures';

const KITCHEN = '(la) cuisine = where you cook\n(le) four = it bakes\ncouteau = it cuts\nassiette = you eat off it';

async function make<Kind extends Sheet['kind']>(kind: Kind, text: string) {
  const list = parseWordList(`# kind: ${kind}\n${text}`);
  const { sheet, problems } = await makeSheet(list.words, list.options, {});
  return { sheet: sheet as Extract<Sheet, { kind: Kind }>, problems, read: list.problems };
}

describe('a list as a puzzle of any kind', () => {
  for (const kind of ['word-search', 'crossword', 'scramble', 'matching'] as const) {
    it(`keeps each word with its article and its clue, and its seed gives it again: ${kind}`, async () => {
      const { sheet, problems, read } = await make(kind, `# instructions: Go\n${KITCHEN}`);
      assert.deepEqual([sheet.kind, sheet.instructions, problems, read], [kind, 'Go', [], []]);
      assert.deepEqual(sheet.words.map(({ label, letters, clue }) => `${label}|${letters.join('')}|${clue}`).sort(), [
        '(la) CUISINE|CUISINE|where you cook',
        '(le) FOUR|FOUR|it bakes',
        'ASSIETTE|ASSIETTE|you eat off it',
        'COUTEAU|COUTEAU|it cuts',
      ]);
      assert.deepEqual((await make(kind, `# seed: ${sheet.seed}\n# instructions: Go\n${KITCHEN}`)).sheet, sheet);
    });
  }

  for (const kind of ['word-search', 'crossword'] as const) {
    it(`has each word where the sheet says, in either direction of writing: ${kind}`, async () => {
      for (const [text, rightToLeft] of [
        [KITCHEN, false],
        ['كتاب\nمكتب\nباب\nبيت', true],
      ] as const) {
        const { sheet } = await make(kind, text);
        assert.equal(sheet.rightToLeft, rightToLeft);
        for (const word of sheet.words) {
          assert.deepEqual(
            cellsOf(word).map(({ row, column }) => sheet.cells[row][column]),
            word.letters,
          );
          assert.notEqual(Math.sign(word.to.column - word.from.column), rightToLeft ? 1 : -1);
        }
      }
    });
  }

  for (const [kind, text, show, warnings] of [
    ['word-search', 'cat, dog', 'words', 0],
    ['word-search', KITCHEN, 'clues', 0],
    ['word-search', `${KITCHEN}\ntasse`, 'both', 1],
    ['word-search', `# level: easy\n${KITCHEN}`, 'both', 0],
    ['word-search', `# show: words\n${KITCHEN}\ntasse`, 'words', 0],
    ['crossword', 'cat, tea', 'words', 0],
    ['crossword', `${KITCHEN}\ntasse`, 'clues', 1],
    ['scramble', 'cat, dog', 'scrambled', 0],
    ['scramble', KITCHEN, 'clues', 0],
    ['scramble', `# level: hard\n${KITCHEN}`, 'scrambled', 0],
    ['matching', `${KITCHEN}\ntasse`, 'both', 1],
  ] as const) {
    it(`shows ${show} in a ${kind} of ${JSON.stringify(text.replace(KITCHEN, 'pairs'))}`, async () => {
      const { sheet, read } = await make(kind, text);
      assert.deepEqual([sheet.show, codes(read)], [show, Array(warnings).fill('no-clue')]);
    });
  }

  it('counts the letters in each part of a phrase', async () => {
    const { sheet } = await make(
      'scramble',
      '# phrases: yes\n(an) ice cream\njack-o’-lantern\nhalf-time show\n¿Sí - o no ?',
    );
    assert.deepEqual(
      sheet.words.map((word) => enumeration(word, ', ')),
      ['3, 5', '4-1-7', '4-4, 4', '2, 1, 2'],
    );
    assert.match(sortedLabels(sheet.words).at(-1)!, /^¿SÍ/);
  });

  it('reads a kind or a level that it does not know as a comment', () => {
    const { options, problems } = parseWordList('# kind: animals\n# level: 3\ncat');
    assert.deepEqual([options, problems.map(({ severity }) => severity)], [{}, ['warning', 'warning']]);
  });
});

describe('a scramble', () => {
  it('has each word’s letters, and spells no listed word', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.oneof(fc.constantFrom(...manyWords), fc.stringMatching(/^[aet]{2,4}$/)), { maxLength: 30 }),
        async (words) => {
          const all = ['quizzical', ...words];
          const { sheet, problems } = await make('scramble', all.join('\n'));
          assert.equal(sheet.words.length + problems.length, all.length);
          for (const { letters, scramble } of sheet.words) {
            assert.deepEqual(scramble.toSorted(), letters.toSorted());
            assert.ok(!all.includes(scramble.join('').toLowerCase()));
          }
        },
      ),
      { seed: SEED, numRuns: 60 },
    ));

  it('spells nothing rude, not even in part', async () => {
    const rude = [...english, 'poo', 'fart'].filter((word) => /^[a-z]{3,}$/.test(word));
    for (let seed = 0; seed < 60; seed++) {
      const { sheet } = await make('scramble', `# seed: ${seed}\nthis, raft, pear, sips, ears, hoop, spine, sass`);
      const scrambles = sheet.words.map(({ scramble }) => scramble.join('').toLowerCase()).join();
      assert.deepEqual(
        rude.filter((word) => scrambles.includes(word)),
        [],
      );
    }
  });

  it('says where two answers fit', async () => {
    const { sheet } = await make('scramble', 'lemon, melon, lime');
    assert.deepEqual(
      sheet.words.map(({ alsoFits }) => alsoFits),
      [['MELON'], ['LEMON'], []],
    );
    assert.notDeepEqual(sheet.words[0].scramble, sheet.words[1].scramble);
  });

  it('names the words that cannot be scrambled', async () => {
    const { sheet, problems } = await make('scramble', 'on, cat, no, zzz');
    assert.deepEqual(
      sheet.words.map(({ label }) => label),
      ['CAT'],
    );
    assert.deepEqual(
      problems.map(({ code, start }) => `${code} ${start}`),
      ['not-scrambled 0', 'not-scrambled 2', 'not-scrambled 3'],
    );
    assert.deepEqual((await make('scramble', 'on, no')).sheet, undefined);
  });

  it('refuses a word of more than 200 letters', () =>
    assert.deepEqual(codes(parseWordList(`# kind: scramble\ncat\n${'ab'.repeat(101)}`).problems), ['too-long']));

  it('is the clue of a word search that shows its words scrambled', async () => {
    const { sheet } = await make('word-search', '# show: scrambled\nlemon, lime');
    assert.deepEqual(
      sheet.words.map(({ scramble }) => scramble?.toSorted().join('')),
      ['ELMNO', 'EILM'],
    );
  });
});

describe('a matching sheet', () => {
  it('has every clue once, and none opposite a word that it fits', async () => {
    for (let seed = 0; seed < 40; seed++) {
      for (const text of [
        'cat = pet\nowl = bird',
        KITCHEN,
        'cat = pet\ndog = pet\nowl = bird\njay = bird\neel = fish',
      ]) {
        const { words, order } = (await make('matching', `# seed: ${seed}\n${text}`)).sheet;
        assert.deepEqual(order.toSorted(), [...words.keys()]);
        assert.ok(order.every((word, row) => words[word].clue !== words[row].clue));
      }
    }
  });

  it('needs two pairs', async () => {
    const { sheet, problems, read } = await make('matching', 'cat = pet\ndog');
    assert.deepEqual([sheet, codes(problems), codes(read)], [undefined, ['too-few-clues'], ['too-few-clues']]);
  });
});
