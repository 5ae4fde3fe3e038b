// The page comes first: one puzzle a page, in four looks, with a fix where that cannot be done.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { applyEdits, fixesForAll, formatPhrase, sizeOfGrid } from '../../src/engines/common';
import { pinOptions, readBook } from '../../src/engines/puzzles';
import { generateCrossword, generatePuzzle } from '../../src/engines';
import { enclosedGaps } from '../../src/engines/crossword';
import { LOOKS } from '../../src/export/layout/looks';
import { readPdf } from '../support/pdf';
import { puzzlesOf } from '../support/release';
import { bookletOf, bytesOf, exportText, pagesOf, sheetOf, wordLines } from '../support/sheets';

const sample = (name) => readFileSync(`test/fixtures/pages/${name}.txt`, 'utf8');
const typed = async (text, request = {}) => Buffer.from(await bytesOf(text, { format: 'txt', ...request })).toString();
const gridOf = async (text) => {
  const { sheet } = await sheetOf(readBook(text).lists[0]);
  return sheet && 'cells' in sheet ? sheet : assert.fail('No grid');
};
const POCKET = `# paper: 5x8in\n${wordLines(32)}`;

describe('one puzzle a page', function () {
  this.timeout(30_000);

  it('makes a large-print book of 60 in 100 pages, with diagonals, or in 86 with four keys a page', async () => {
    const { pages, sheets, misfits } = await pagesOf(sample('large-print-60'));
    assert.ok(pages.length <= 100 && misfits.length === 0);
    for (const sheet of sheets) {
      assert.ok(
        'placements' in sheet && sheet.placements.filter(({ direction }) => direction.length === 2).length >= 4,
      );
      const { lines } = pages.find(({ text }) => text.startsWith(`${sheet.number}. `))!;
      assert.ok(lines.every(({ isCell, size, text }) => size >= (isCell ? 20 : /^[A-Z ]+$/.test(text) ? 16 : 12)));
    }
    const four = await pagesOf(`# keys: 4\n${sample('large-print-60')}`);
    assert.ok(four.pages.length <= 86 && four.warnings.length === 0);
  });

  for (const look of Object.keys(LOOKS)) {
    it(`has a puzzle a page and one size of type in a mixed book: ${look}`, async () => {
      const { pages, sheets } = await pagesOf(`# look: ${look}\n${sample('mixed-6x9')}`);
      const puzzles = pages.slice(4, 28);
      assert.deepEqual(
        puzzles.map(({ text }) => parseInt(text)),
        sheets.map(({ number }) => number),
      );
      // The last line of a list stands before the three of the foot.
      assert.deepEqual([...new Set(puzzles.map(({ lines }) => lines.at(-4)!.size))], [10]);
    });

    it(`has a sheet a day in a pack: ${look}`, async () => {
      for (const paper of ['A4', 'Letter'] as const) {
        const { bytes, problems } = await exportText(`# look: ${look}\n${sample('french-pack')}`, {
          paper,
          answerKey: false,
        });
        assert.deepEqual(
          [(await readPdf(bytes!)).length, problems.filter(({ severity }) => severity !== 'info')],
          [5, []],
        );
      }
    });
  }

  it('keeps a fitted grid while its title grows, and never makes it a strip', async () => {
    const [short, long] = await Promise.all(
      ['Thirty', 'Thirty words for the spelling test of class 4b on Friday the ninth of October'].map((title) =>
        gridOf(`# title: ${title}\n# level: easy\n${wordLines(30, 3)}`),
      ),
    );
    assert.match(short.seed, /~\d+x\d+~/);
    assert.deepEqual(long.cells, short.cells);
    for (const count of [16, 20, 25]) {
      const { width, height } = sizeOfGrid(await gridOf(`# perPage: 2\n${wordLines(count, 6)}`));
      assert.ok(width < 3 * height, `${width}x${height}`);
    }
  });

  it('gives a crossword the shape of its room, unless that would cost a word', async () => {
    const words = wordLines(12).trim().split('\n');
    const made = async (room) => (await generateCrossword(words, { seed: `wl3~${room}~a` })).puzzle!;
    const [wide, tall, tiny] = await Promise.all(['26x11', '11x26', '5x5'].map(made));
    assert.ok(sizeOfGrid(wide).height <= 11 && sizeOfGrid(tall).width <= 11);
    assert.deepEqual(
      [wide, tall, tiny].map(({ placements }) => placements.length),
      [12, 12, 12],
    );
  });
});

