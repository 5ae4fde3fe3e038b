import fc from 'fast-check';
import assert from 'node:assert/strict';
import { generatePuzzle, parseWordList } from '../../src/engines';
import { applyEdits } from '../../src/engines/common/edit';
import { formatPhrase } from '../../src/engines/common/phrase';
import { bookFixes, readBook } from '../../src/engines/puzzles/book';
import { pinOptions } from '../../src/engines/puzzles/pinOptions';
import { formatList, sortList } from '../../src/engines/wordList/format';
import { allProblems } from '../../src/engines/wordList/parse';
import { holds } from '../support/fixtures';

function mended(text) {
  const book = readBook(text);
  return Object.fromEntries(
    bookFixes(book, allProblems(book)[0]).map(({ title, edits }) => [formatPhrase(title), applyEdits(text, edits)]),
  );
}

const entry = fc.constantFrom(
  'cat',
  'dog',
  'Cat',
  '"bird"',
  'ice cream',
  'T-Rex',
  'c4t',
  'a',
  'hippopotamus',
  'x y',
  '#tag',
  '42',
  '$',
  'fish',
  '-ing',
);
const messyLists = fc
  .tuple(
    fc.constantFrom('', '# size: 8x8\n', '# size: big\r\n', '# titel: A\n', '\ufeff', '## One\n', '# phrases: no\n'),
    fc.array(fc.tuple(entry, fc.constantFrom(', ', ';', '\n', ':\n', '\r\n- ', '\t')), { minLength: 1 }),
  )
  .map(([head, entries]) => head + entries.flat().join(''));

describe('mending a word list', () => {
  for (const [text, expected] of [
    [
      'cat, ice cream',
      {
        'Split into words': 'cat, ice, cream',
        'Join as “icecream”': 'cat, icecream',
        'Allow phrases': '# phrases: yes\ncat, ice cream',
      },
    ],
    [
      'My Pets\r\ncat',
      {
        'Split into words': 'My\r\nPets\r\ncat',
        'Join as “MyPets”': 'MyPets\r\ncat',
        'Allow phrases': '# phrases: yes\r\nMy Pets\r\ncat',
        'Make “My Pets” the title': '# title: My Pets\r\ncat',
      },
    ],
    [
      'cat, T-Rex, dog',
      {
        'Allow phrases': '# phrases: yes\ncat, T-Rex, dog',
        'Remove the characters: “TRex”': 'cat, TRex, dog',
        'Remove “T-Rex”': 'cat, dog',
      },
    ],
    [
      '# size: 5x6\nelephant, cat',
      { 'Enlarge the grid to 8 × 8': '# size: 8x8\nelephant, cat', 'Remove “elephant”': '# size: 5x6\ncat' },
    ],
    [
      'dog\ncow 🐄',
      {
        'Make it a picture clue: “cow = 🐄”': 'dog\ncow = 🐄',
        'Remove the characters: “cow”': 'dog\ncow',
        'Remove “cow 🐄”': 'dog\n',
      },
    ],
    [
      'dog\n🐄 = (la) vache',
      { 'Make it a picture clue: “(la) vache = 🐄”': 'dog\n(la) vache = 🐄', 'Remove “🐄”': 'dog\n' },
    ],
    [
      'dog\nfarmer 👨‍🌾',
      {
        'Make it a picture clue: “farmer = 👨‍🌾”': 'dog\nfarmer = 👨‍🌾',
        'Remove the characters: “farmer”': 'dog\nfarmer',
        'Remove “farmer 👨🌾”': 'dog\n',
      },
    ],
    ['1. cat\n2. Cat\n3. dog', { 'Remove “Cat”': '1. cat\n3. dog' }],
    ['Animals:\ncat\ndog', { 'Make “Animals” the title': '# title: Animals\ncat\ndog' }],
    ['Animals: cat, dog', { 'Make “Animals” the title': '# title: Animals\ncat, dog' }],
    ['# title: Old\nAnimals:\ncat\ndog', { 'Make “Animals” the title': '# title: Animals\ncat\ndog' }],
    ['# directons: all\ncat', { 'Change to “directions”': '# directions: all\ncat' }],
    ['# shape: hearth\ncat', { 'Change to “heart”': '# shape: heart\ncat' }],
  ] as const) {
    it(`offers the fixes for ${JSON.stringify(text)}`, () => assert.deepEqual(mended(text), expected));
  }

  it('each fix removes its problem', () => {
    const count = (text, { message }) =>
      allProblems(readBook(text)).filter((other) => other.message === message).length;
    holds(
      fc.property(messyLists, (text) => {
        const book = readBook(text);
        for (const problem of allProblems(book)) {
          for (const { title, edits } of bookFixes(book, problem)) {
            const fixed = applyEdits(text, edits);
            // The next line may look like a title in its turn.
            const hasNewTitle = problem.code === 'looks-like-title' && fixed.includes('# title:');
            assert.ok(hasNewTitle || count(fixed, problem) < count(text, problem), formatPhrase(title));
          }
        }
      }),
      120,
    );
  });

  it('formats to one entry a line, keeping comments, options and a title', () => {
    const text = '# size: 9\r\nPets:\r\n1. "cat" ; dog\r\n\r\n# wild ones\r\n- fox,c4t, ice cream\r\nowl, #tag';
    assert.equal(
      applyEdits(text, formatList(text)),
      '# size: 9\r\nPets:\r\ncat\r\ndog\r\n\r\n# wild ones\r\nfox\r\nc4t\r\nice cream\r\nowl, #tag',
    );
  });

  it('formatting changes no entry, and a second time nothing at all', () => {
    const entries = (text) =>
      readBook(text).sections.flatMap((section) => section.entries.map(({ start, end }) => text.slice(start, end)));
    holds(
      fc.property(messyLists, (text) => {
        const formatted = applyEdits(text, formatList(text));
        assert.deepEqual([entries(formatted), formatList(formatted)], [entries(text), []]);
      }),
    );
  });

  it('sorts each puzzle on its own', () => {
    const text = '## A\nox, horse\n# note\ncat\n## B\nme, you';
    assert.equal(
      applyEdits(
        text,
        sortList(readBook(text), (word) => word.length),
      ),
      '## A\nhorse\ncat\n# note\nox\n## B\nyou\nme',
    );
  });

  for (const head of ['', '# width: 9\n', '# size: 9\n# seed: old\n']) {
    it(`pins a puzzle against other people’s settings, from ${JSON.stringify(head)}`, async () => {
      const text = `${head}Bär, Hund, Katze`;
      const { section, options, words } = readBook(text, { directions: ['SE', 'W'] }).lists[0];
      const made = await generatePuzzle(
        words.map((word) => word.text),
        { ...options, seed: 'new' },
      );
      const saved = applyEdits(text, pinOptions(readBook(text), section, { ...options, seed: 'new' }));
      const elsewhere = parseWordList(saved, {
        width: 20,
        height: 20,
        case: 'lower',
        accents: 'expand',
        placement: 'classic',
        directions: ['N'],
      });
      assert.deepEqual(
        await generatePuzzle(
          elsewhere.words.map((word) => word.text),
          elsewhere.options,
        ),
        made,
      );
    });
  }
});
