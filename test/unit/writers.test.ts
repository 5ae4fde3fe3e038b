import assert from 'node:assert/strict';
import { inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { formatPhrase } from '../../src/engines/common';
import { capsule, type Drawing, type PrintDocument } from '../../src/export/layout/drawing';
import { Fonts } from '../../src/export/layout/fonts';
import { writeDocument, type DocumentFormat } from '../../src/export/writers/output';
import { ContentStream } from '../../src/export/writers/pdf/content';
import { drawShape } from '../../src/export/writers/pdf/shapes';
import { readPdf } from '../support/pdf';
import { fontFile, printResources } from '../support/printing';

const FORMATS = ['pdf', 'svg', 'html'] as const;
const serif = { ...printResources.fonts, own: { regular: { name: 'serif.ttf', bytes: fontFile('DejaVuSerif') } } };
const line = (text: string, more = {}): Drawing => ({ kind: 'text', text, x: 100, y: 50, size: 10, ...more });
const page = (...drawings: Drawing[]) => ({ width: 300, height: 200, drawings });
const documentOf = (...drawings: Drawing[]): PrintDocument => ({
  title: 'T',
  pageCount: 1,
  pages: [page(...drawings)],
});

async function write(document: PrintDocument, format: DocumentFormat, more = {}) {
  const resources = { ...printResources, ...more };
  const exported = await writeDocument(document, format, new Fonts(resources.fonts), resources, { instead: 'HTML' });
  if ('refusal' in exported) throw new Error(formatPhrase(exported.refusal));
  return Buffer.from(exported.bytes);
}

describe('writing a document', () => {
  for (const format of FORMATS) {
    it(`asks for no page of a ${format} after Cancel`, async () => {
      const shares: number[] = [];
      let made = 0;
      function* pages() {
        for (;;) yield page(line(String(++made)));
      }
      const checkpoint = (done: number) =>
        shares.push(done) < 3 ? Promise.resolve() : Promise.reject(new Error('stop'));
      await assert.rejects(write({ title: '', pageCount: 4, pages: pages() }, format, { checkpoint }), /stop/);
      assert.deepEqual([made, shares], [3, [0, 0.25, 0.5]]);
    });

    it(`gives the same ${format} every time`, async () => {
      const document = documentOf(line('Zoo سلام Ẹ̀'), line('Bold', { bold: true }));
      assert.deepEqual(
        await write(document, format, { fonts: serif }),
        await write(document, format, { fonts: serif }),
      );
    });

    it(`refuses a bad font for a ${format}`, async () => {
      const fonts = { ...serif, own: { regular: { name: 'notes.txt', bytes: Buffer.from('notes') } } };
      await assert.rejects(write(documentOf(line('Zoo')), format, { fonts }), /“notes.txt” is damaged/);
    });
  }
});

describe('a PDF', () => {
  it('has its title, author, language and bookmarks', async () => {
    const bytes = await write(
      {
        title: 'Tiere (1) \\ 🦁',
        author: 'Ann Bär',
        language: 'he',
        isRightToLeft: true,
        bookmarks: [
          { title: 'Rätsel', page: 0 },
          { title: 'גן', page: 1 },
          { title: 'Keys', page: 2 },
        ],
        pageCount: 3,
        pages: [page(), page(), page()],
      },
      'pdf',
    );
    const pdf = await getDocumentProxy(new Uint8Array(bytes));
    const { Title, Author, Language } = (await pdf.getMetadata()).info as Record<string, string>;
    assert.deepEqual([Title, Author, Language], ['Tiere (1) \\ 🦁', 'Ann Bär', 'he']);
    const marks = (await pdf.getOutline()).map(async ({ title, dest }) => [title, await pdf.getPageIndex(dest[0])]);
    assert.deepEqual(await Promise.all(marks), [
      ['Rätsel', 0],
      ['גן', 1],
      ['Keys', 2],
    ]);
    assert.match(bytes.toString('latin1'), /\/Direction\/R2L/);
    await pdf.destroy();
  });

  // PDF.js repairs a wrong index or length without a word, and a printer's check does not.
  it('has an exact index, exact lengths, and only the glyphs that it uses', async () => {
    const bytes = await write(documentOf(line('Bär'), line('גן', { bold: true })), 'pdf');
    const file = bytes.toString('latin1');
    const index = file.slice(Number(/startxref\n(\d+)/.exec(file)![1]));
    const offsets = Array.from(index.matchAll(/^(\d{10}) 00000 n $/gm), ([, offset]) => Number(offset));
    assert.ok(index.startsWith(`xref\n0 ${offsets.length + 1}\n`));
    offsets.forEach((offset, at) => assert.ok(file.startsWith(`${at + 1} 0 obj`, offset)));
    const streams = [...file.matchAll(/\/Length (\d+).*>>\nstream\n/g)];
    for (const { 0: head, 1: length, index } of streams) {
      const end = index + head.length + Number(length);
      assert.ok(
        inflateSync(bytes.subarray(index + head.length, end)).length > 0 && file.startsWith('\nendstream', end),
      );
    }
    assert.deepEqual([streams.length, file.match(/\/FontFile2/g)!.length, bytes.length < 10_000], [5, 2, true]);
  });

  for (const [name, fonts] of [
    ['the built-in font', printResources.fonts],
    ['a font of the user’s', serif],
  ] as const) {
    it(`puts a line where its anchor says, in ${name}`, async () => {
      const anchors = [undefined, 'middle', 'end'];
      const lines = anchors.map((anchor, row) => line('AVATAR', { anchor, y: 50 + 20 * row }));
      const [{ items }] = await readPdf(await write(documentOf(...lines), 'pdf', { fonts }));
      assert.deepEqual(
        items.map(({ x, y, width }, row) => [Math.round((x + (width * row) / 2) * 10), y]),
        [
          [1000, 50],
          [1000, 70],
          [1000, 90],
        ],
      );
    });

    it(`can be read back, in ${name}`, async () => {
      const texts = ['Office (fi) \\ Ζώα', 'גן חיות', 'سلام بيت', 'Ẹ̀kọ́'];
      const lines = texts.map((text, row) => line(text, { y: 30 * (row + 1), bold: row % 2 === 1 }));
      const [{ text }] = await readPdf(await write(documentOf(...lines), 'pdf', { fonts }));
      assert.equal(text.normalize('NFKC').replaceAll(' ', ''), texts.join('').replaceAll(' ', ''));
    });
  }

  it('centres each letter of a long row in its cell', async () => {
    const letters = Array.from({ length: 200 }, (_, column) => (column === 1 ? null : 'WIب'[column % 3]));
    const row: Drawing = { kind: 'letters', letters, x: 10, y: 50, step: 33.337, size: 3 };
    const [{ items }] = await readPdf(
      await write({ title: '', pageCount: 1, pages: [{ ...page(row), width: 7000 }] }, 'pdf'),
    );
    const cells = items.map(({ text, x, width }) => [text, Math.round((x + width / 2 - 10) / 0.33337)]);
    assert.deepEqual(
      cells,
      letters.flatMap((letter, column) => (letter ? [[letter, column * 100]] : [])),
    );
  });

  it('writes numbers to two decimals', () => {
    const content = new ContentStream();
    for (const value of [0, -0.001, 0.05, -0.5, 1, 9.999, 100, 1000.1, -841.886, 9_999_999.99]) content.number(value);
    assert.equal(String(Buffer.from(content.take())), '0 0 0.05 -0.5 1 10 100 1000.1 -841.89 9999999.99 ');
  });

  it('draws a ring around a stroke, with y upwards', () => {
    const content = new ContentStream();
    drawShape(content, capsule([20, 30, 60, 30], 10, 1), 100);
    assert.deepEqual(String(Buffer.from(content.take())).match(/\S+ \S+ [mlc]\b/g), [
      '60 60 m',
      '70 70 c',
      '60 80 c',
      '20 80 l',
      '10 70 c',
      '20 60 c',
    ]);
  });

  it('shows every glyph of a large subset, whatever bytes its number has', async () => {
    const letters = Array.from({ length: 256 + 48 }, (_, index) => String.fromCharCode(0x400 + index)).filter(
      (letter) => /\p{L}/u.test(letter) && letter < '\u0520',
    );
    const [{ text }] = await readPdf(await write(documentOf(line(letters.join(''), { size: 0.5, x: 1 })), 'pdf'));
    assert.ok(letters.length > 256);
    assert.equal(text, letters.join(''));
  });

  it('is refused for a letter that the font lacks, and for a script that would come out wrong', async () => {
    await assert.rejects(write(documentOf(line('ねこ')), 'pdf'), /has no “ね”, “こ”. Export as HTML .*--font/);
    await assert.rejects(write(documentOf(line('ကြောင်')), 'pdf'), /“ကြောင်” would come out wrong/);
  });

  it('is not written with a drawing that is nowhere', async () => {
    await assert.rejects(write(documentOf(line('Zoo', { x: NaN })), 'pdf'), RangeError);
  });
});

describe('SVG and HTML', () => {
  for (const format of ['svg', 'html'] as const) {
    const markup = async (drawings: Drawing[], more = {}) => String(await write(documentOf(...drawings), format, more));

    it(`gives a line its direction, and keeps a grid’s letters apart, in ${format}`, async () => {
      const row: Drawing = { kind: 'letters', letters: ['ب', null, '<'], x: 10, y: 50, step: 20, size: 9 };
      const written = await markup([line('גן!'), line('1. Zoo', { rtl: true }), line('Zoo גן'), row]);
      assert.deepEqual(
        Array.from(written.matchAll(/<text x="(\d+)".*?>(.*?)</g), ([, x, text]) => `${x} ${text}`),
        ['100 \u202bגן!\u202c', '100 \u202b1. Zoo\u202c', '100 Zoo גן', '10 ب', '50 &#60;'],
      );
    });

    it(`draws a user’s font and lifted accents as shapes, and leaves the rest to the browser, in ${format}`, async () => {
      const written = await markup([line('Zoo'), line('ねこ')], { fonts: serif });
      assert.deepEqual(written.match(/(?<=href="#)\w+/g), ['g0', 'g1', 'g1']);
      assert.deepEqual(written.match(/(?<=<path id=")\w+(?=" d="M)/g), ['g0', 'g1']);
      assert.match(written, /<use [^\n]*opacity="0"><text[^>]*>Zoo<.*\n<text[^>]*>ねこ</s);
      assert.match(await markup([line('Ẹ̀KỌ́'), line('Bär')]), /<use [^\n]*>Ẹ̀KỌ́<.*\n<text[^>]*>Bär</s);
    });
  }

  it('stacks the pages of an SVG', async () => {
    const written = String(await write({ title: '', pageCount: 9, pages: [page(), page(), page()] }, 'svg'));
    assert.match(written, /viewBox="0 0 300 600".*translate\(0 400\)/s);
  });
});
