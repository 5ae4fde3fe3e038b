import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import endgames from '../fixtures/endgames.json';
import { until } from '../host/until';
import { says, unfold, useWindow } from './journey';

describe('advice on a board', () => {
  const current = useWindow();
  const square = (name: string) => current().panel.locator(`#square-${name}`);
  const press = (name: string) => current().panel.getByRole('button', { name, exact: true }).click();

  it('takes tiles anywhere, marks what is no word, and lists the plays of a rack', async () => {
    const window = current();
    const { page, panel } = window;
    await window.run('Wordlane: New Scrabble Position');
    await panel.locator('.board:focus').waitFor();
    await square('B2').click();
    await page.keyboard.type('qxz');
    await page.keyboard.press('Backspace');
    await square('H8').click();
    await page.keyboard.type(' c?at');
    await press('S');
    await says(window.lines, /\. Q X \. [^]* C [^]* a [^]* T [^]* S /);
    await says(panel.locator('.laid'), /Not in the lexicon: QX$/);
    assert.equal(await panel.locator('.tile.unknown').count(), 2);

    await panel.getByLabel('Rack').pressSequentially('aeinrt?');
    await says(panel.locator('.best'), /Best plays for AEINRT\?/);
    await unfold(panel, 'Scrabble · English');
    await panel.getByLabel('Game').selectOption('Wordfeud');
    await says(window.lines, /rack: AEINRT\?[^]*game: wordfeud/);
    await says(square('A1'), /triple letter/i);
    await panel.getByRole('button', { name: /^Play / }).dblclick();
    await until(async () => assert.equal(await panel.locator('.board .tile').count(), 13));
    await says(window.lines, /score: [1-9]\d+ 0/);
  });

  it('undoes a tile while typing goes on, and stops at the empty board @slow', async () => {
    const window = current();
    const { page, panel, lines } = window;
    await window.run('Wordlane: New Scrabble Position');
    await panel.locator('.board:focus').waitFor();
    await page.keyboard.type('cax');
    await page.keyboard.press('Control+Z');
    await page.keyboard.type('t');
    await says(lines, /\. C A T \./);
    for (let time = 0; time < 4; time++) await page.keyboard.press('Control+Z');
    await says(panel.locator('.refusal'), /left to undo/);
    assert.equal((await lines.allInnerTexts()).join('').split('.').length - 1, 225);
  });

  it('starts each new position at the centre @slow', async () => {
    const window = current();
    for (const word of ['house', 'cat']) {
      await window.run('Wordlane: New Scrabble Position');
      await until(async () => assert.equal(await window.panel.locator('.board .tile').count(), 0));
      await window.panel.locator('.board:focus').waitFor();
      await window.page.keyboard.type(word);
      await says(square('H8'), new RegExp(`^H8, ${word[0]}`, 'i'));
      await until(async () => assert.equal(await window.panel.locator('.board .tile').count(), word.length));
    }
  });

  it('solves a pasted endgame, and comes back after a reload @slow', async () => {
    const window = current();
    const { page, panel } = window;
    await window.open('end.cgp', '');
    await window.run('Wordlane: Show Scrabble Board');
    await press('Z');
    await says(window.lines, /\. Z \.[^]*rack:/);
    await page.evaluate((text) => navigator.clipboard.writeText(text), endgames.positions[0].cgp);
    await page.keyboard.press('Control+V');
    await says(panel.locator('.best .line'), /BATTY/);
    await window.run('File: Save All Files');
    await until(() =>
      assert.match(readFileSync(window.path('end.cgp'), 'utf8'), /^T H a L .*rack: KYTT\nscore: 384 429/s),
    );
    await window.reload();
    await says(panel.locator('.best'), /BATTY\s+\d+\s+K\s+\+22/);
  });

  it('looks ahead on request, can be cancelled, and copies a turn @slow', async () => {
    const window = current();
    const { page, panel } = window;
    await window.open('game.gcg');
    await window.lines.nth(8).click({ position: { x: 5, y: 8 } });
    await window.run('Wordlane: Show Scrabble Board');
    await press('Look ahead');
    await panel.locator('.best progress').waitFor();
    await press('Cancel');
    await press('Look ahead');
    await panel.locator('.best th', { hasText: 'Win %' }).waitFor({ timeout: 60_000 });
    await page.getByRole('button', { name: 'Copy Position as CGP' }).click();
    await until(async () =>
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^15\/.* \w{7}\/ \d+\/\d+ 0 ld/),
    );
    await press('Review game');
    await panel.locator('.chances circle').last().click({ timeout: 60_000 });
    await says(panel.locator('.stepper'), /Turn 37 of/);
  });

  it('asks for the word list that a record names, and then uses it @slow', async () => {
    const window = current();
    const { page, panel } = window;
    await window.open('club.txt', 'cat\ncatu\n');
    await window.open('named.gcg', '#lexicon CLUB1\n#player1 a\n#player2 b\n>b: ACIIITU - +0 0\n#rack1 ACIIITU\n');
    await window.run('Wordlane: Review Game');
    await says(panel.locator('.best'), /CLUB1 is not loaded/);
    await panel.locator('.review').getByRole('button', { name: 'Choose its file…' }).click();
    const input = window.picker.locator('input').first();
    await until(async () => assert.match(await input.inputValue(), /examples/));
    await input.fill(window.path('club.txt'));
    await page.keyboard.press('Enter');
    await says(panel.locator('.best'), /Word list: CLUB1[^]*CATU/);
    await says(panel.locator('.review'), /Word list: CLUB1[^]*gave up/);
  });

  it('plays against the expert @slow', async () => {
    const window = current();
    await window.open('expert.gcg', '#player1 You\n#player2 Computer\n#id wordlane expert-one\n');
    await window.run('Wordlane: Show Scrabble Board');
    await square('H8').click();
    await window.page.keyboard.type('gum\n');
    await window.lines.filter({ hasText: '>Computer' }).waitFor({ timeout: 60_000 });
    await says(window.lines, />You: EGMNRTU 8H GUM/);
  });
});