describe('a seed', () => {
  it('records the room that the page left, and gives that puzzle on any page and in the API', async () => {
    const { seed, cells, words } = await gridOf(POCKET);
    assert.equal(seed.split('~')[1], `${cells[0].length}x${cells.length}`);
    assert.deepEqual((await gridOf(`# seed: ${seed}\n# look: classic\n${wordLines(32)}`)).cells, cells);
    assert.deepEqual(
      (
        await generatePuzzle(
          words.map(({ label }) => label),
          { seed },
        )
      ).puzzle!.cells,
      cells,
    );
  });

  it('is saved with a crossword’s room too', async () => {
    const book = readBook(`# kind: crossword\n# paper: A5\n${wordLines(26, 3)}`);
    const { seed, cells } = await gridOf(book.text);
    const saved = applyEdits(book.text, pinOptions(book, book.sections[0], { ...book.lists[0].options, seed }));
    assert.match(saved, /seed: wl3~\d+x\d+~/);
    assert.deepEqual((await gridOf(saved.replace('A5', 'A3'))).cells, cells);
  });

  it('of an earlier version, or one that was reported, is never fitted to a page', async () => {
    for (const top of ['# seed: 7', '# seed: wl2~7', '# seed: 7\n# level: hard\n# size: auto', '# seed: wl3~7'])
      assert.deepEqual((await gridOf(`${top}\n${POCKET}`)).cells, (await gridOf(`${top}\n${wordLines(32)}`)).cells);
    assert.match((await gridOf(`# seed: wl3~page~7\n${POCKET}`)).seed, /^wl3~\d+x\d+~7$/);
  });

  // People save and print these, so the digest never changes.
  it('of the third generation gives the puzzle that it always gave', async () => {
    const lists = ['word-search', 'crossword', 'scramble', 'matching'].flatMap((kind) =>
      ['wl3~a', 'wl3~17x12~a', 'wl3~a-2'].flatMap((seed) =>
        ['# level: easy', '# level: hard\n# language: de'].map(
          (more) =>
            readBook(`# kind: ${kind}\n# seed: ${seed}\n${more}\n# phrases: yes\nice cream = cold\n${wordLines(12, 1)}`)
              .lists[0],
        ),
      ),
    );
    const digest = createHash('sha256')
      .update(JSON.stringify(await puzzlesOf(lists)))
      .digest('hex');
    assert.equal(digest.slice(0, 16), '90ee7bd7a9e7a520');
  });

  it('lets a grid outgrow its room when words are added', async () => {
    const { cells, words } = await gridOf(`# seed: wl3~8x8~a\n${wordLines(30)}`);
    assert.deepEqual([words.length, cells.length > 8], [30, true]);
  });
});

describe('a puzzle that does not fit', function () {
  this.timeout(30_000);
  const misfits = async (text) => (await exportText(text)).problems.filter(({ code }) => code.endsWith('-print'));

  for (const [name, text, severity, titles] of [
    ['an old seed', `# seed: wl2~7\n# print: large\n${wordLines(28)}`, 'warning', ['Fit the grid to the page']],
    ['a size in large print', `# print: large\n# size: 40\n${wordLines(10)}`, 'error', ['Fit the grid to the page']],
    [
      'a long word in large print',
      '# kind: crossword\n# print: large\n# paper: A5\ninternationalisation, tiger',
      'error',
      ['Print on A3'],
    ],
    [
      'four on a page',
      `# perPage: 4\n# kind: matching\n${wordLines(30, 2)}`,
      'warning',
      ['Print 1 on a page', 'Print on A3', 'Split it into 2 puzzles'],
    ],
    [
      'a long list',
      `## Long\n# kind: scramble\n${wordLines(100).replaceAll('\n', ', ')}`,
      'warning',
      ['Print on A3', 'Split it into 2 puzzles'],
    ],
  ] as const) {
    it(`says why, and each fix mends it: ${name}`, async () => {
      const [found, ...others] = await misfits(text);
      assert.deepEqual(
        [found.severity, found.fixes!.map(({ title }) => formatPhrase(title)), others],
        [severity, titles, []],
      );
      assert.match(found.message, /(takes \d p.*: .*|in large print)\. It fits with “/);
      const wordsOf = (list) =>
        readBook(list).lists.flatMap(({ words }) => words.map(({ text, clue }) => [text, clue]));
      for (const { edits } of found.fixes!) {
        const mended = applyEdits(text, edits);
        assert.deepEqual([await misfits(mended), wordsOf(mended)], [[], wordsOf(text)]);
      }
    });
  }

  it('is refused in large print where a row has no room for its fields', async () => {
    const [found] = await misfits(`# kind: scramble\n# paper: 6x9in\n# print: large\n# perPage: 4\n${wordLines(3, 2)}`);
    assert.equal(found.code, 'cannot-print');
  });

  it('gets one paper for the whole book', async () => {
    const text = `# print: large\n# paper: A5\n# kind: matching\n## A\n${wordLines(20, 1)}## B\n${wordLines(27, 1, 20)}`;
    const papers = (await misfits(text)).map(({ message }) => /paper: (\w+)/.exec(message)![1]);
    assert.deepEqual(papers, [papers[0], papers[0]]);
    assert.deepEqual(await misfits(text.replace('A5', papers[0])), []);
  });

  it('is mended throughout a book at once', async () => {
    const text = `# print: large\n# seed: wl2~a\n${wordLines(28)}${'## Again\n'.repeat(5)}`;
    const [all] = fixesForAll(await misfits(text));
    assert.deepEqual(await misfits(applyEdits(text, all.edits)), []);
  });
});

