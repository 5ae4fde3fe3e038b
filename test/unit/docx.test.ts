import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { formatPhrase } from '../../src/engines/common';
import type { Booklet } from '../../src/export/booklet/booklet';
import { toDocx } from '../../src/export/writers/docx';
import { printResources } from '../support/printing';
import { bookletOf, wordLines } from '../support/sheets';

const KINDS = '## A\n## B\n# kind: crossword\n## C\n# kind: scramble\n## D\n# kind: matching\n';

async function written(booklet: Booklet, resources = printResources) {
  const result = await toDocx(booklet, resources);
  if ('refusal' in result) assert.fail(formatPhrase(result.refusal));
  const files = unzipSync(result.bytes);
  const part = (path: string) => strFromU8(files[path]);
  return { ...result, files, part, xml: part('word/document.xml') };
}

async function refusalOf(booklet: Booklet) {
  const result = await toDocx(booklet, printResources);
  return 'refusal' in result ? formatPhrase(result.refusal) : assert.fail('It was written');
}

const elements = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<w:${name}[ >].*?</w:${name}>`, 'g')) ?? [];
const textOf = (xml: string) => elements(xml, 't').join('').replace(/<.*?>/g, '');
const tablesOf = (xml: string) =>
  elements(xml, 'tbl').map((table) => elements(table, 'tr').map((row) => elements(row, 'tc')));
const pagesOf = (xml: string) => xml.split('<w:pageBreakBefore/>');

function gridOf({ sheets: [sheet] }: Booklet) {
  return 'cells' in sheet ? sheet : assert.fail('No grid');
}

describe('a Word file', () => {
  it('has a shaped grid as a table of square cells, and shades the answers in its key', async () => {
    const booklet = await bookletOf(`# shape: heart\n${wordLines(8)}`);
    const { cells, words } = gridOf(booklet);
    const { xml } = await written(booklet);
    const [grid, list, key] = tablesOf(xml);
    for (const table of [grid, key])
      assert.deepEqual(
        table.map((row) => row.map((cell) => textOf(cell) || null)),
        cells,
      );
    assert.equal(
      /w:trHeight w:val="(\d+)" w:hRule="exact"/.exec(xml)?.[1],
      /w:gridCol w:w="(\d+)"/.exec(xml)?.[1] ?? 'none',
    );
    assert.doesNotMatch(grid.join(), /<w:shd/);
    for (const { from, label } of words) {
      assert.ok(textOf(list.join()).includes(label));
      assert.match(key[from.row][from.column], /<w:shd.*<w:b\/>/);
    }
  });

  it('shades the first letters of the easy level', async () => {
    const booklet = await bookletOf(`# level: easy\n${wordLines(8)}`);
    const [grid] = tablesOf((await written(booklet)).xml);
    for (const { from } of gridOf(booklet).words) assert.match(grid[from.row][from.column], /<w:shd/);
  });

  it('has only numbers in the squares of a crossword, and its clues as text', async () => {
    const booklet = await bookletOf(`# kind: crossword\n${wordLines(12, 4)}`);
    const { xml } = await written(booklet);
    const [grid, clues] = tablesOf(xml);
    assert.match(textOf(grid.join()), /^\d+$/);
    for (const word of gridOf(booklet).words) {
      assert.equal(textOf(grid[word.from.row][word.from.column]), String('number' in word && word.number));
      assert.ok(textOf(clues.join()).includes(word.clue ?? 'none'));
    }
  });

  it('blackens a gap, or tints the squares around it', async () => {
    const booklet = await bookletOf(`# kind: crossword\n${wordLines(4, 2)}`);
    const sheet = gridOf(booklet);
    const cells = [
      ['A', 'B', 'C'],
      ['D', null, 'E'],
      ['F', 'G', 'H'],
    ];
    const sheets = [
      { ...sheet, cells, words: [{ ...sheet.words[0], from: { row: 0, column: 0 } }] },
    ] as Booklet['sheets'];
    for (const [look, fills] of [
      ['classic', [undefined, '000000']],
      ['plain', ['F0F0F0', undefined]],
    ] as const) {
      const [grid] = tablesOf((await written({ ...booklet, sheets, options: { look } })).xml);
      assert.deepEqual(
        grid[1].slice(0, 2).map((cell) => /w:fill="(\w+)"/.exec(cell)?.[1]),
        fills,
      );
    }
  });

  it('starts a page for each puzzle and each key, and has no key unless asked', async () => {
    const booklet = await bookletOf(wordLines(8, 3) + KINDS);
    const keysIn = async (each: Booklet) =>
      pagesOf((await written(each)).xml)
        .map((page) => Number(page.includes('Answer key')))
        .join('');
    assert.equal(await keysIn(booklet), '00001111');
    assert.equal(await keysIn({ ...booklet, answerKey: false }), '0000');
    assert.equal(await keysIn({ ...booklet, options: { keys: 0 } }), '0000');
  });

  it("keeps users' text as text, without what XML cannot hold", async () => {
    const booklet = await bookletOf(wordLines(4));
    const text = 'a<&>\u0001\uffff\ud800b';
    const sheets = [{ ...booklet.sheets[0], title: text, note: `${text} | Second` }];
    const { xml, part } = await written({ ...booklet, sheets, options: { author: text } });
    for (const each of [xml, part('word/footer1.xml'), part('docProps/core.xml')])
      assert.ok(each.includes('>a&lt;&amp;&gt;b<'));
    assert.ok(elements(xml, 'p').map(textOf).includes('Second'));
  });

  it('starts a Hebrew list at the right, and leaves the grid as it is', async () => {
    const { xml } = await written(await bookletOf('# language: he\nכלב\nחתול\nארנב\n'));
    const [grid, list] = elements(xml, 'tbl');
    assert.doesNotMatch(grid, /bidiVisual/);
    assert.match(list, /<w:bidiVisual\/>.*<w:bidi\/>.*<w:rtl\/><w:lang w:bidi="he"/);
  });

  it('follows the paper and large print, and says what a book loses', async () => {
    const { xml, warnings } = await written(
      await bookletOf(`# layout: book\n# paper: 6x9in\n# print: large\ncat, dog, hen`),
    );
    assert.match(xml, /<w:pgSz w:w="8640" w:h="12960"/);
    assert.match(xml, /"Clues16"/);
    assert.doesNotMatch(xml, /Name/);
    assert.match(formatPhrase(warnings?.[0] ?? assert.fail()), /only the puzzles and their keys/);
  });

  it("embeds the look's font, and has the same bytes each time", async () => {
    const [regular, bold] = ['Regular', 'Bold'].map((weight) => readFileSync(`media/fonts/SourceSans3-${weight}.ttf`));
    const resources = { ...printResources, fonts: { ...printResources.fonts, look: { regular, bold } } };
    const booklet = await bookletOf(wordLines(4));
    const { bytes, files, part } = await written(booklet, resources);
    assert.ok(Buffer.from(bytes).equals((await written(booklet, resources)).bytes));
    assert.doesNotMatch(part('docProps/core.xml'), /dcterms:created/);
    const key = Buffer.from(
      /fontKey="(.*?)"/.exec(part('word/fontTable.xml'))?.[1].replace(/\W/g, '') ?? '',
      'hex',
    ).reverse();
    assert.ok(
      regular.equals(files['word/fonts/font1.odttf'].map((byte, at) => (at < 32 ? byte ^ key[at % 16] : byte))),
    );
  });

  it('reports its progress for each page', async () => {
    const shares: number[] = [];
    const checkpoint = (share: number) => Promise.resolve(void shares.push(share));
    await written(await bookletOf(wordLines(4)), { ...printResources, checkpoint });
    assert.deepEqual(shares, [0, 0.5, 1]);
  });

  it('is refused for a grid or a paper that Word cannot take', async () => {
    assert.match(await refusalOf(await bookletOf('# size: 64x5\ncat, dog')), /64 cells wide/);
    await written(await bookletOf('# size: 63x5\ncat, dog'));
    assert.match(await refusalOf(await bookletOf('# paper: 24x36in\ncat, dog')), /22 inches/);
  });
});
