import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { until } from '../host/until';
import { generate, says, unfold, useWindow } from './journey';

const PLAYERS = '#player1 Ann Ann\n#player2 Ben Ben\n';

describe('clicks that come quickly', () => {
  const current = useWindow();
  const button = (name) => current().panel.getByRole('button', { name, exact: true });
  const toasts = () => current().page.locator('.notifications-toasts .notification-list-item');

  /** A double click whose second half comes after the view has changed, or before the extension has had the first. */
  const DOUBLE_CLICKS = {
    async slow(target: Locator, hasChanged: () => Promise<unknown>) {
      const { mouse } = current().page;
      await target.click();
      await hasChanged();
      await mouse.down({ clickCount: 2 });
      await mouse.up({ clickCount: 2 });
    },
    async fast(target: Locator, hasChanged: () => Promise<unknown>) {
      await target.evaluate((element: HTMLElement) => [1, 2].forEach(() => element.click()));
      await hasChanged();
    },
  };

  for (const [speed, doubleClick] of Object.entries(DOUBLE_CLICKS)) {
    it(`are one fix, one save, one pass and one round in a ${speed} double click @slow`, async () => {
      const window = current();
      const { panel, lines } = window;
      const closeAll = async () => {
        assert.deepEqual(await toasts().allInnerTexts(), []);
        await window.reset();
      };
      await generate(window, `${speed}.words`, 'heron, st0rk, cr4ne, eagle');
      await doubleClick(button('Remove “st0rk”'), () => button('Remove “st0rk”').waitFor({ state: 'detached' }));
      await button('Remove the characters: “crne”').click();
      await says(lines, /^heron, crne, eagle$/);
      await button('Shuffle').click();
      await panel.getByText('Changed here').waitFor();
      await doubleClick(button('Save to list'), () => panel.getByText('Changed here').waitFor({ state: 'detached' }));

      await closeAll();
      await window.open(`${speed}.gcg`, PLAYERS);
      await window.run('Wordlane: Show Scrabble Board');
      await doubleClick(button('Pass'), () => says(panel.locator('.laid'), /On turn: Ben/));
      await button('Exchange…').click();
      await button('3').click();
      await says(lines, /Ben Ben\n>Ann: _ - \+0 0\n>Ben: _ -3 \+0 0\s*$/);

      await closeAll();
      await window.open(`${speed}.bowling`, 'Ann: X X X X X X X X X X X X');
      await window.run('Wordlane: Score Bowling Game');
      await doubleClick(button('Next game'), () => panel.locator('.pad').waitFor());
      await panel.locator('.pad').getByRole('button', { name: 'Strike' }).dblclick();
      await says(lines, /^Ann: .*\nAnn: X X[^X\n]*$/);
      await closeAll();
    });
  }

  it('leave the menu open that a double click on Export opens @slow', async () => {
    const window = current();
    await generate(window, 'zoo.words.txt');
    await DOUBLE_CLICKS.slow(button('Export…'), () => window.row('Plain text').waitFor());
    await window.page.waitForTimeout(500);
    assert.ok(await window.row('Plain text').isVisible());
  });

  it('take the first click after a rack is typed, and keep the word that was laid @slow', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await window.open('rack.gcg', PLAYERS);
    await window.run('Wordlane: Show Scrabble Board');
    await panel.locator('#square-H8').click();
    await page.keyboard.type('cat');
    await panel.getByRole('textbox', { name: 'Rack' }).fill('catsdogs');
    await button('Play word').click();
    await says(panel.locator('.laid'), /This rack has 8 tiles[^]*8H CAT/);
    await panel.getByRole('textbox', { name: 'Rack' }).fill('catsdog');
    // The rack is written, and its view arrives, while the button is held down.
    await button('Play word').click({ delay: 500 });
    await says(lines, />Ann: ACDGOST 8H CAT \+10 10/);

    await says(panel.locator('.laid'), /On turn: Ben/);
    await panel.getByRole('textbox', { name: 'Rack' }).fill('qvvwwuu');
    await button('Exchange…').click();
    await says(panel.locator('.board-area'), /Choose the tiles to exchange/);
  });

  it('write nothing into a read-only file, from any view @slow', async () => {
    const window = current();
    const { page } = window;
    const isRefused = async (click: () => Promise<unknown>) => {
      await window.run('Notifications: Clear All Notifications');
      await click();
      await says(toasts(), /read-only/);
    };
    const lock = async () => {
      await window.lines.first().click();
      await window.run('File: Set Active Editor Read-only in Session');
    };
    await generate(window, 'fixed.words', 'heron, stork, Stork');
    await lock();
    await button('Shuffle').click();
    await unfold(window.panel, 'More');
    for (const name of ['Remove “Stork”', 'Save to list', 'Make a pack']) await isRefused(() => button(name).click());
    await page.getByRole('button', { name: 'Show Print Preview' }).click();
    await isRefused(() => window.panel.getByLabel('Paper').selectOption('A5'));

    await until(async () => assert.equal(await window.panel.getByLabel('Paper').inputValue(), ''));
    assert.equal(await page.locator('.tab.dirty').count(), 0);
    await window.reset();
    await window.open('fixed.gcg', PLAYERS);
    await window.run('Wordlane: Show Scrabble Board');
    await lock();
    await isRefused(() => button('Pass').click());
    assert.equal(await page.locator('.tab.dirty').count(), 0);
  });
});
