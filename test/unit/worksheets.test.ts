import assert from 'node:assert/strict';
import fc from 'fast-check';
import { drawPicture, pictureJob } from '../../src/export/booklet/picture';
import { clueLetter, labelsFor } from '../../src/export/labels';
import type { Block } from '../../src/export/layout/block';
import { flow } from '../../src/export/layout/flow';
import { holds } from '../support/fixtures';
import { bytesOf, exportText, pagesOf, wordLines } from '../support/sheets';

const PETS = 'cat = it purrs\nhorse = it neighs\nice cream = cold and sweet\n(la) tortue = it is slow\n';
const pets = (options) => `# phrases: yes\n${options}\n${PETS}`;
const typed = async (text, format = 'txt') => Buffer.from(await bytesOf(text, { format })).toString();

describe('text that flows over pages', () => {
  it('has every block once, in order, inside its page and never last where it keeps with the next', () => {
    const blockSpec = fc.record({
      height: fc.integer({ min: 1, max: 30 }),
      spaceAbove: fc.nat(9),
      keeps: fc.boolean(),
    });
    holds(
      fc.property(
        fc.array(blockSpec, { maxLength: 60, size: 'max' }),
        fc.integer({ min: 1, max: 3 }),
        fc.nat(100),
        (specs, count, first) => {
          const blocks = specs.map(({ height, spaceAbove, keeps }, index): Block => ({
            height,
            spaceAbove,
            keepsWithNext: keeps && index % 2 === 0 && index < specs.length - 1,
            draw: (x, y) => [{ kind: 'text', text: String(index), x, y, size: height }],
          }));
          const pages = flow([{ blocks, columns: [0, 1, 2].slice(0, count) }], first, 100);
          const placed = pages.flatMap((page, at) =>
            page.draw(0, 0).flatMap((drawing) => (drawing.kind === 'text' ? { ...drawing, at } : [])),
          );
          assert.deepEqual(
            placed.map(({ text }) => Number(text)),
            [...specs.keys()],
          );
          placed.forEach(({ x, y, size, at }, index) => {
            assert.ok(y + size <= (at === 0 ? first : 100));
            if (blocks[index].keepsWithNext) assert.deepEqual([placed[index + 1].at, placed[index + 1].x], [at, x]);
          });
        },
      ),
    );
  });
});

