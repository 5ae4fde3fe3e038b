import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chosenHost } from '../../scripts/launch/tools';
import { until } from '../host/until';
import type { Window } from '../host/window';
import { drag, exportAs, generate, gridOf, says, useWindow } from './journey';

async function shuffle({ panel }: Window) {
  const before = await gridOf(panel);
  await panel.getByRole('button', { name: 'Shuffle' }).click();
  await until(async () => assert.notDeepEqual(await gridOf(panel), before));
  return gridOf(panel);
}

describe('the panel', () => {
  const current = useWindow();

  it('starts a newcomer from the empty panel, the walkthrough or File > New File @slow', async () => {
    const window = current();
    await window.run('Wordlane: Show Panel');
    await window.panel.getByRole('button', { name: 'Open a sample: Bowling' }).click();
    await says(window.panel.locator('.total'), /300/);
    await window.reset();
    await window.run('Welcome: Open Walkthrough');
    await window.row('Get Started with Wordlane').click();
    await window.page.getByText('Right-click a list').click();
    await window.page.getByRole('button', { name: 'Open a sample list' }).click();
    await window.panel.locator('.letters').waitFor();
    await window.reset();
    await window.run('Create: New File');
    await window.row('Word List').click();
    await says(window.lines, /kind: word-search/);
  });

  it('follows an untitled list through its first save and a rename, with its shuffle and its finds @slow', async () => {
    const window = current();
    const { panel, page } = window;
    await window.run('Wordlane: New Word List');
    await says(window.lines, /kind/);
    await page.keyboard.insertText('maple, birch, cedar');
    await window.run('Wordlane: Generate');
    const grid = await shuffle(window);
    await drag(page, panel, 'maple');

    await window.lines.first().click();
    await window.run('File: Save As');
    const input = window.picker.locator('input').first();
    await until(async () => assert.match(await input.inputValue(), /examples./));
    await input.fill(window.path('trees.txt'));
    await page.keyboard.press('Enter');
    await panel.locator('header', { hasText: 'trees.txt' }).waitFor();

    await window.chooseFromMenu(window.file('trees.txt'), 'Rename');
    await page.locator('.explorer-item input').fill('woods.txt');
    await page.keyboard.press('Enter');
    await panel.locator('header', { hasText: 'woods.txt' }).waitFor();
    await says(panel.locator('.count'), /1 of 3/);
    assert.deepEqual(
      [await gridOf(panel), await panel.getByRole('button', { name: 'Export…' }).isEnabled()],
      [grid, true],
    );
  });

  it('keeps finds and a shuffle through a closed panel, another list, and a reload of the browser @slow', async () => {
    const window = current();
    const { panel, page } = window;
    await generate(window, 'fruit.words', 'mango, lemon, peach');
    const grid = await shuffle(window);
    await drag(page, panel, 'mango');
    await window.reset();
    await generate(window, 'zoo.words.txt');
    await generate(window, 'fruit.words');
    await says(panel.locator('.count'), /1 of 3/);

    // The web host saves its tabs every five seconds. The last move must not have to wait for that.
    await page.waitForTimeout(5500);
    await drag(page, panel, 'lemon');
    await page.waitForTimeout(1000);
    await (chosenHost() === 'desktop' ? window.reload() : page.reload());
    await says(panel.locator('.count'), /2 of 3/);
    assert.deepEqual(await gridOf(panel), grid);
  });

  it('has one current puzzle for the panel, the preview and an export with the panel closed @slow', async () => {
    const window = current();
    const { panel } = window;
    const click = (name) => panel.getByRole('button', { name, exact: true }).click();
    await generate(window, 'three.words', 'mango, lemon, peach\n## One\n## Two\n## Three\n');
    await click('Next puzzle');
    await says(panel.locator('h1'), /^Two$/);
    await window.run('Wordlane: Show Print Preview');
    await says(panel.locator('.turner'), /Page 2 of/);
    await click('Next page');
    await says(panel.locator('.turner'), /Page 3 of/);
    await click('Back to the puzzle');
    await says(panel.locator('h1'), /^Three$/);
    const grid = await shuffle(window);

    await window.reset();
    await window.open('three.words');
    await window.run('Wordlane: Export');
    await says(window.picker, /of “Three”/);
    await exportAs(window, 'JSON', 'three.json');
    assert.deepEqual(JSON.parse(readFileSync(window.path('three.json'), 'utf8')).puzzles[2].cells, grid);
    await generate(window, 'three.words');
    await says(panel.locator('h1'), /^Three$/);
    assert.deepEqual(await gridOf(panel), grid);
  });
});
