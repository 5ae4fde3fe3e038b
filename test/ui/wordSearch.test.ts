import assert from 'node:assert/strict';
import { manyWords } from '../support/fixtures';
import { drag, endsOf, generate, says, useWindow } from './journey';

describe('playing a word search', () => {
  const current = useWindow();

  it('is played by dragging, by clicking and by keyboard, through hiding and a reload @slow', async () => {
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
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.press('Enter');
      for (let i = 0; i < Math.abs(last.row - first.row); i++)
        await page.keyboard.press(last.row > first.row ? 'ArrowDown' : 'ArrowUp');
      for (let i = 0; i < Math.abs(last.column - first.column); i++)
        await page.keyboard.press(last.column > first.column ? 'ArrowRight' : 'ArrowLeft');
      await page.keyboard.press('Space');
    }
    await says(panel.locator('.verdict'), /All found, in \d+:\d\d!/);
  });

  it('pages through a book, and plays a large grid that has to scroll @slow', async () => {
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
});