describe('worksheets', () => {
  for (const kind of ['word-search', 'crossword', 'scramble', 'matching']) {
    for (const [count, clueLength, more] of [
      [5, 3, ''],
      [20, 18, ''],
      [60, 6, ''],
      [12, 9, '# print: large'],
      [12, 9, '# paper: A5'],
    ] as const) {
      it(`sets a ${kind} of ${count} words with every clue and answer ${more}`, async () => {
        const { pages, sheets } = await pagesOf(
          `# kind: ${kind}\n# show: clues\n${more}\n${wordLines(count, clueLength)}`,
        );
        const textOf = (isKey) =>
          pages
            .filter(({ text }) => text.includes('Answer key') === isKey)
            .map(({ text }) => text)
            .join(' ');
        const words = (text) => new Set(text.split(' '));
        for (const { label, clue } of sheets[0].words) {
          assert.ok(
            clue!.split(' ').every((word) => words(textOf(false)).has(word)),
            clue,
          );
          assert.ok(words(textOf(true)).has(label), label);
          assert.equal(words(textOf(false)).has(label), kind === 'matching', label);
        }
        if (count === 5 || (count === 20 && !('cells' in sheets[0]))) assert.equal(pages.length, 2);
        for (const { text } of pages) assert.doesNotMatch(text, /(Across|Down|Word bank)$/);
      });
    }
  }

  it('numbers clues with their lengths, and pairs them with their answers in the key', async () => {
    const { pages } = await pagesOf(pets('# show: clues'));
    assert.match(
      pages[0].text,
      /1\. it purrs \(3\) 2\. it neighs \(5\) 3\. cold and sweet \(3, 5\) 4\. it is slow \(6\)$/,
    );
    assert.match(
      pages[1].text,
      /1\. CAT it purrs 2\. HORSE it neighs 3\. ICE CREAM cold and sweet 4\. \(la\) TORTUE it is slow$/,
    );
  });

  it('shows what “show” asks for, and always has the words in the key', async () => {
    const shown = async (show) => (await pagesOf(pets(`# show: ${show}`))).pages.map(({ text }) => text);
    assert.match((await shown('both'))[0], /it is slow \(6\) Word bank CAT HORSE ICE CREAM \(la\) TORTUE$/);
    assert.match((await shown('scrambled'))[0], /1\. [ACT] [ACT] [ACT] 2\./);
    const [puzzle, key] = await shown('none');
    assert.match(puzzle, /\(4 in all\)\. They run across( and down)?\.$/);
    assert.match(key, /CAT HORSE ICE CREAM \(la\) TORTUE$/);
  });

  it('rings the first letters of an easy word search, and writes those of a crossword', async () => {
    const { pages, sheets } = await pagesOf(pets('# level: easy'));
    assert.equal(pages[0].drawings.filter(({ kind }) => kind === 'capsule').length, sheets[0].words.length);
    const crossword = await pagesOf(pets('# level: easy\n# kind: crossword'));
    const given = crossword.pages[0].lines.filter(({ isCell }) => isCell).map(({ text }) => text);
    assert.deepEqual(given.sort(), ['C', 'H', 'I', 'T']);
  });

  it('gives a matching sheet a key whose letters lead to the right clues', async () => {
    const [puzzle, key] = (await typed(pets('# kind: matching'))).split('Answer key');
    const rows = [...key.matchAll(/^\d\. .*? +([A-D]) +(.*)$/gm)];
    assert.equal(rows.length, 4);
    for (const [, letter, clue] of rows) assert.ok(puzzle.includes(`${letter}. ${clue}`));
    assert.deepEqual([0, 25, 26, 701, 702].map(clueLetter), ['A', 'Z', 'AA', 'ZZ', 'AAA']);
  });

  it('takes smaller type before it cuts a word', async () => {
    const { pages } = await pagesOf('# kind: scramble\nresponsibilities = what grown-ups have\ncat = it purrs');
    assert.match(pages[0].text, / (\w\u2004){15}\w what/);
  });

  it('says in a scramble’s key where two answers fit', async () =>
    assert.match(await typed('# kind: scramble\nlisten, silent, zebra'), /LISTEN or SILENT/));

  it('types a crossword as numbered squares, and gives its JSON numbers and clues', async () => {
    const text = '# kind: crossword\ncat = it purrs\ncow = it moos';
    assert.match(await typed(text), /\n1 _ _\n_\n_\n\nAcross\n1\. it \w+ \(3\)\n\nDown\n1\. it \w+ \(3\)\n/);
    const { placements } = JSON.parse(await typed(text, 'json'));
    assert.deepEqual(
      placements.map(({ direction, number, clue }) => [direction, number, clue.slice(0, 2)]),
      [
        ['E', 1, 'it'],
        ['S', 1, 'it'],
      ],
    );
    const pack = JSON.parse(
      await typed(`# title: "Pets"\n## A\n${pets('# kind: scramble')}## B\n${pets('# kind: matching')}`, 'json'),
    );
    assert.deepEqual([pack.title, ...pack.puzzles.map(({ kind }) => kind)], ['"Pets"', 'scramble', 'matching']);
  });

  it('speaks the list’s language, then the editor’s, then English', async () => {
    assert.match(
      (await pagesOf('# language: fr\nchat, chien')).pages[0].text,
      /^Nom Date Mots mêlés Trouve les mots\./,
    );
    assert.deepEqual(
      [labelsFor('pt-BR', 'de'), labelsFor('tr', 'de-CH'), labelsFor('tr', 'ja')].map(({ across }) => across),
      ['Horizontais', 'Waagerecht', 'Across'],
    );
    const rules = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pl', 'pt'].map(
      (language) => labelsFor(language).crosswordRules,
    );
    assert.equal(new Set(rules).size, 8);
  });

  it('takes its own instructions, and can drop the name line', async () => {
    const { pages } = await pagesOf('# instructions: Ring them!\n# name line: no\ncat, dog');
    assert.equal(pages[0].text, 'Word Search Ring them! CAT DOG');
  });

  it('numbers a puzzle once', async () => {
    const { pages } = await pagesOf('## 1. Farm\ncow\n## Zoo\nlion');
    assert.match(pages[2].text, /^Answer keys 1\. Farm 2\. Zoo 3$/);
  });

  it('starts Hebrew lists, clues and numbers at the right', async () => {
    const { pages } = await pagesOf('# kind: crossword\nשלום = ברכה\nשמש = כוכב\nמים = נוזל');
    const at = (text) => pages[0].lines.findLast((line) => line.text.startsWith(text))!;
    assert.ok(at('Name').left > at('Date').left);
    const clue = at('ברכה');
    const mark = pages[0].lines.filter(({ y, bold, left }) => y === clue.y && bold && left > clue.right);
    assert.match(mark.sort((a, b) => a.left - b.left)[0].text, /^\d\.$/);
    const words = (await pagesOf('שלום, שמש, מים')).pages[0].lines.filter(({ isCell }) => !isCell).slice(-3);
    assert.ok(words[0].left > words[1].left && words[1].left > words[2].left);
  });

  it('keeps the length at the end of a Hebrew clue that ends in Latin letters', async () => {
    const { pages, fonts } = await pagesOf('# show: clues\nשמש = כוכב Sun');
    const { text } = pages[0].lines.find((line) => line.text.includes('Sun'))!;
    const { glyphs } = fonts.shape(text, false);
    const xOf = (letter) => glyphs.find((glyph) => glyph.text === letter)!.x;
    assert.ok(xOf('3') < xOf('S') && xOf('S') < xOf('ב'));
  });

  it('runs a clue that is longer than a page over several, and refuses instructions that fill one', async () => {
    const { pages } = await pagesOf(`# show: clues\ncat = ${'purr '.repeat(2000)}end\ndog = bark`);
    assert.match(pages.map(({ text }) => text).join(' '), /end \(3\) 2\. bark/);
    const { bytes, problems } = await exportText(`# instructions: ${'Look. '.repeat(2000)}\ncat`);
    assert.deepEqual([bytes, /leave no room/.test(problems[0].message)], [undefined, true]);
  });

  it('draws one puzzle alone, on a page of its own size', async () => {
    const { sheets, fonts } = await pagesOf(pets('# kind: matching\n# title: Pets'));
    const { height, drawings } = drawPicture(sheets[0], pictureJob({}, fonts, 'de'));
    const lines = drawings.filter((drawing) => drawing.kind === 'text');
    assert.deepEqual([lines[0].text, lines[1].text.slice(0, 8)], ['Pets', 'Schreibe']);
    assert.ok(height - Math.max(...lines.map(({ y }) => y)) < 30);
  });
});

