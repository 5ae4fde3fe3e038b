import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { write } from '../../scripts/launch/profile';
import { says, useWindow } from './journey';

describe('scoring words', () => {
  const current = useWindow();

  it('scores a selection that was there before Wordlane started @slow', async () => {
    const window = current();
    const { page, lines } = window;
    await window.open('early.txt', 'Quiz');
    await lines.first().dblclick({ position: { x: 10, y: 8 } });
    await window.reload();
    await says(page.locator('.statusbar'), /Scrabble: 22 points/);
  });

  // The reload above has started Wordlane anew.
  it('shows a hover and a status-bar score, with no command run first @slow', async () => {
    const window = current();
    const { page, lines } = window;
    await window.open('first.txt', 'Code! Come again.');
    await lines.first().dblclick({ position: { x: 10, y: 8 } });
    await says(page.locator('.statusbar'), /Scrabble: 7 points/);
    await page.mouse.move(700, 500);
    await lines.first().hover({ position: { x: 15, y: 8 } });
    await says(page.locator('.monaco-hover:visible'), /Scrabble: 7 points[^]*3\s+1\s+2\s+1[^]*back hooks: .*S/);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Home');
    await page.keyboard.press('Shift+ArrowRight');
    await page.keyboard.press('Control+Shift+L');
    await says(page.locator('.statusbar'), /Scrabble: 6 points/);
  });

  it('lays a word on premium squares, and remembers that after a reload @slow', async () => {
    const window = current();
    const { panel } = window;
    await window.run('Wordlane: Score Selection');
    await window.answer('Type a word', 'quizzed');
    await panel.getByRole('button', { name: 'Q, 10 points' }).click();
    await panel.getByRole('button', { name: 'Triple word' }).click();
    await panel.getByRole('button', { name: 'Z, 10 points' }).last().press('Enter');
    await panel.getByRole('button', { name: 'Blank', exact: true }).press('Space');
    await panel.getByLabel('All seven tiles').check();
    await window.reload();
    await says(
      panel.locator('.card'),
      /\(10 \+ 1 \+ 1 \+ 10 \+ 0 \+ 1 \+ 2\) × 3 \+ 50 = 125[^]*In the lexicon[^]*Needs a blank/,
    );
    await panel.getByRole('button', { name: 'Back to face value' }).click();
    await says(panel.locator('.score'), /^35 points/);
  });

  it('keeps the squares when the tiles change, and the tiles but not the squares for the next command @slow', async () => {
    const window = current();
    const { panel } = window;
    const score = async () => {
      await window.run('Wordlane: Score Selection');
      await window.answer('Type a word', 'Mädchen');
    };
    await score();
    await panel.getByRole('button', { name: 'A, 1 point' }).click();
    await panel.getByRole('button', { name: 'Triple letter' }).click();
    await panel.getByRole('combobox').selectOption('de');
    await says(panel.locator('.arithmetic'), /^3 \+ 6×3 .* = 30$/);
    await score();
    await says(panel.locator('.arithmetic'), /^3 \+ 6 .* = 18$/);
    await panel.getByRole('combobox').selectOption({ label: 'Automatic (English)' });
    await says(panel.locator('.score'), /^15 points/);
    await panel.getByRole('button', { name: 'from last time' }).click();
    await says(panel.locator('.score'), /^17 points/);
  });

  it('scores a selection with the chosen tiles in the hover as in the status bar @slow', async () => {
    const window = current();
    const { page, panel, lines } = window;
    await window.open('chosen.txt', 'Quiz');
    await lines.first().dblclick({ position: { x: 10, y: 8 } });
    await window.run('Wordlane: Score Selection');
    await panel.getByRole('combobox').selectOption('de');
    await says(panel.locator('.score'), /^15 points/);
    await lines.first().dblclick({ position: { x: 10, y: 8 } });
    await says(page.locator('.statusbar'), /Scrabble: 15 points \(German\)/);
    await page.mouse.move(500, 500);
    await lines.first().hover({ position: { x: 15, y: 8 } });
    await says(page.locator('.monaco-hover:visible'), /Scrabble: 15 points \(German\)/);
    await panel.getByRole('combobox').selectOption({ label: 'Automatic (English)' });
    await says(panel.locator('.score'), /^22 points/);
  });

  it('asks for a duel, and ranks the words of a text', async () => {
    const window = current();
    await window.run('Wordlane: Duel');
    await window.answer('Player 1:', 'COMPUTER');
    await window.answer('Player 2:', 'science');
    await says(window.panel.locator('.verdict'), /^Player 1 wins!$/);
    await window.run('Wordlane: Score Selection');
    await window.answer('Type a word', '<img> the quiz, the zzxq');
    await says(window.panel.locator('tbody'), /^zzxq\s38\s1\sno\nquiz\s22\s1\syes\n[^]*the\s6\s2/);
  });

  it('says that a lexicon is damaged or a word file is missing, and goes on scoring @slow', async () => {
    const window = current();
    const { extensions } = window.profile;
    const installed = readdirSync(extensions).find((name) => name.startsWith('wordlane'))!;
    const lexicon = join(extensions, installed, 'media/lexicons/de.dawg');
    truncateSync(lexicon, 1000);
    write(
      window.path('.vscode/settings.json'),
      '{ "wordlane.scrabble.wordFiles": [{ "path": "gone.lex", "language": "de" }] }',
    );
    await window.run('Wordlane: Score Selection');
    await window.answer('Type a word', 'Bär');
    await window.panel.getByLabel('Tiles').selectOption('de');
    await says(window.panel.locator('.score'), /10 points/);
    await says(window.page.locator('.notifications-toasts'), /de\.dawg: The lexicon file is damaged/);
    await says(window.page.locator('.notifications-toasts'), /“gone\.lex” could not be read/);
    await window.panel.getByLabel('Tiles').selectOption({ index: 0 });
    copyFileSync('media/lexicons/de.dawg', lexicon);
  });

  it('finds words while typing, and inserts one', async () => {
    const window = current();
    await window.open('rack.txt', '');
    await window.run('Wordlane: Find Words');
    await window.picker.getByText('exact anagrams').waitFor();
    await window.page.keyboard.type('*');
    await says(window.picker, /only the best 200 of 25\d+ words/);
    await window.picker.locator('input').first().fill('qu*');
    await says(window.picker.locator('.monaco-list-row').first(), /47 points/);
    const shown = await window.picker.locator('.monaco-list-row .label-description').allInnerTexts();
    const points = shown.map((text) => parseInt(text));
    assert.deepEqual(
      points,
      points.toSorted((a, b) => b - a),
    );
    await window.picker.locator('input').first().fill('=zuq?');
    await says(window.picker, /small letters are blanks, worth 0/);
    await says(window.row('QUiZ'), /21 points · blank: I/);
    await window.row('QUiZ').click();
    await says(window.lines, /^QUIZ$/);
  });

  it('copies a word that a read-only file cannot take, and opens all words as a quiz @slow', async () => {
    const window = current();
    const find = async (query) => {
      await window.run('Wordlane: Find Words');
      await window.picker.getByText('exact anagrams').waitFor();
      await window.picker.locator('input').first().fill(query);
    };
    await window.open('locked.txt', '');
    await window.run('File: Set Active Editor Read-only in Session');
    await find('=zuiq');
    await window.row('QUIZ').click();
    await says(window.page.locator('.notifications-toasts'), /“QUIZ” is on the clipboard/);
    await find('c.t');
    await window.row('Open all as a word list').click();
    await says(window.lines, /kind: scramble[^]*CAT\nCIT\nCOT\nCUT/);
  });
});
