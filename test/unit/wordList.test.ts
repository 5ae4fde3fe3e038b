import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseBook, parseWordList } from '../../src/engines';
import { normalizeText } from '../../src/engines/common/text';
import { looksLikeList } from '../../src/engines/wordList/guess';
import { spell } from '../../src/engines/wordList/spelling';
import shared from '../fixtures/word-lists.json';
import { codes, holds, manyWords } from '../support/fixtures';

const words = (text) => parseWordList(text).words.map((word) => word.text);
const found = (text) => parseWordList(text).problems.map(({ code, start, end }) => `${code} ${text.slice(start, end)}`);

describe('reading a word list', () => {
  for (const { name, text, words: expected, problems } of shared.cases) {
    it(name, () => {
      const serious = parseWordList(text).problems.filter(({ severity }) => severity !== 'info');
      assert.deepEqual(codes(serious), codes(problems));
      problems.forEach(({ at }, index) =>
        assert.ok(serious[index].start >= text.indexOf(at) && serious[index].end <= text.indexOf(at) + at.length),
      );
      if (expected) assert.deepEqual(words(text), expected);
    });
  }

  for (const text of [
    '“cat”, ‘dog’, „bird“',
    '- [ ] cat\n- [x] dog\n☐ bird',
    '(1) cat\n(2) dog\n(3) bird',
    'a) cat\nb) dog\nc. bird',
    'i. cat\nii. dog\niii. bird',
    '1 cat\n2 dog\n3 bird',
    '1 - cat\n2 – dog\n3 - bird',
    '1- cat\n2.- dog\n3-bird',
    '1º cat\n2.º dog\n③ bird',
    '１．cat\n（２）dog\n٣- bird',
    '1,cat\n2,dog\n3,bird',
    '"1","cat"\n"2","dog"\n"3","bird"',
    '1.cat\n2.dog\n3.bird\n4.',
    '1. cat\t2. dog\n3. bird',
    '\uf0b7\tcat\no\tdog\n\uf0a7\tbird',
    '-cat\n*dog\n•bird',
    '# pets\n\n* **cat**\n* _dog_\n* `bird`\n\n---\n',
    '| cat | dog |\n|---|---|\n| bird | |',
    'sep=;\r\ncat;;dog;\r\n;;;\r\n"bird"\r\n\x1a',
    'cat，dog、bird。',
    'cat\u2028dog\vbird\u200e',
    '"# title: A, B",,\ncat,dog,bird',
  ]) {
    it(`sees through the layout of ${JSON.stringify(text)}`, () =>
      assert.deepEqual([words(text), found(text)], [['cat', 'dog', 'bird'], []]));
  }

  for (const [text, ...expected] of [
    [
      'KÃ¤se, voilÃ\u00a0, Ã–l, ÐºÐ¾Ñ‚',
      'wrong-encoding KÃ¤se',
      'wrong-encoding voilÃ',
      'wrong-encoding Ã–l',
      'wrong-encoding ÐºÐ¾Ñ‚',
    ],
    ['SCHÃ–N, NIÃ‘O, Ã–sterreich', 'wrong-encoding SCHÃ–N', 'wrong-encoding NIÃ‘O', 'wrong-encoding Ã–sterreich'],
    ['LÃ“pez, NIÃ‘era', 'wrong-encoding LÃ“pez', 'wrong-encoding NIÃ‘era'],
    ['IRMÃ–sister', 'not-a-letter IRMÃ–sister'],
    ['c\0a\0t\0', 'wrong-encoding c\0a\0t\0'],
    ['„Fuß“, “IRMÃ”, VÝŠKA, Úžas, SÃO'],
    ['cat\n101 Dalmatians', 'not-a-letter 101 Dalmatians'],
    ['cat\n42', 'not-a-letter 42'],
    ['big c4t', 'not-a-letter big c4t'],
    ['# size: 6\nStraße', 'too-long Straße'],
    ['# size: 6\n# case: lower\nStraße'],
    ['# size: 4x9\n# directions: E\nhorse', 'too-long horse'],
    ['# size: 4x9\nhorse'],
    ['# size: 4x9\n# placement: classic\nhorse', 'too-long horse'],
    ['# size: 9x9\n# shape: diamond\n# directions: SE\nelephant', 'too-long elephant'],
    ['Masse, Maße', 'duplicate Maße'],
    ['# accents: expand\nBär, Baer', 'duplicate Baer'],
    ['Affe, Giraffe', 'inside-another-word Affe'],
    ['Animals:\ncat\ndog', 'looks-like-title Animals'],
    ['Animals\n\ncat\ndog', 'looks-like-title Animals'],
    ['cat:dog:bird'],
    ['# titel: Zoo\n# note: for Friday\ncat', 'unknown-option titel'],
    [
      '# size: 1x300\n# directions: up\n# language: Klingon\ncat',
      'bad-option 1x300',
      'bad-option up',
      'bad-option Klingon',
    ],
  ]) {
    it(`finds ${expected.length} problems in ${JSON.stringify(text)}`, () => assert.deepEqual(found(text), expected));
  }

  it('reads every option, over the defaults', () => {
    const text =
      '# Title: Zoo: day 1\n#size: 12 × 10\n# directions: e, sw\n# case: Lower\n# phrases: ja\n# language: German\n# shape: heart\ncat';
    assert.deepEqual(parseWordList(text, { case: 'upper', effort: 'high' }).options, {
      title: 'Zoo: day 1',
      width: 12,
      height: 10,
      directions: ['E', 'SW'],
      case: 'lower',
      phrases: true,
      language: 'de',
      shape: 'heart',
      effort: 'high',
    });
    assert.deepEqual(parseWordList('# size: auto\ncat', { width: 5, height: 5 }).options, {});
  });

  for (const [word, options, cells] of [
    ['Straße', {}, 'S T R A S S E'],
    ['Äpfel', { accents: 'expand' }, 'A E P F E L'],
    ['Łódź', { accents: 'strip', case: 'lower' }, 'l o d z'],
    ['istanbul', { language: 'tr' }, 'İ S T A N B U L'],
    ['किताब', { accents: 'strip' }, 'कि ता ब'],
    ['がっこう', { accents: 'strip' }, 'が っ こ う'],
    ['ﬁne', { case: 'lower' }, 'f i n e'],
    ['o’clock', {}, 'O C L O C K'],
  ] as const) {
    it(`spells ${word} as ${cells}`, () => assert.equal(spell(word, options).join(' '), cells));
  }

  it('reads a book: sections inherit, may repeat words, and are named in errors', () => {
    const { title, lists } = parseBook(
      '# title: Year\n# size: 9\n## One\ncat, dog\n### a comment\n## Two\n# size: 5\ncat, d0g\n## Three',
    );
    assert.equal(title, 'Year');
    assert.deepEqual(
      lists.map(({ options }) => `${options.title} ${options.width}`),
      ['One 9', 'Two 5', 'Three 9'],
    );
    assert.deepEqual(
      lists.map(({ problems }) => codes(problems)),
      [[], ['not-a-letter'], ['empty-list']],
    );
    assert.match(lists[1].problems[0].message, /^In “Two”: “d0g”/);
  });

  it('keeps words above the first heading, and lets a bad option there stop every puzzle', () => {
    assert.deepEqual(
      parseBook('# size: no\ncat\n## Two\ndog').lists.map((list) => [list.words[0].text, ...codes(list.problems)]),
      [
        ['cat', 'bad-option'],
        ['dog', 'bad-option'],
      ],
    );
  });

  it('refuses what is past a limit, and nothing short of it', () => {
    const isTooLarge = (text) => codes(parseWordList(text).problems).includes('too-large');
    for (const [piece, most] of [
      [' ', 2_000_000],
      ['cat,', 5000],
      ['## A\ncat\n', 500],
    ] as const) {
      assert.deepEqual([isTooLarge(piece.repeat(most)), isTooLarge(piece.repeat(most + 1))], [false, true]);
    }
  });

  it('never throws, and every range lies on its entry', () => {
    const pieces = fc.constantFrom(
      'cat',
      'Bär',
      '# size: ',
      '## ',
      '#',
      '\n',
      '\r\n',
      ',',
      ':',
      ' ',
      '"',
      '1. ',
      '- ',
      '\ufeff',
      '\u0301',
      '🎳',
      '\t',
      '|',
    );
    const texts = fc
      .array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 30, size: 'max' })
      .map((parts) => parts.join(''));
    holds(
      fc.property(texts, (text) => {
        for (const list of parseBook(text).lists) {
          for (const word of list.words) assert.equal(normalizeText(text.slice(word.start, word.end)), word.text);
          for (const { start, end } of list.problems) assert.ok(start >= 0 && start <= end && end <= text.length);
        }
      }),
      2000,
    );
  });

  it('gives the same words under any separators and padding', () => {
    const gap = fc.stringMatching(/^[ \u00a0\u200b\ufeff]{0,2}[,;.:\n\r\t][,;.:\n\r\t \u00a0]{0,3}$/);
    const entries = fc.uniqueArray(fc.tuple(fc.constantFrom(...manyWords), gap), {
      minLength: 1,
      selector: ([word]) => word,
    });
    holds(
      fc.property(entries, (parts) =>
        assert.deepEqual(
          words(parts.flat().join('')),
          parts.map(([word]) => word),
        ),
      ),
    );
  });
});