describe('the looks', () => {
  it('each embed their own typeface, with DejaVu Sans for what it lacks', async () => {
    for (const [look, { file }] of Object.entries(LOOKS)) {
      const fontsIn = async (title) =>
        new Set(
          Buffer.from(await bytesOf(`# look: ${look}\n# title: ${title}\ncat, dog`))
            .toString('latin1')
            .match(/(?<=BaseFont\/\w{6}\+)[A-Za-z\d]+/g),
        );
      assert.deepEqual(await fontsIn('Pets'), new Set([file]));
      assert.deepEqual(await fontsIn('שלום 🐈'), new Set([file, 'DejaVuSans', 'NotoEmoji']));
    }
  });

  it('print a crossword’s enclosed gaps all black or all open', async () => {
    for (const [look, { crossword }] of Object.entries(LOOKS)) {
      const { pages, sheets } = await pagesOf(`# look: ${look}\n# kind: crossword\n${wordLines(20)}`);
      const gaps = 'cells' in sheets[0] ? enclosedGaps(sheets[0].cells).flat().length : 0;
      const blocks = pages[0].drawings.flatMap((drawing) =>
        drawing.kind === 'blocks' ? drawing.boxes.map(() => drawing.ink) : [],
      );
      assert.ok(gaps > 0);
      assert.deepEqual(blocks, Array(crossword.enclosed === 'black' ? gaps : 0).fill(0));
    }
  });

  it('go into an exported page, with no more of the typeface than it needs', async () => {
    const faces = async (words) =>
      (await typed(`# look: school\n${words}`, { format: 'html' })).match(/@font-face{font-family:"Andika"/g)!.length;
    assert.deepEqual([await faces('Käse, Brot'), await faces('żółw, kot')], [2, 4]);
  });
});

describe('pictures', () => {
  for (const kind of ['word-search', 'crossword', 'scramble', 'matching'])
    it(`are printed large as clues of a ${kind}`, async () => {
      const text = `# kind: ${kind}\napple = 🍎\nplane = ✈️\npilot = 👩🏽‍✈️\nSpain = 🇪🇸\npear = a 🍐 is one\n`;
      const { pages, fonts } = await pagesOf(text);
      const large = pages[0].lines.filter(({ size, isCell }) => size > 40 && !isCell).map((line) => line.text);
      assert.deepEqual(
        large.map((picture) => fonts.shape(picture, false).glyphs.length),
        [1, 1, 1, 1],
      );
      assert.match((await readPdf(await bytesOf(text)))[0].text, /🍎/);
    });

  it('get a warning where only their colour tells them apart', async () => {
    const { warnings } = await pagesOf('red = 🟥\nFrance = 🇫🇷\nheart = ❤️\napple = 🍎');
    assert.match(warnings.join(), /hard to tell: 🟥 🇫🇷$/);
  });

  it('do not indent the clues that have none', async () => {
    const { lines } = (
      await pagesOf('# kind: crossword\nparrot = 🦜\nrabbit = it hops\nlobster = it pinches\nterrier = 🐕')
    ).pages[0];
    for (const clue of lines.filter(({ text }) => text.startsWith('it ')))
      assert.ok(lines.some(({ y, right }) => y === clue.y && right < clue.left && clue.left - right < 10));
  });

  it('give a grid their outline', async () => {
    const { pages } = await pagesOf('# shape: 60\ncake, party');
    const outline = pages[0].drawings.find((drawing) => drawing.kind === 'polygons');
    assert.equal(outline?.rings.length, 4);
  });
});

describe('for the classroom', () => {
  it('no letter has much more than its share, whatever the words have in common', async () => {
    for (const words of [
      sample('phonics').split('\n')[2],
      'zoo, zoom, ooze, fizz, buzz',
      'мама, папа, лама',
      'αλλά, μαμά',
    ])
      for (const level of ['easy', 'medium', 'hard']) {
        const letters = (await gridOf(`# level: ${level}\n# size: 12\n${words}`)).cells.flat();
        const counts = [...new Set(letters)].map((letter) => letters.filter((each) => each === letter).length);
        assert.ok(
          counts.length >= 20 && Math.max(...counts) <= 0.16 * letters.length,
          `${words} ${level}: ${counts.join()}`,
        );
      }
  });

  it('a remark about a book is no misspelt look', () =>
    assert.deepEqual(readBook('# Book: The Hobbit\ndragon').lists[0].problems, []));

  it('words stay as typed beside a grid of capitals', async () => {
    const [puzzle] = (await typed('# case: typed\nStraße, laufen')).split('Answer key');
    assert.match(puzzle, /\n\n([A-Z]( [A-Z])+\n)+\nStraße\nlaufen\n/);
  });

  it('a phrase is scrambled word by word, unless its seed is older', async () => {
    const row = async (top) =>
      /^1\. (.*?) +_/m.exec(await typed(`# kind: scramble\n# phrases: yes\n${top}\nhalf-time show`))![1];
    const parts = (await row('')).replaceAll(' ', '').split(/([-/])/);
    assert.deepEqual(
      parts.map((part) => part.split('').sort().join('')),
      ['AFHL', '-', 'EIMT', '/', 'HOSW'],
    );
    assert.match(await row('# seed: wl2~a'), /^(\w ){12}\(4-4, 4\)$/);
  });

  it('a long hint stands under its scramble, and a short one beside it', async () => {
    const isBeside = async (clue) => {
      const { lines } = (await pagesOf(`# kind: scramble\n# paper: A5\nribosome = ${clue}\nnucleus = ${clue}`))
        .pages[0];
      return lines.find(({ text }) => text === '1.')!.y === lines.find(({ text }) => text.startsWith('part'))!.y;
    };
    assert.deepEqual([await isBeside('part'), await isBeside('part of a cell '.repeat(6))], [true, false]);
  });

  it('each copy of a scramble has its own order of rows', async () => {
    const { puzzles } = JSON.parse(await typed(`# kind: scramble\n${wordLines(10)}`, { format: 'json', copies: 12 }));
    assert.equal(new Set(puzzles.map(({ words }) => words.map(({ word }) => word).join())).size, 12);
    const again = await typed(`# kind: scramble\n# seed: ${puzzles[5].seed}\n${wordLines(10)}`, { format: 'json' });
    assert.deepEqual(JSON.parse(again), puzzles[5]);
  });

  it('two or four puzzles share a sheet, apart from its lines to cut along', async () => {
    const pack = `${wordLines(6)}${['A', 'B', 'C', 'D', 'E'].map((title) => `## ${title}\n`).join('')}`;
    for (const [perPage, text, counts] of [
      [2, pack, [2, 2, 1]],
      [4, pack, [4, 1]],
      [4, wordLines(6), [4]],
    ] as const) {
      const { pages } = await pagesOf(`# perPage: ${perPage}\n# keys: 0\n${text}`);
      assert.deepEqual(
        pages.map((page) => page.text.match(/Name/g)!.length),
        counts,
      );
      const { lines, drawings, width, height } = pages[0];
      const cuts = drawings.findLast((drawing) => drawing.kind === 'lines')!.segments;
      assert.deepEqual(
        [cuts.some(([, y]) => y === height / 2), cuts.some(([x]) => x === width / 2)],
        [true, perPage === 4],
      );
      assert.ok(lines.every(({ y }) => Math.abs(y - height / 2) > 12));
    }
  });

  it('a worksheet has its note and its author, and the key neither', async () => {
    const text =
      '# author: Ms Lee\n## A\n# note: Cats purr. | Dogs bark.\ncat, dog\n## B\n# kind: scramble\n# note: Hoot\nowl';
    const { pages } = await pagesOf(text);
    assert.match(pages[0].text, /DOG Cats purr\. Dogs bark\. Ms Lee/);
    assert.match(pages[1].text, /Hoot Ms Lee/);
    assert.doesNotMatch(pages[2].text, /purr|Hoot|Lee/);
    assert.match(await typed(text), /\n\nCats purr\.\nDogs bark\.\n/);
  });

  it('an SVG can have the grid alone', async () => {
    const text = '# title: Pets\n# size: 6\ncat, dog';
    const svg = await typed(text, { format: 'svg', gridOnly: true });
    const { sheets } = await bookletOf(text);
    assert.deepEqual(svg.match(/(?<=>)[^<]+(?=<\/text>)/g), 'cells' in sheets[0] && sheets[0].cells.flat());
    const { problems } = await exportText(`# kind: scramble\n${text}`, { format: 'svg', gridOnly: true });
    assert.match(problems[0].message, /has no grid/);
  });
});
