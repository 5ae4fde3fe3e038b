import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { chosenHost } from '../../scripts/launch/tools';
import { until } from '../host/until';
import { says, useWindow } from './journey';
import { views } from './views/tables';

describe('reading a table', () => {
  const current = useWindow();
  const button = (name) => current().panel.getByRole('button', { name, exact: true });
  const menu = (name) => current().panel.getByRole('combobox', { name, exact: true });
  const tabs = () => current().page.locator('.tabs-container .tab');

  it('goes from a right click on a CSV file to one new book, and leaves the file alone', async () => {
    const window = current();
    const text = 'Topic,Word\nFarm,horse\nFarm,sheep\nFarm,goat\nSea,whale\nSea,squid\nSea,crab\n';
    await window.open('animals.csv', text);
    await window.chooseFromMenu(window.file('animals.csv'), 'Read Table');
    await says(window.panel.locator('.result h2'), /Words: 6, in 2 puzzles/);
    await button('Open as a list').dblclick();
    await says(window.panel.locator('h1, .words'), /^Farm\nhorse\nsheep\ngoat$/);
    assert.deepEqual(
      (await tabs().allInnerTexts()).filter((name) => name.includes('.words')),
      ['animals.words.txt'],
    );
    assert.equal(await tabs().and(window.page.locator('.dirty')).count(), 1);
    assert.equal(readFileSync(window.path('animals.csv'), 'utf8'), text);
  });

  it('is set and accepted by keyboard in a word list, as one step to undo', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await window.open('pairs.words', 'Sonne - sun\nMond - moon\nStern - star');
    await window.run('Wordlane: Generate Word Search');
    await menu('Column 2').press('ArrowUp');
    await says(panel.locator('.result tbody'), /^sun\tSonne/);
    await button('Use this reading').press('Enter');
    await says(lines, /^# columns: clue, word$/m);
    await panel.locator('main.puzzle').waitFor();
    await lines.first().click();
    await page.keyboard.press('ControlOrMeta+Z');
    await until(async () => assert.equal(await lines.count(), 3));
    await says(panel.locator('.result tbody'), /^sun\tSonne/);
  });

  it('leaves the other columns as they were when the arrow keys pass a role @slow', async () => {
    const window = current();
    await window.open('league.csv', 'Date,Name,Game 1,Game 2,Lane\n2026-01-05,Ann,145,167,3\n2026-01-05,Ben,120,131,4');
    await window.run('Wordlane: Read Table');
    for (let step = 0; step < 3; step++) await menu('Game 2').press('ArrowDown');
    await says(window.panel.locator('.result tbody'), /^2026-01-05\tAnn\t145\n2026-01-05\tBen\t120\s*$/);
    assert.equal(await menu('Lane').inputValue(), 'skip');
  });

  it('follows a separator as it is typed, and proposes anew for other columns @slow', async () => {
    const window = current();
    const { panel, page, lines } = window;
    await window.open('pairs.txt', 'sun § Sonne, hell\nmoon § Mond, rund\nstar § Stern, fern');
    await window.run('Wordlane: Read Table');
    await panel.getByRole('textbox', { name: 'Other separator' }).pressSequentially('§');
    await says(panel.locator('.result tbody'), /^sun\tSonne, hell/);
    await menu('Column 2').selectOption('skip');
    await says(panel.locator('.result tbody'), /^sun\nmoon/);
    await lines.first().click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText('1 § ox § it pulls\n2 § cat § it purrs');
    await says(panel.locator('.result tbody'), /^ox\tit pulls/);
  });

  it('reads the table at the cursor @slow', async () => {
    const window = current();
    await window.open('two.words', '## Sky\nsun\tSonne\nmoon\tMond\n\n## Fruit\napple - Apfel\npear - Birne');
    await window.lines.filter({ hasText: 'apple' }).click();
    await window.run('Wordlane: Read Table');
    await says(window.panel.locator('.result tbody'), /^apple\tApfel/);
  });

  it('says which columns were scored, and makes a log of others', async () => {
    const window = current();
    const { panel, lines } = window;
    await window.open('night.csv', 'Name,Score,Practice\nAnn,145,160\nBen,150,171\n');
    await window.run('Wordlane: Score Bowling Game');
    await says(
      panel.locator('main'),
      /Name[^]*Score[^]*not counted: “Practice”|not counted: “Practice”[^]*Name[^]*Score/,
    );
    await button('Choose the columns…').click();
    await menu('Practice').selectOption('total');
    await says(panel.locator('.result h2'), /Games: 4/);
    await button('Open as a log').click();
    await says(lines, /Ann.*145[^]*160/);
    await says(tabs(), /night\.bowling/);
  });

  it('keeps the choices through a reload @slow', async () => {
    const window = current();
    await views.table(window);
    await menu('Topic').selectOption('skip');
    await says(window.panel.locator('.result h2'), /^Words: 7$/);
    // The web host saves its tabs every five seconds.
    await window.page.waitForTimeout(5500);
    await (chosenHost() === 'desktop' ? window.reload() : window.page.reload());
    await says(window.panel.locator('.result h2'), /^Words: 7$/);
  });

  it('shows 20,000 rows in a narrow panel @slow', async () => {
    const window = current();
    const { panel } = window;
    const rows = Array.from(
      { length: 20_000 },
      (_, row) => `Bowler ${'ABCD'[row % 4]},${100 + (row % 150)},7,a long note`,
    );
    await window.open('season.csv', ['Name,Score,Lane,Note', ...rows].join('\n'));
    await window.run('Wordlane: Read Table');
    await says(panel.locator('.result h2'), /Games: 20,?000/);
    await panel.locator('body').evaluate((body) => (body.style.width = '280px'));
    await until(async () =>
      assert.ok(await panel.locator('body').evaluate((body) => body.scrollWidth <= body.clientWidth)),
    );
    await menu('Score').selectOption('skip');
    await says(panel.locator('.notices'), /No column gives any games/);
    assert.ok(await button('Open as a log').isDisabled());
  });
});
