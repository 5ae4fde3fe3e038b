import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { until } from '../host/until';
import { says, unfold, useWindow } from './journey';

describe('a Scrabble game on a board', () => {
  const current = useWindow();
  const square = (name: string) => current().panel.locator(`#square-${name}`);
  const press = (name: string) => current().panel.getByRole('button', { name, exact: true }).click();

  it('keeps score from typed lines and from the board', async () => {
    const window = current();
    const { page, panel } = window;
    await window.run('Wordlane: New Scrabble Game');
    await window.row('Keep score').click();
    await window.answer('Who plays', 'Ann, Ben');
    await panel.locator('.board').waitFor();
    await window.lines.last().click();
    await page.keyboard.type('Ann: 8D JETON\n');
    await says(window.lines, />Ann: EJNOT 8D JETON \+40 40/);

    await says(panel.locator('.laid'), /On turn: Ben/);
    await square('I8').click();
    await page.keyboard.type(' sa?t');
    await says(panel.locator('.laid'), /I8 SAt, JETONS: 16 points/);
    await page.keyboard.press('Enter');
    await says(window.lines, />Ben: \?AS I8 SAt \+16 16/);

    await says(panel.locator('.laid'), /On turn: Ann/);
    for (const shown of [/Turn 2 of 2/, /Turn 1 of 2/]) {
      await page.keyboard.press('ArrowLeft');
      await says(panel.locator('.stepper'), shown);
    }
    assert.equal(await panel.locator('.board .tile').count(), 5);
    // The table view has a class of the same name, with a border.
    const letters = panel.locator('.board-frame .columns');
    assert.equal(await letters.evaluate((row) => getComputedStyle(row).borderTopWidth), '0px');
  });

  it('plays the computer by dragging and by a hint, and goes on after a reload @slow', async () => {
    const window = current();
    const { page, panel } = window;
    await window.open('match.gcg', '#player1 You\n#player2 Computer\n#id wordlane easy-one\n');
    await window.run('Wordlane: Show Scrabble Board');
    for (const [tile, to] of [
      ['G', 'H8'],
      ['U', 'I8'],
      ['M', 'J8'],
    ]) {
      await panel.locator('.rack').getByRole('button', { name: tile, exact: true }).hover();
      await page.mouse.down();
      const { x, y, width, height } = (await square(to).boundingBox())!;
      await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
      await page.mouse.up();
    }
    await press('Play word');
    await says(window.lines, />You: EGMNRTU 8H GUM \+12 12[^]*>Computer: /);

    await window.run('File: Save All Files');
    await until(() => assert.match(readFileSync(window.path('match.gcg'), 'utf8'), /#rack1/));
    await window.reload();
    await press('Hint');
    await panel.locator('.tile.preview').first().waitFor();
    await panel.locator('.best .toolbar button').first().click();
    await until(async () => assert.equal(await window.lines.filter({ hasText: '>' }).count(), 4));
    await press('Take back');
    await press('Review game');
    await says(panel.locator('.review'), /8H GUM[^]*left out.*: 1/);
  });

  it('keeps an exchange apart from laying tiles, and gives a hint each time @slow', async () => {
    const window = current();
    const { page, panel } = window;
    const chosen = async () => (await panel.locator('.rack [aria-pressed=true] .unseen').allTextContents()).sort();
    const choose = async () => {
      await press('Exchange…');
      for (const name of ['G', 'U']) await panel.locator('.rack').getByRole('button', { name, exact: true }).click();
    };
    await window.open('choice.gcg', '#player1 You\n#player2 Computer\n#id wordlane easy-one\n');
    await window.run('Wordlane: Show Scrabble Board');
    await choose();
    await square('N8').click();
    await page.keyboard.type('gum\n');
    await says(panel.locator('.laid'), /M does not fit: the word runs off the board/);
    assert.deepEqual([await chosen(), await panel.getByRole('button', { name: 'Exchange 2' }).count()], [[], 0]);

    for (let time = 0; time < 2; time++) {
      await press('Hint');
      await panel.locator('.tile.preview').first().waitFor();
      await square('A1').click();
      await panel.locator('.tile.preview').first().waitFor({ state: 'detached' });
    }

    await choose();
    for (let time = 0; time < 3; time++) await press('Shuffle');
    assert.deepEqual(await chosen(), ['G', 'U']);
    await press('Exchange 2');
    await says(window.lines, />You: EGMNRTU -GU \+0 0/);
  });

  it('names a new game after its players, and asks where to save it @slow', async () => {
    const window = current();
    const { page, panel } = window;
    for (const name of ['You-Computer.gcg', 'You-Computer-2.gcg']) {
      await window.run('Wordlane: New Scrabble Game');
      await window.row('easy').click();
      await page.locator(`.monaco-editor[data-uri$="${name}"] .view-line`, { hasText: '#rack1' }).waitFor();
      await panel.locator('.rack').waitFor();
      await says(page.locator('.tab'), new RegExp(name));
    }
    await window.lines.last().click();
    await page.keyboard.press('Control+S');
    const input = window.picker.locator('input').first();
    await until(async () => assert.match(await input.inputValue(), /examples.*\.gcg$/));
    await input.fill(window.path('kept.gcg'));
    await page.keyboard.press('Enter');
    await until(() => assert.match(readFileSync(window.path('kept.gcg'), 'utf8'), /^#character-encoding UTF-8\n/));
  });

  it('is kept from the board alone: typed at once, judged, undone and saved @slow', async () => {
    const window = current();
    const { page, panel, lines } = window;
    await window.run('Wordlane: New Scrabble Game');
    await window.row('Keep score').click();
    await window.answer('Who plays', 'Ann, Ben');
    await panel.locator('.board:focus .caret').waitFor();
    await page.keyboard.type('cat');
    for (let time = 0; time < 2; time++)
      await (time ? page.keyboard : panel.getByRole('button', { name: 'Recall' })).press('Enter');
    await page.keyboard.type('trixy');
    await page.keyboard.press('Control+Z');
    await page.keyboard.press('Enter');
    await says(lines, /#player2 Ben Ben\n(#.*\n)*>Ann: IRTX 8H TRIX \+22 22\s*$/);
    await unfold(panel, 'More');
    await says(panel.locator('.board-area'), /Not in the lexicon: TRIX/);

    for (const [key, score] of [
      ['Control+Z', /Ann\s+0/],
      ['Control+Y', /Ann\s+22/],
    ] as const) {
      await panel.locator('.board').press(key);
      await says(panel.locator('.rivals'), score);
    }
    await panel.locator('.board').press('Control+S');
    const input = window.picker.locator('input').first();
    await until(async () => assert.match(await input.inputValue(), /Ann-Ben\.gcg$/));
    await page.keyboard.press('Enter');
    await until(() => assert.match(readFileSync(window.path('Ann-Ben.gcg'), 'utf8'), /TRIX/));
  });

  it('opens a record in Latin-1, and mends a score with all the totals that carry it @slow', async () => {
    const window = current();
    const text = '#player1 zoë Zoë\n#player2 rené René\n>zoë: 8H CAT +12 12\n>rené: - +0 0\n>zoë: - +0 12\n';
    await window.open('latin.gcg', Buffer.from(text, 'latin1'));
    await window.run('Wordlane: Show Scrabble Board');
    await says(window.panel.locator('.rivals'), /Zoë\s+10\s+René/);
    await press('Change to “+10”');
    await says(window.lines, /CAT \+10 10[^]*\+0 10/);
  });
});
