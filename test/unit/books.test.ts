import { PDFDocument } from '@cantoo/pdf-lib';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';
import { Previewer } from '../../src/app/puzzles/exportPreview';
import { fileOptions } from '../../src/app/puzzles/printOptions';
import { placesOf, spreadAt } from '../../src/app/puzzles/spreads';
import { applyEdits, formatPhrase } from '../../src/engines/common';
import { paperSize, readBook, readPaper } from '../../src/engines/puzzles';
import { planBooklet } from '../../src/export/booklet/plan';
import { kdpWarnings } from '../../src/export/booklet/kdp';
import { Fonts } from '../../src/export/layout/fonts';
import { parseWordList } from '../../src/extension';
import { readPdf } from '../support/pdf';
import { host, printResources } from '../support/printing';
import { bookletOf, bytesOf, exportText, pagesOf, wordLines } from '../support/sheets';

const INCH = 72;
const EXAMPLE = readFileSync('examples/paperback.words.txt', 'utf8');
const example = (options) => EXAMPLE.replace('# paper: 6x9in', options);
const book = (options, count = 4, words = 10) =>
  `# layout: book\n${options}\n${Array.from({ length: count }, (_, index) => `## Part ${'I'.repeat(index + 1)}\n${wordLines(words, 0, index * words)}`).join('')}`;
const messages = async (text) => (await exportText(text)).problems.map(({ message }) => message).join('\n');

