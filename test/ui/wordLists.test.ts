import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { until } from '../host/until';
import { packingLists, wordsWithLetters } from '../support/fixtures';
import { drag, exportAs, generate, gridOf, says, unfold, useWindow } from './journey';

describe('making a puzzle from a list', () => {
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
    await panel.getByRole('button', { name: /Error.*big fish/ }).click();
    await says(page.locator('.statusbar'), /8 selected/);
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('owl, hen');
    await says(panel.locator('.words'), /^OWL\nHEN$/);
  });

  it('shows its controls’ effect, exports that, and saves it to the list in one step', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await generate(window, 'controls.words', 'zebra, tiger, otter');
    await unfold(panel, 'More');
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
    await says(lines, /size: 14x14[^]*shape: heart[^]*seed: \S+/);
    await panel.getByText('Changed here').waitFor({ state: 'detached' });
    assert.deepEqual(await gridOf(panel), shown);
    await lines.first().click();
    await page.keyboard.press('ControlOrMeta+Z');
    await says(lines, /^zebra, tiger, otter$/);
  });

  it('mends a pasted list with quick fixes', async () => {
    const window = current();
    const { panel, page } = window;
    await window.run('Wordlane: New Word List');
    await says(window.lines, /kind/);
    await page.keyboard.insertText('Week 3 Spelling\n\n1.\tbecause\n2.\tice cream\n3.\t“people”\n');
    await page.locator('.editor-actions [aria-label^="Generate Word Search"]').click();
    for (const [problem, fix] of [
      [/Week 3/, 'Make “Week 3 Spelling” the title'],
      [/ice cream/, 'Allow phrases'],
    ] as const) {
      await until(async () => {
        await panel.getByRole('button', { name: problem }).and(panel.locator('.message')).click();
        await page.locator('.monaco-editor.focused .squiggly-error').first().waitFor();
        await page.keyboard.press('ControlOrMeta+.');
        await page.locator('.action-widget').getByText(fix).waitFor({ timeout: 2000 });
      });
      while (!(await page.locator('.action-widget .focused').innerText()).includes(fix))
        await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
      await panel.getByRole('button', { name: problem }).and(panel.locator('.message')).waitFor({ state: 'detached' });
    }
    await says(panel.locator('h1, .words'), /^Week 3 Spelling\nbecause\nice cream\npeople$/);
  });

  it('goes from pasted pairs to a picture and a pack', async () => {
    const window = current();
    const { panel, page, lines } = window;
    const click = (name) => panel.getByRole('button', { name, exact: true }).click();
    await window.open('pairs.words', 'la cuisine - kitchen\nle couteau - knife\nla tasse - cup');
    await window.run('Wordlane: Generate Word Search');
    await panel.getByLabel('Articles').selectOption('yes');
    await says(panel.locator('.result'), /\(la\) cuisine/);
    await click('Use this reading');
    await says(lines, /\(la\) cuisine = kitchen/);
    await panel.getByLabel('Kind of puzzle').selectOption('crossword');
    await says(panel.locator('.play'), /Across/);

    await unfold(panel, 'More');
    assert.equal(await panel.getByLabel('Shape').count(), 0);
    await click('Copy as Picture');
    await says(page.locator('.statusbar'), /picture is on the clipboard/);
    const longerSide = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      const { width, height } = await createImageBitmap(await item.getType('image/png'));
      return Math.max(width, height);
    });
    assert.equal(longerSide, 2400);

    await click('Make a pack');
    await says(lines, /## Matching/);
    await says(panel.locator('h1'), /^Word Search ★$/);
  });

  it('brings a half-solved puzzle back after a second Shuffle @slow', async () => {
    const window = current();
    const { panel, page } = window;
    const changes = async (name) => {
      const before = await gridOf(panel);
      await panel.getByRole('button', { name }).click();
      await until(async () => assert.notDeepEqual(await gridOf(panel), before));
    };
    await generate(window, 'undo.words', 'badger, falcon, walrus');
    await changes('Shuffle');
    await drag(page, panel, 'falcon');
    await says(panel.locator('.play'), /1 of 3/);
    await changes('Shuffle');
    await says(panel.locator('.play'), /0 of 3/);
    await changes('Undo change');
    await says(panel.locator('.play'), /1 of 3/);
  });

  it('saves every changed sheet of a week, and keeps the keyboard’s place @slow', async () => {
    const window = current();
    const { panel, lines } = window;
    await generate(window, 'week.words', 'badger, falcon, walrus\n## Monday\n## Tuesday\n## Friday\n');
    for (const kind of ['crossword', 'scramble']) {
      await panel.getByLabel('Kind of puzzle').selectOption(kind);
      await panel.locator(`.play.${kind}`).waitFor();
      await panel.getByRole('button', { name: 'Next puzzle' }).click();
      await panel.locator('.play.word-search').waitFor();
    }
    await panel.locator('header').getByRole('button', { name: 'Save to list' }).press('Enter');
    await says(lines, /Monday\n# kind: crossword[^]*Tuesday\n# kind: scramble/);
    await panel.getByText('Changed here').waitFor({ state: 'detached' });
    await panel.locator('.list-status:focus').waitFor();
  });

  it('offers a size that has room @slow', async () => {
    const window = current();
    await generate(window, 'tight.words', '# size: 3x3\ncat, dog, emu, fly');
    await window.panel.getByRole('button', { name: 'Use 4 × 4' }).click();
    await window.panel.locator('.letters').waitFor();
    await says(window.lines, /size: 4x4/);
  });

  it('shows progress on a long search, and stops on Cancel or on an edit @slow', async () => {
    const window = current();
    const { panel, page } = window;
    await generate(
      window,
      'dense.words',
      `# size: 15\n# effort: high\n${wordsWithLetters(packingLists[0], 1.5 * 225).join()}`,
    );
    const cancel = (title) =>
      page.locator('.notification-toast', { hasText: title }).getByRole('button', { name: 'Cancel' }).click();
    await cancel('Placing the words');
    await says(panel.locator('.notices'), /cancelled/);
    await window.run('Wordlane: Show Print Preview');
    await cancel('Laying out the pages');
    await says(panel.locator('main.pages .notices'), /cancelled/);
    await window.lines.last().click();
    await page.keyboard.type('s');
    await says(panel.getByRole('status'), /Laying out the pages/);
    assert.deepEqual(await panel.getByText('cancelled').allInnerTexts(), []);
    await panel.getByRole('button', { name: 'Back to the puzzle' }).click();
    await cancel('Placing the words');
    await panel.getByRole('button', { name: 'Shuffle' }).click();
    await panel.locator('.busy').waitFor();
    await window.lines.first().click();
    await page.keyboard.type('0');
    await until(async () => assert.equal((await gridOf(panel)).length, 150), 15_000);
  });
});
