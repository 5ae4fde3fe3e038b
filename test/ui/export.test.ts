import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/launch/codeServer';
import { until } from '../host/until';
import { manyWords } from '../support/fixtures';
import { readPdf } from '../support/pdf';
import { drag, exportAs, generate, gridOf, says, startExport, unfold, useWindow } from './journey';

describe('exporting puzzles', () => {
  const current = useWindow();

  it('prints a class set, and leaves no file when that is cancelled @slow', async () => {
    const window = current();
    await window.chooseFromMenu(window.file('zoo.words.txt'), 'Export…');
    await exportAs(window, 'class set', 'class.pdf', '3');
    assert.equal((await readPdf(readFileSync(window.path('class.pdf')))).length, 4);

    await window.open('big.words', `# size: 60\n${manyWords.slice(0, 250).join()}`);
    await window.run('Wordlane: Export…');
    await startExport(window, 'class set', 'cancelled.pdf', '500');
    const cancel = window.page.locator('.notifications-toasts').getByRole('button', { name: 'Cancel' });
    await cancel.click();
    await cancel.waitFor({ state: 'detached' });
    await window.run('Wordlane: Export…');
    await exportAs(window, 'Plain text', 'after.txt');
    assert.ok(existsSync(window.path('after.txt')));
    assert.deepEqual(
      readdirSync(window.path('')).filter((name) => /cancelled|\.tmp/.test(name)),
      [],
    );
  });

  it('makes a book from the export menu, and shows its pages', async () => {
    const window = current();
    await window.open('shelf.words', '## Birds\nwren, robin\n## Fish\ncarp, perch\n');
    await window.run('Wordlane: Export…');
    for (const row of ['Book, large print', 'Layout', 'Book', 'Author']) await window.row(row).click();
    await window.answer('title page', 'Ann');
    for (const row of ['Back to the formats', 'Print preview']) await window.row(row).click();
    const pages = window.panel.getByRole('group', { name: 'The pages' });
    await pages.getByRole('img', { name: 'Puzzle Book Ann' }).waitFor();
    await says(window.panel.locator('.notices'), /24 or more/);

    await window.panel.getByLabel('Paper').selectOption('6x9in');
    await until(async () => {
      const ratio = await pages
        .locator('img')
        .evaluate((image: HTMLImageElement) => image.naturalHeight / image.naturalWidth);
      assert.equal(ratio, 1.5);
    });
    await pages.press('ArrowRight');
    await says(window.panel.getByRole('status'), /Pages 2–3 of 8/);
    await window.panel.getByRole('button', { name: 'Export…' }).click();
    await exportAs(window, 'paperback', 'shelf.pdf');
    const printed = await readPdf(readFileSync(window.path('shelf.pdf')));
    assert.deepEqual([printed.length, printed[0].width], [8, 432]);
  });

  it('chooses a look from its picture, and mends a second page with one press', async () => {
    const window = current();
    const { panel, lines } = window;
    await window.open('old.words', `# seed: wl2~7\n# print: large\n# keys: 0\n${manyWords.slice(0, 28).join()}`);
    await window.run('Wordlane: Show Print Preview');
    await says(panel.locator('.notices'), /takes 2 pages/);
    await panel.getByRole('button', { name: 'Fit the grid to the page' }).click();
    await says(panel.getByRole('status'), /Page 1 of 1/);

    const looks = panel.getByRole('group', { name: 'Look' });
    await looks.getByRole('img', { name: 'Classic' }).click();
    await says(lines, /# look: classic/);
    await looks.getByRole('button', { name: 'Classic', pressed: true }).waitFor();
  });

  it('offers a saved seed the new layout, and exports Word and the grid alone @slow', async () => {
    const window = current();
    const { panel } = window;
    await generate(window, 'saved.words', '# seed: wl2~7\n# level: easy\nbadge, edge, bridge, dodge, fudge');
    const before = await gridOf(panel);
    await unfold(panel, 'More');
    const renew = panel.getByRole('button', { name: 'Use the new layout' });
    await renew.click();
    await renew.waitFor({ state: 'detached' });
    assert.notDeepEqual(await gridOf(panel), before);
    await panel.getByRole('button', { name: 'Save to list' }).click();
    await says(window.lines, /# seed: wl3~7/);

    for (const [format, name] of [
      ['to edit the title', 'saved.docx'],
      ['the grid alone', 'saved.svg'],
    ]) {
      await panel.getByRole('button', { name: 'Export…' }).click();
      await exportAs(window, format, name);
    }
    assert.equal(readFileSync(window.path('saved.docx'), 'latin1').slice(0, 2), 'PK');
    const letters = readFileSync(window.path('saved.svg'), 'utf8').match(/(?<=>)[^<]+(?=<\/text>)/g);
    assert.deepEqual(letters, (await gridOf(panel)).flat());
  });

  it('exports a page that plays and prints in a browser, offline', async () => {
    const window = current();
    const title = '</script><script>document.body.remove()</script>';
    await window.open('page.words', `# title: ${title}\nzebra, tiger`);
    await window.run('Wordlane: Export…');
    await exportAs(window, 'HTML', 'page.html');
    assert.ok(existsSync(window.path('page.html')));

    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ offline: true });
      const requests: string[] = [];
      page.on('request', (request) => requests.push(request.url()));
      await page.goto(pathToFileURL(window.path('page.html')).href);
      for (const word of ['zebra', 'tiger']) await drag(page, page, word);
      await says(page.locator('.verdict'), /All found/);
      assert.deepEqual([await page.locator('h1').innerText(), requests.length], [title, 1]);
      const printed = await readPdf(await page.pdf({ preferCSSPageSize: true }));
      assert.deepEqual(
        printed.map(({ text }) => /Name|Answer key/.exec(text)?.[0]),
        ['Name', 'Answer key'],
      );
    } finally {
      await browser.close();
    }
  });
});
