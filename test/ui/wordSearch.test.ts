import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/launch/codeServer';
import { until } from '../host/until';
import { manyWords, packingLists, wordsWithLetters } from '../support/fixtures';
import { readPdf } from '../support/pdf';
import { drag, endsOf, exportAs, generate, gridOf, says, useWindow } from './journey';

describe('making and playing a word search', () => {
  const current = useWindow();

  it('goes from a right click to a grid that follows the text', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await window.open('pets.txt', 'cat, dog');
    await window.chooseFromMenu(window.file('pets.txt'), 'Generate Word Search');
    await says(panel.locator('.words'), /^CAT\nDOG$/);
    await page.locator('.editor-actions [aria-label^="Generate Word Search"]').waitFor();
    await lines.first().click();
    await page.keyboard.type(', b1rd, big fish');
    await says(panel.locator('.notices'), /b1rd[^]*big fish/);
    assert.equal(await panel.locator('.letters').count(), 0);
    await panel.getByRole('button', { name: /big fish/ }).click();
    await says(page.locator('.statusbar'), /8 selected/);
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('owl, hen');
    await says(panel.locator('.words'), /^OWL\nHEN$/);
  });

  it('is played by dragging, by clicking and by keyboard, through hiding and a reload', async () => {
    const window = current();
    const { panel, page } = window;
    await generate(window, 'play.words', '# directions: all\n# size: 9\nzebra, tiger, otter, koala');
    await drag(page, panel, 'zebra');
    await says(panel.locator('#announcer'), /Found ZEBRA\. 1 of 4 found/);
    for (const { cell } of (await endsOf(panel, 'tiger')).reverse()) await cell.click();
    await says(panel.locator('.count'), /2 of 4/);

    await window.run('File: New Untitled Text File');
    await panel.locator('.letters').waitFor({ state: 'hidden' });
    await window.run('View: Close Editor');
    await says(panel.locator('.words .found .label'), /^ZEBRA\nTIGER$/);
    await window.reload();
    await says(panel.locator('.count'), /2 of 4/);
    assert.equal(await panel.locator('.capsule.found').count(), 2);

    for (const word of ['otter', 'koala']) {
      const [first, last] = await endsOf(panel, word);
      await panel.getByRole('button', { name: 'Hint' }).press('Enter');
      await says(panel.locator('#announcer'), new RegExp(`starts in row ${first.row + 1}, column ${first.column + 1}`));
      for (let i = 0; i < 3; i++) await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      for (let i = 0; i < Math.abs(last.row - first.row); i++)
        await page.keyboard.press(last.row > first.row ? 'ArrowDown' : 'ArrowUp');
      for (let i = 0; i < Math.abs(last.column - first.column); i++)
        await page.keyboard.press(last.column > first.column ? 'ArrowRight' : 'ArrowLeft');
      await page.keyboard.press('Space');
    }
    await says(panel.locator('.verdict'), /All found, in \d+:\d\d!/);
  });

  it('shows its controls’ effect, exports that, and saves it to the list in one step', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await generate(window, 'controls.words', 'zebra, tiger, otter');
    await panel.getByLabel('Size').selectOption('14x14');
    await until(async () => assert.equal((await gridOf(panel)).length, 14));
    await panel.getByLabel('Shape').selectOption('heart');
    await until(async () => assert.equal((await gridOf(panel))[13][0], null));
    await panel.getByLabel('Directions').selectOption('all');
    await says(panel.locator('.play .note'), /diagonally|backwards/);
    await panel.getByLabel('Letters').selectOption('lower');
    await says(panel.locator('.words'), /zebra/);
    const before = await gridOf(panel);
    await panel.getByRole('button', { name: 'Shuffle' }).click();
    await until(async () => assert.notDeepEqual(await gridOf(panel), before));
    await panel.getByRole('button', { name: 'Show Solution' }).click();
    assert.equal(await panel.locator('.capsule.solution').count(), 3);
    const shown = await gridOf(panel);

    await panel.getByRole('button', { name: 'Export…' }).click();
    await exportAs(window, 'JSON', 'controls.json');
    await says(page.locator('.notifications-toasts'), /Open\nReveal\nExported “controls.json”/);
    assert.deepEqual(JSON.parse(readFileSync(window.path('controls.json'), 'utf8')).cells, shown);

    await panel.getByRole('button', { name: 'Save to list' }).click();
    await says(lines, /size: 14x14[^]*shape: heart[^]*seed: \w+/);
    await panel.getByText('Not saved').waitFor({ state: 'detached' });
    assert.deepEqual(await gridOf(panel), shown);
    await lines.first().click();
    await page.keyboard.press('ControlOrMeta+Z');
    await says(lines, /^zebra, tiger, otter$/);
  });

  it('mends a pasted list with quick fixes', async () => {
    const window = current();
    const { panel, page } = window;
    await window.run('Wordlane: New Word List');
    await says(window.lines, /directions/);
    await page.keyboard.insertText('Week 3 Spelling\n\n1.\tbecause\n2.\tice cream\n3.\t“people”\n');
    await page.locator('.editor-actions [aria-label^="Generate Word Search"]').click();
    for (const [problem, fix] of [
      [/Week 3/, 'Make “Week 3 Spelling” the title'],
      [/ice cream/, 'Allow phrases'],
    ] as const) {
      await until(async () => {
        await panel.getByRole('button', { name: problem }).click();
        await page.locator('.monaco-editor.focused .squiggly-error').first().waitFor();
        await page.keyboard.press('ControlOrMeta+.');
        await page.locator('.action-widget').getByText(fix).waitFor({ timeout: 2000 });
      });
      while (!(await page.locator('.action-widget .focused').innerText()).includes(fix))
        await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
      await panel.getByRole('button', { name: problem }).waitFor({ state: 'detached' });
    }
    await says(panel.locator('h1, .words'), /^Week 3 Spelling\nBECAUSE\nICE CREAM\nPEOPLE$/);
  });

  it('offers a size that has room', async () => {
    const window = current();
    await generate(window, 'tight.words', '# size: 3x3\ncat, dog, emu, fly');
    await window.panel.getByRole('button', { name: 'Use 4 × 4' }).click();
    await window.panel.locator('.letters').waitFor();
    await says(window.lines, /size: 4x4/);
  });

  it('shows progress on a long search, and stops on Cancel or on an edit', async () => {
    const window = current();
    const { panel, page } = window;
    await generate(
      window,
      'dense.words',
      `# size: 15\n# effort: high\n${wordsWithLetters(packingLists[0], 1.5 * 225).join()}`,
    );
    await page.locator('.notifications-toasts').getByRole('button', { name: 'Cancel' }).click();
    await says(panel.locator('.notices'), /cancelled/);
    await panel.getByRole('button', { name: 'Shuffle' }).click();
    await panel.locator('.busy').waitFor();
    await window.lines.first().click();
    await page.keyboard.type('0');
    await until(async () => assert.equal((await gridOf(panel)).length, 150), 15_000);
  });

  it('pages through a book, and plays a large grid that has to scroll', async () => {
    const window = current();
    const { panel } = window;
    await generate(
      window,
      'book.words',
      `## <b>Small</b>\ncat, dog\n## Large\n# size: 100\n${manyWords.slice(0, 300).join()}`,
    );
    await says(panel.locator('h1'), /^<b>Small<\/b>$/);
    await panel.getByRole('button', { name: 'Next puzzle' }).click();
    await says(panel.locator('.count'), /0 of 300/);
    for (const { cell } of await endsOf(panel, manyWords[7])) await cell.click();
    await says(panel.locator('.count'), /1 of 300/);
  });

  it('prints a class set, and leaves no file when that is cancelled', async () => {
    const window = current();
    await window.chooseFromMenu(window.file('zoo.words.txt'), 'Export…');
    await exportAs(window, 'class set', 'class.pdf', '3');
    await until(async () => assert.equal((await readPdf(readFileSync(window.path('class.pdf')))).length, 4));

    await window.open('big.words', `# size: 60\n${manyWords.slice(0, 250).join()}`);
    await window.run('Wordlane: Export…');
    await exportAs(window, 'class set', 'cancelled.pdf', '500');
    const cancel = window.page.locator('.notifications-toasts').getByRole('button', { name: 'Cancel' });
    await cancel.click();
    await cancel.waitFor({ state: 'detached' });
    await window.run('Wordlane: Export…');
    await exportAs(window, 'Plain text', 'after.txt');
    await until(() => assert.ok(existsSync(window.path('after.txt'))));
    assert.deepEqual(
      readdirSync(window.path('')).filter((name) => /cancelled|\.tmp/.test(name)),
      [],
    );
  });

  it('exports a page that plays and prints in a browser, offline', async () => {
    const window = current();
    const title = '</script><script>document.body.remove()</script>';
    await window.open('page.words', `# title: ${title}\nzebra, tiger`);
    await window.run('Wordlane: Export…');
    await exportAs(window, 'HTML', 'page.html');
    await until(() => assert.ok(existsSync(window.path('page.html'))));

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
