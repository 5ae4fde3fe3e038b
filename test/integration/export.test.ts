import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';

import { inWorkspace, readFile, run, writeFile } from './editor';

/** PDF.js sets globals that the extension host guards, so it reads in a thread of its own. */
async function readPdf(bytes) {
  const code = `const { parentPort, workerData: [module, bytes] } = require('node:worker_threads');
    require(module).readPdf(bytes).then((pages) => parentPort.postMessage(pages));`;
  const worker = new Worker(code, { eval: true, workerData: [join(__dirname, '../support/pdf.js'), bytes] });
  const [pages] = await once(worker, 'message');
  await worker.terminate();
  return pages;
}

async function exported(source, name, more = {}) {
  await run('wordlane.export', { source, target: inWorkspace(name), ...more });
  return readFile(inWorkspace(name));
}

describe('exporting from the editor', () => {
  it('writes the puzzle that the panel shows, in the format of the ending', async () => {
    const source = inWorkspace('zoo.words.txt');
    const { puzzle } = await run('wordlane.generateWordSearch', source);
    assert.deepEqual(JSON.parse(String(await exported(source, 'out/zoo.json'))), { title: 'At the Zoo', ...puzzle });
    assert.ok(
      (await readPdf(await exported(source, 'out/zoo.PDF')))[0].text
        .replaceAll(' ', '')
        .includes(puzzle.cells.flat().join('')),
    );
    for (const [ending, start] of Object.entries({ html: '<!DOCTYPE html>', svg: '<svg ', txt: 'At the Zoo\n' })) {
      assert.ok(String(await exported(source, `out/zoo.${ending}`)).startsWith(start));
    }
  });

  it('writes a book, and a class set of different grids', async () => {
    assert.equal((await readPdf(await exported(inWorkspace('seasons.words.txt'), 'out/book.pdf'))).length, 5);
    const { puzzles } = JSON.parse(
      String(await exported(inWorkspace('zoo.words.txt'), 'out/class.json', { copies: 6 })),
    );
    assert.equal(new Set(puzzles.map(({ placements }) => JSON.stringify(placements))).size, 6);
    const pages = await readPdf(
      await exported(inWorkspace('zoo.words.txt'), 'out/class.pdf', { copies: 6, paper: 'Letter', answerKey: false }),
    );
    assert.deepEqual(
      pages.map(({ width }) => width),
      Array(6).fill(612),
    );
  });

  it('writes a bowling log as PDF and CSV', async () => {
    assert.match(
      (await readPdf(await exported(inWorkspace('league.bowling'), 'out/league.pdf')))[0].text,
      /^league Season .* Player A/,
    );
    assert.match(
      String(await exported(inWorkspace('league.bowling'), 'out/league.csv')),
      /2026-03-03,Player A,167,complete/,
    );
  });

  it('says why it fails, and leaves what was there', async () => {
    await writeFile('kept/old.pdf', 'old');
    await writeFile('kept/folder.pdf/inside', 'inside');
    const list = await writeFile('kept/list.txt', 'cat');
    for (const [source, name, reason] of [
      [await writeFile('bad.words', '## One\ncat\n## Two\nd0g'), 'old.pdf', /Line 4: In “Two”/],
      [await writeFile('tight.words', '# size: 2x2\nab, cd, ef'), 'old.pdf', /no room/],
      [await writeFile('kana.words', 'ねこ'), 'old.pdf', /“ね”.*HTML/],
      [await writeFile('bad.bowling', 'X\nwhat'), 'old.pdf', /Line 2/],
      [list, 'new.odt', /endings/],
      [list, 'folder.pdf', /is a folder/],
      [list, 'list.txt', /overwrite/],
      [list, 'old.pdf/below.pdf', /could not be written/],
    ] as const) {
      await assert.rejects(exported(source, `kept/${name}`), reason);
    }
    assert.deepEqual((await vscode.workspace.fs.readDirectory(inWorkspace('kept'))).map(([name]) => name).sort(), [
      'folder.pdf',
      'list.txt',
      'old.pdf',
    ]);
    assert.equal(String(await readFile(inWorkspace('kept/old.pdf'))), 'old');
    assert.match(String(await exported(list, 'kept/old.pdf')), /^%PDF/);
  });
});