describe('class sets', () => {
  const PACK = `# layout: book\n## 1. Farm\n${wordLines(6)}## 2. Zoo\n${wordLines(6, 0, 10)}`;

  it('says which puzzle of a book it takes, and numbers copies whose title has a number', async () => {
    const { bytes, problems } = await exportText(PACK, { format: 'txt', copies: 2, answerKey: false }, 1);
    assert.deepEqual(Buffer.from(bytes!).toString().match(/^\d.*/gm), ['2. Zoo (1)', '2. Zoo (2)']);
    assert.deepEqual(
      problems.map(({ message }) => message),
      ['The class set is made of “2. Zoo”, puzzle 2 of 2.'],
    );
  });

  it('repeats the few crosswords of a short list, and says so', async () => {
    const { bytes, problems } = await exportText('# kind: crossword\ncat, cow', {
      format: 'txt',
      copies: 5,
      answerKey: false,
    });
    assert.deepEqual(
      Buffer.from(bytes!)
        .toString()
        .match(/\d(?=\. Crossword)/g),
      ['1', '2', '3', '4', '5'],
    );
    assert.deepEqual(
      problems.map(({ severity, code }) => `${severity} ${code}`),
      ['warning too-few-grids'],
    );
  });

  for (const kind of ['crossword', 'scramble', 'matching'])
    it(`gives each pupil another ${kind}`, async () => {
      const bytes = await bytesOf(`# kind: ${kind}\n${wordLines(10, 2)}`, {
        format: 'txt',
        copies: 4,
        answerKey: false,
      });
      assert.equal(
        new Set(
          Buffer.from(bytes)
            .toString()
            .split(/^\d\. [A-Z][a-z]+(?: Scramble)?\n/m)
            .slice(1)
            .map((text) => text.trim()),
        ).size,
        4,
      );
    });
});