describe('guessing that a text file is a word list', () => {
  for (const [name, text, isList] of [
    ['week 3.txt', 'cat\ndog\nbird\nfish', true],
    ['Untitled-1', 'Troll, Goblin Ghoul; Golem, Orc, Elf', true],
    ['numbered.txt', '1. cat\n2. dog\n3. bird\n4. fish\n', true],
    ['three.txt', 'cat, dog, bird', false],
    ['letter.txt', 'Dear all,\nThe trip is on Friday. Bring boots, a coat, lunch and water.\nThanks', false],
    ['run.txt', 'INFO: started\nINFO: listening\nWARN: slow\nINFO: done', false],
    ['hosts.txt', 'example.com\nexample.org\nexample.net', false],
    ['names.txt', 'getItem\nsetItem\nremoveItem\nclearAll', false],
    ['requirements-dev.txt', 'numpy\npandas\nflask\nrequests', false],
    ['CMakeLists.txt', 'cat\ndog\nbird\nfish', false],
    ['robots.txt', 'User-agent: *\nDisallow: /\n', false],
    ['LICENSE', 'cat\ndog\nbird\nfish', false],
    ['server.log', 'cat\ndog\nbird\nfish', false],
    ['dictionary.txt', 'cat\n'.repeat(5001), false],
  ] as const) {
    it(`${name} is ${isList ? 'one' : 'none'}`, () => assert.equal(looksLikeList(name, text), isList));
  }
});