describe('a book, read back from its PDF', () => {
  for (const [paper, width, height] of [
    ['6x9in', 6, 9],
    ['8.5x11in', 8.5, 11],
  ] as const) {
    for (const print of ['normal', 'large']) {
      it(`keeps to the press’s rules on ${paper} in ${print} print`, async () => {
        const pages = await readPdf(await bytesOf(example(`# paper: ${paper}\n# print: ${print}`)));
        assert.ok(pages.length >= 24 && pages.length % 2 === 0);
        pages.forEach((page, index) => {
          assert.deepEqual([page.width, page.height], [width * INCH, height * INCH]);
          const isRight = index % 2 === 0;
          for (const { text, x, y, width: length, size } of page.items) {
            const [left, right] = [x, page.width - x - length];
            assert.ok((isRight ? left : right) >= 0.5 * INCH, `${text} is in the binding`);
            assert.ok(Math.min(left, right, y - size, page.height - y) >= 0.4 * INCH, `${text} is at the edge`);
            assert.ok(size >= (print === 'large' ? 12 : 7), `${text} has ${size} points`);
          }
          const number = page.items.find(({ text, y }) => text === String(index + 1) && y > page.height - 50);
          if (number) assert.equal(number.x > page.width / 2, isRight);
          else assert.ok(index < 2 || /^(|Puzzles|Solutions)$/.test(page.text), `page ${index + 1} has no number`);
        });

        const pageOf = (pattern: RegExp) => pages.findIndex(({ text }) => pattern.test(text)) + 1;
        assert.deepEqual([pageOf(/^Contents/), pageOf(/^Introduction/)], [3, 4]);
        assert.ok(pageOf(/^1\. The/) <= 7);
        for (const [index, title] of [...EXAMPLE.matchAll(/^## (.*)/gm)].map((match) => match[1]).entries()) {
          const own = pageOf(new RegExp(`^${index + 1}\\. ${title}`));
          assert.ok(`${pages[2].text} `.includes(`${index + 1}. ${title} ${own} `), title);
          const solution = Number(/Solution on page (\d+)/.exec(pages[own - 1].text)![1]);
          assert.ok(solution > pageOf(/^Solutions$/) && pages[solution - 1].text.includes(`${index + 1}. ${title}`));
        }
        // A book has no lines for a pupil’s name and the date. The sample’s author is “Your Name”.
        assert.doesNotMatch(pages.map(({ text }) => text).join(), /(?<!Your )Name|Date/);
      });
    }
  }

  it('has embedded fonts, and neither bookmarks nor metadata', async () => {
    const bytes = await bytesOf(example('# paper: 6x9in\n# language: en-GB'));
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    const { Title, Author, Creator } = (await pdf.getMetadata()).info as Record<string, string>;
    assert.deepEqual([Title, Author, Creator, await pdf.getOutline()], [undefined, undefined, undefined, null]);
    const objects = (await PDFDocument.load(bytes)).context
      .enumerateIndirectObjects()
      .map(([, object]) => String(object));
    const count = (pattern: RegExp) => objects.filter((object) => pattern.test(object)).length;
    assert.deepEqual([count(/\/FontDescriptor \d/), count(/\/FontFile2 \d/), count(/\/Subtype \/Type1/)], [2, 2, 0]);
    await pdf.destroy();
  });
});

describe('a book’s pages', () => {
  it('have black text, and one geometry for the grids of a size', async () => {
    const { pages, warnings } = await pagesOf(EXAMPLE);
    assert.deepEqual(warnings, []);
    for (const drawing of pages.flatMap(({ drawings }) => drawings))
      if (drawing.kind === 'text' || drawing.kind === 'letters') assert.ok(!drawing.ink);
    const grids = pages
      .filter(({ text }) => text.includes('Find the words'))
      .map(({ drawings }) => drawings.find(({ kind }) => kind === 'letters'));
    assert.equal(grids.length, 12);
    assert.equal(new Set(grids.map((row) => row?.kind === 'letters' && `${row.y} ${row.step} ${row.size}`)).size, 1);
  });

  it('sort the words as their language does', async () => {
    const sorted = async (language) =>
      (await pagesOf(`# layout: book\n# language: ${language}\nzorro, ñu, nube, oso, (el) árbol`)).pages[4].text;
    assert.match(await sorted('es'), /\(el\) ÁRBOL NUBE ÑU OSO ZORRO/);
    assert.match(await sorted('en'), /ÑU NUBE/);
  });

  it('have large letters, lists and instructions in large print, with the list facing its grid', async () => {
    const { pages } = await pagesOf(book('# paper: 6x9in\n# print: large\n# size: 15', 3, 14));
    const starts = [...pages.keys()].filter((index) => pages[index].text.includes('Solution on'));
    assert.equal(starts.length, 3);
    for (const index of starts) {
      assert.equal(index % 2, 1);
      assert.ok(
        pages[index].lines.every(({ isCell, size, text }) => size >= (isCell ? 20 : text.startsWith('Find') ? 14 : 12)),
      );
      assert.equal(
        pages[index + 1].lines.filter(({ text, size }) => /^[A-Z]{4,}$/.test(text) && size >= 16).length,
        14,
      );
    }
  });

  it('have no page between two puzzles, and a second page only for the puzzle that needs one', async () => {
    const long = Array(3).fill(`## Long\n# size: 30\n${wordLines(120, 0, 100)}`);
    const { pages, misfits } = await pagesOf(book('# paper: 6x9in', 2) + long.join('## Short\ncat, dog\n'));
    const numbers = pages.slice(4, 14).map(({ text }) => text[0]);
    assert.deepEqual([numbers.join(''), misfits.map(({ sheet }) => sheet)], ['1233455677', [2, 4, 6]]);
  });

  it('start each part on a right-hand page, list it in the contents, and end with the outro', async () => {
    const { pages } = await pagesOf(
      '# layout: book\n# outro: Thank you! | Come again.\n# part: Spring\n## A\ncat\n## B\ndog\n\n# part: Summer\n## C\nowl\n## D\n# part: Autumn\nhen\n',
    );
    const starts = pages.slice(4, 13).map(({ text }) => /^(\d\. .|\w*)/.exec(text)![0]);
    assert.deepEqual(starts, ['Spring', '1. A', '2. B', '', 'Summer', '3. C', 'Autumn', '4. D', 'Solutions']);
    assert.match(pages[2].text, /Spring 5 1\. A 6 2\. B 7 Summer 9 3\. C 10 Autumn 11 4\. D 12 Solutions 13/);
    assert.equal(pages.findLast(({ text }) => text)!.text, 'Thank you! Come again.');
    assert.equal(parseWordList('## A\ncat\n# part: Late').problems[0].code, 'empty-part');
  });

  it('keep to the most pages that the press binds, on white and on cream', () => {
    for (const [paper, white, cream] of [
      ['6x9in', 828, 776],
      ['8.25x8.25in', 800, 750],
      ['A4', 780, 730],
      ['8.5x11in', 590, 550],
    ] as const) {
      const said = (count) =>
        kdpWarnings(count, paperSize(paper))
          .map((text) => formatPhrase(text))
          .join();
      assert.equal(said(cream), '');
      for (const count of [cream + 2, white]) assert.ok(said(count).endsWith(`up to ${cream} on cream.`));
      assert.ok(said(white + 2).endsWith(`up to ${white} of this size.`));
    }
  });

  it('widen the inside margin as the book grows', async () => {
    const made = await bookletOf(book('# paper: 6x9in\n# keys: 1', 1, 3));
    for (const [count, least] of [
      [60, 0.375],
      [80, 0.5],
      [200, 0.625],
      [300, 0.75],
      [400, 0.875],
    ]) {
      const plan = await planBooklet(
        { ...made, sheets: Array(count).fill(made.sheets[0]) },
        new Fonts(printResources.fonts),
        printResources,
      );
      assert.ok('format' in plan);
      assert.equal(Math.round((plan.format.margins.inside / INCH - least) * 100), 20, `${plan.pages.length} pages`);
    }
  });

  it('come with a warning where the press would refuse them', async () => {
    assert.match(await messages(book('')), /has 1\d pages, and Amazon KDP binds 24 or more/);
    assert.match(await messages(book('# paper: A3')), /4 to 8\.5 inches wide/);
    assert.match(await messages(book('# paper: 5x8in\n# size: 45', 1)), /under 7 points on 5x8in/);
    assert.match(await messages(book('# paper: 6x9in\n# size: 30\n# keys: 4')), /at 4 a page were given more room: 4/);
    assert.match(await messages(`${book('')}# print: large\n`), /“print” cannot differ from puzzle to puzzle/);
  });

  it('are bound at the right in Hebrew', async () => {
    const { pages } = await pagesOf('# layout: book\nשלום, שמש, מים');
    assert.ok(pages[4].lines.find(({ text }) => text === '5')!.left < 50);
  });
});

describe('answer keys', () => {
  it('stand 4, 2 or 1 to a page, or are left out', async () => {
    for (const [keys, expected] of [
      [4, [4]],
      [2, [2, 2]],
      [1, [1, 1, 1, 1]],
      [0, []],
    ] as const) {
      const { pages } = await pagesOf(book(`# paper: 6x9in\n# size: 13\n# keys: ${keys}`));
      const after = pages.slice(pages.findIndex(({ text }) => text.startsWith('4. Part')) + 1);
      assert.deepEqual(
        after.flatMap(({ text }) => text.match(/\d\. Part/g)?.length ?? []),
        expected,
      );
      assert.equal(/solution/i.test(pages.map(({ text }) => text).join()), keys > 0);
    }
  });

  it('can leave the filler out', async () => {
    const { pages } = await pagesOf('# key filler: no\n# size: 8\nbird, cow');
    assert.equal(
      pages[1].lines
        .filter(({ isCell }) => isCell)
        .map(({ text }) => text)
        .sort()
        .join(''),
      'BCDIORW',
    );
  });

  it('leave white between the rings of neighbouring diagonals', async () => {
    const { pages } = await pagesOf(`# layout: book\n# directions: SE\n# size: 12\n${wordLines(8)}`);
    const { drawings } = pages.findLast(({ lines }) => lines.some(({ isCell }) => isCell))!;
    // Each ring as the span that it takes across the diagonal, and along it.
    const rings = drawings.flatMap((drawing) => {
      if (drawing.kind !== 'capsule') return [];
      const [across, half] = [(drawing.ends[0] - drawing.ends[1]) / Math.SQRT2, drawing.radius + drawing.width / 2];
      return { from: across - half, to: across + half };
    });
    const gaps = rings.flatMap((a) => rings.flatMap((b) => (b.from - a.from > 5 ? b.from - a.to : [])));
    assert.ok(Math.min(...gaps) > 0.5 && Math.min(...gaps) < 5, String(Math.min(...gaps)));
  });
});

describe('the options for printing', () => {
  it('read a paper as people write it', () => {
    const typed = [
      'a4',
      'DIN A5',
      'US Letter',
      '6 x 9',
      '6" × 9"',
      '8,5x11 inches',
      '148x210',
      '15 x 21 cm',
      '15x21',
      '1x1in',
      'A11',
      '',
    ];
    assert.deepEqual(typed.map(readPaper), [
      'A4',
      'A5',
      'Letter',
      '6x9in',
      '6x9in',
      '8.5x11in',
      '148x210mm',
      '15x21cm',
      undefined,
      undefined,
      undefined,
      undefined,
    ]);
    assert.deepEqual(['A4', '6x9in'].map(paperSize), [
      { width: 595.28, height: 841.89 },
      { width: 432, height: 648 },
    ]);
  });

  it('leave an old comment a comment, and change no grid that fits its page', async () => {
    const { options, problems } = parseWordList('# print: on Monday\ncat');
    assert.deepEqual([options, problems.map(({ severity }) => severity)], [{}, ['warning']]);
    const [plain, printed] = await Promise.all(
      ['', '# layout: book\n# print: large\n# author: Ann\n'].map((top) => bookletOf(top + wordLines(8))),
    );
    assert.deepEqual(printed.sheets, plain.sheets);
  });

  it('are written once, at the top of the file, and taken out again', () => {
    const set = (text, name, value) => {
      const edits = fileOptions(readBook(text))
        .find((option) => option.name === name)!
        .set(value);
      return Array.isArray(edits) ? applyEdits(text, edits) : 'refused';
    };
    assert.equal(
      set('## A\n# paper: A5\ncat\n## B\ndog\n', 'paper', '6x9in'),
      '# paper: 6x9in\n## A\ncat\n## B\ndog\n',
    );
    assert.equal(set('# title: T\r\n# keys: 2\r\ncat', 'keys', ''), '# title: T\r\ncat');
    assert.equal(set('# layout: book\ncat', 'author', 'Ann\nBen'), '# layout: book\n# author: Ann Ben\ncat');
    assert.equal(set('cat', 'paper', 'huge'), 'refused');
  });
});

describe('the print preview', () => {
  it('has the pages of the PDF', async () => {
    const text = book('# paper: 6x9in', 2);
    const { preview, problems } = await new Previewer().preview(
      readBook(text),
      { paper: 'A4', answerKey: true },
      host,
      {},
    );
    const pages = await readPdf(await bytesOf(text));
    assert.deepEqual([preview!.pageCount, problems.length], [pages.length, 1]);
    assert.deepEqual(placesOf(preview!).join(' '), '2,Contents 3,How to Play 4,1. Part I 5,2. Part II 6,Solutions');
    assert.equal(preview!.picture(2).text, pages[2].text);
    assert.match(preview!.picture(4).svg, /^<svg [^>]*viewBox="0 0 432 648"[^]*<defs>/);
  });

  it('opens a book as a reader does', () => {
    const spreads = (binding) => [0, 1, 2, 3, 9].map((page) => spreadAt(page, { pageCount: 4, binding }));
    assert.deepEqual(spreads('left'), [
      [null, 0],
      [1, 2],
      [1, 2],
      [3, null],
      [3, null],
    ]);
    assert.deepEqual(spreads('right').slice(0, 2), [
      [0, null],
      [2, 1],
    ]);
    assert.deepEqual(spreads(undefined).flat(), [0, 1, 2, 3, 3]);
  });
});

describe('two headings with the same words', () => {
  const warningsOf = async (second) =>
    (
      await exportText(`## Birds\nrobin, wren, heron\n## More birds\n${second}robin, wren, heron`, { format: 'txt' })
    ).problems.map(({ message }) => message);

  it('are pointed out as one puzzle, until a seed or a kind tells them apart', async () => {
    assert.match((await warningsOf('')).join(), /^Puzzle 2 is the same as puzzle 1\./);
    for (const option of ['# seed: wl3~b\n', '# kind: scramble\n']) assert.deepEqual(await warningsOf(option), []);
  });
});
