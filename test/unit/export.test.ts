import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { formatPhrase, translator } from '../../src/engines/common/phrase';
import { makeSheet, type PuzzleOptions } from '../../src/engines/puzzles';
import type { WordSearchSheet } from '../../src/engines/wordSearch';
import { exportBooklet } from '../../src/export/puzzles';
import type { Exported, PrintResources } from '../../src/export/writers/output';
import { toTabbed } from '../../src/export/writers/text';
import { manyWords } from '../support/fixtures';
import { readPdf } from '../support/pdf';

const font = (name) => readFileSync(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`);
const resources: PrintResources = {
  paper: 'A4',
  fonts: { regular: font('DejaVuSans'), bold: font('DejaVuSans-Bold') },
  player: { script: '', style: '', language: 'en' },
  t: translator(),
  translations: {},
  checkpoint: () => Promise.resolve(),
};

async function booklet(words: string[], options: PuzzleOptions = {}, count = 1) {
  const sheet = (
    await makeSheet(
      words.map((text) => ({ text, start: 0, end: 0 })),
      options,
      {},
    )
  ).sheet as WordSearchSheet;
  return {
    answerKey: true,
    sheets: Array.from({ length: count }, (_, index) => ({ ...sheet, number: count > 1 ? index + 1 : undefined })),
  };
}
const bytesOf = (exported: Exported) =>
  'bytes' in exported ? exported.bytes : assert.fail(formatPhrase(exported.refusal));
const textOf = (exported: Exported) => Buffer.from(bytesOf(exported)).toString();
const pdfOf = async (what, more = {}) => readPdf(bytesOf(await exportBooklet(what, 'pdf', { ...resources, ...more })));

function assertTidy(pages: Awaited<ReturnType<typeof readPdf>>) {
  for (const { items, width, height } of pages) {
    items.forEach((a, index) => {
      assert.ok(
        a.x >= 20 && a.x + a.width <= width - 20 && a.y - a.size >= 20 && a.y <= height - 20,
        `${a.text} runs off the page`,
      );
      const clash = items
        .slice(0, index)
        .find(
          (b) =>
            a.x < b.x + b.width - 0.1 &&
            b.x < a.x + a.width - 0.1 &&
            a.y - 0.75 * a.size < b.y &&
            b.y - 0.75 * b.size < a.y,
        );
      assert.equal(clash, undefined, `${a.text} overlaps`);
    });
  }
}

describe('exporting puzzles', () => {
  it('writes a worksheet and its key, in Latin, Greek and Cyrillic', async () => {
    const made = await booklet(['Bär', 'γάτα', 'кошка'], { title: 'Ζώα и Tiere' });
    const [sheet, key, ...rest] = await pdfOf(made);
    const grid = made.sheets[0].cells.flat().join('');
    assert.match(sheet.text, /^Name Date Ζώα и Tiere .* BÄR ΓΆΤΑ КОШКА$/);
    assert.ok([sheet, key].every(({ text }) => text.replaceAll(' ', '').includes(grid)));
    assert.deepEqual([key.text.includes('Answer key'), rest.length, Math.round(sheet.width)], [true, 0, 595]);
  });

  it('leaves out the key, and uses Letter paper, when asked', async () => {
    const pages = await pdfOf({ ...(await booklet(['cat'])), answerKey: false }, { paper: 'Letter' });
    assert.deepEqual(
      pages.map(({ width, height }) => [width, height]),
      [[612, 792]],
    );
  });

  it('gives the same bytes every time', async () => {
    const made = await booklet(['cat', 'dog']);
    assert.deepEqual(await exportBooklet(made, 'pdf', resources), await exportBooklet(made, 'pdf', resources));
  });

  it('numbers a book’s pages, and puts its keys at the back, four to a page', async () => {
    const pages = await pdfOf(await booklet(['cat', 'dog'], { title: 'Pets' }, 5));
    assert.deepEqual(
      pages.map(({ text }) => `${text.match(/\d(?=\. Pets)/g)!.join('')} ${text.at(-1)}`),
      ['1 1', '2 2', '3 3', '4 4', '5 5', '1234 6', '5 7'],
    );
  });

  for (const [name, words, options] of [
    ['a long title', ['cat'], { title: 'A very long title that goes on and on '.repeat(8) + 'W'.repeat(90) }],
    ['long words', ['Donaudampfschifffahrtsgesellschaftskapitän', 'W'.repeat(59) + 'a', 'cat'], {}],
    ['200 words', manyWords.slice(0, 200), {}],
    ['a 60x60 grid', manyWords.slice(0, 60), { width: 60, height: 60 }],
    ['a tall grid', manyWords.slice(0, 20), { width: 10, height: 50 }],
    ['a shape with a message', manyWords.slice(0, 20), { shape: 'star', message: 'Well done, everyone! '.repeat(6) }],
  ] as [string, string[], PuzzleOptions][]) {
    it(`fits ${name} on the page, with every word`, async () => {
      const pages = [
        ...(await pdfOf(await booklet(words, options))),
        ...(await pdfOf(await booklet(words, options, 2), { paper: 'Letter' })),
      ];
      assertTidy(pages);
      const texts = new Set(pages.flatMap(({ items }) => items.map(({ text }) => text)));
      assert.deepEqual(
        words.filter((word) => !texts.has(word.toUpperCase())),
        [],
      );
    });
  }

  it('names a letter that the font lacks, and points to HTML, which takes it', async () => {
    const made = await booklet(['ねこ']);
    const exported = await exportBooklet(made, 'pdf', resources);
    assert.match('refusal' in exported ? formatPhrase(exported.refusal) : '', /“ね”.*HTML/);
    assert.match(textOf(await exportBooklet(made, 'html', resources)), />ねこ</);
  });

  it('keeps a title as text in every format', async () => {
    const title = '=1+1 </script><script>"&';
    const made = await booklet(['cat'], { title });
    assert.ok((await pdfOf(made))[0].text.includes(title));
    assert.equal(JSON.parse(textOf(await exportBooklet(made, 'json', resources))).title, title);
    assert.ok(textOf(await exportBooklet(made, 'txt', resources)).startsWith(`${title}\n`));
    assert.doesNotMatch(textOf(await exportBooklet(made, 'svg', resources)), /<\/?script/);
    assert.equal(textOf(await exportBooklet(made, 'html', resources)).match(/<\/script>/g)!.length, 2);
  });

  it('writes the grid as JSON, as text and with tabs', async () => {
    const made = await booklet(['cat', 'dog'], { shape: 'diamond' });
    const [{ cells, placements, seed }] = made.sheets;
    assert.deepEqual(JSON.parse(textOf(await exportBooklet(made, 'json', resources))), { cells, placements, seed });
    assert.ok(
      textOf(await exportBooklet(made, 'txt', resources)).includes(
        `\n${cells[3]
          .map((cell) => cell ?? ' ')
          .join(' ')
          .trimEnd()}\n`,
      ),
    );
    assert.deepEqual(
      toTabbed(made.sheets[0])
        .split('\n')
        .map((row) => row.split('\t').map((cell) => cell || null)),
      cells,
    );
  });

  it('stops at a checkpoint that throws', async () => {
    await assert.rejects(
      exportBooklet(await booklet(['cat']), 'pdf', {
        ...resources,
        checkpoint: () => Promise.reject(new Error('stop')),
      }),
      /stop/,
    );
  });
});
