// The panel and an exported page share their play views, so these need only a browser.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/launch/codeServer';
import { useFolder } from '../support/cli';
import { drag, endsOf, says } from './journey';

const KITCHEN = '(la) cuisine = where you cook\n(le) café = a hot drink\ncouteau = it cuts\nassiette = you eat off it';
const ANSWERS = {
  'where you cook': 'cuisine',
  'a hot drink': 'café',
  'it cuts': 'couteau',
  'you eat off it': 'assiette',
};

describe('playing an exported page', () => {
  const folder = useFolder();
  let browser: Browser;
  let page: Page;
  const errors: Error[] = [];
  before(async () => (browser = await launchChromium()));
  afterEach(async () => {
    await page.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(() => browser.close());

  async function open(list, ...flags) {
    const { status, stderr } = folder.run('puzzle', folder.write('list.words', list), '-o', 'page.html', ...flags);
    assert.equal(status, 0, stderr);
    page = await browser.newPage({ hasTouch: true });
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(pathToFileURL(folder.path('page.html')).href);
  }
  const button = (name) => page.getByRole('button', { name });
  const shows = (selector, text) => says(page.locator(selector), text);
  const currentAnswer = async () => {
    const clue = await page.locator('.current-clue').innerText();
    return Object.entries(ANSWERS).find(([text]) => clue.includes(text))![1];
  };
  const currentWord = () =>
    page.locator('.in-word input').evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value).join(''));

  it('keeps back the words of a word search with clues, marks a wrong selection, and undoes Start over', async () => {
    await open(KITCHEN);
    await button('Hint').click();
    await shows('#announcer', /^where you cook starts in row/);
    assert.doesNotMatch(await page.locator('.lists').innerText(), /CUISINE/);
    const [first] = await endsOf(page, 'cuisine');
    await first.cell.tap();
    await page.locator(`#cell-${first.row}-${first.column + (first.column > 0 ? -1 : 1)}`).tap();
    await page.locator('.capsule.wrong').waitFor({ state: 'attached' });
    await shows('.flash', /not one of the missing words/);

    await drag(page, page, 'cuisine');
    await shows('.clues .answer', /^\(la\) CUISINE$/);
    await button('Start over').click();
    await shows('.count', /0 of 4/);
    await page.reload();
    await button('Undo start over').click();
    await shows('.count', /1 of 4/);
  });

  it('fills a crossword by keyboard, with Check, Reveal and a reload', async () => {
    await open(`# kind: crossword\n${KITCHEN}`);
    await button('Show Solution').focus();
    await page.keyboard.press('Tab');
    const first = await currentAnswer();
    await page.keyboard.type('xx');
    await page.keyboard.press('Backspace');
    assert.equal(await currentWord(), 'X');
    await button('Check').click();
    await shows('.flash', /Wrong letters: 1/);
    assert.equal(await page.locator('[aria-invalid=true]').count(), 1);
    await button('Reveal word').click();
    assert.deepEqual(
      [await currentWord(), await page.locator('[aria-invalid=true]').count()],
      [first.toUpperCase(), 0],
    );

    await page.reload();
    await shows('.count', /1 of 4/);
    await page.locator('.entries button').first().click();
    for (let i = 0; i < 3; i++) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(await currentAnswer());
    }
    await shows('.verdict', /All solved/);
    await page.keyboard.press('Tab');
    assert.equal(await page.locator('.boxes :focus').count(), 0);
  });

  it('turns at a crossing on a second tap, composes an accent, and offers no Reveal without a key', async () => {
    await open('# kind: crossword\nété = summer\nthé = tea', '--no-key');
    assert.equal(await button(/Reveal|Solution/).count(), 0);
    await button(/summer/).tap();
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await keyboard.send('Input.insertText', { text: 'é' });
    await keyboard.send('Input.imeSetComposition', { text: 't', selectionStart: 1, selectionEnd: 1 });
    await page.locator('.rare-letters button').tap();
    assert.equal(await currentWord(), 'ÉTÉ');
    await button(/tea/).tap();
    const crossing = page
      .locator('.boxes input')
      .nth(
        await page
          .locator('.box')
          .evaluateAll((all) =>
            all.findIndex((each) => each.matches('.in-word') && each.querySelector('input')!.value),
          ),
      );
    await button('Check').focus();
    await crossing.tap();
    const before = await page.locator('.current-clue').innerText();
    await crossing.tap();
    assert.notEqual(await page.locator('.current-clue').innerText(), before);
  });

  it('takes a scramble typed or tapped, and either of two anagrams once', async () => {
    await open('# kind: scramble\nlemon, melon, fig');
    const row = (index) => page.locator('.scrambles li').nth(index);
    await row(0).locator('input').pressSequentially('melon');
    await page.keyboard.press('Enter');
    await page.keyboard.type('melon');
    await shows('.count', /1 of 3/);
    await page.reload();
    await shows('.count', /1 of 3/);
    for (const letter of 'FGGIG') await row(2).locator('button', { hasText: letter }).tap();
    await shows('.count', /2 of 3/);
    await row(0).locator('input').fill('');
    for (let i = 0; i < 5; i++) await button('Hint').click();
    await shows('.verdict', /All solved/);
  });

  it('matches by touch and by keyboard', async () => {
    await open(`# kind: matching\n${KITCHEN}`);
    await button('CUISINE').tap();
    await button('it cuts').tap();
    await shows('.flash', /do not belong together/);
    await button('it cuts').tap();
    await button('COUTEAU').tap();
    await page.reload();
    await shows('.count', /1 of 4/);

    const texts = await page.locator('.pairs .label').allInnerTexts();
    await button('Start over').focus();
    await page.keyboard.press('Tab');
    for (const [clue, word] of Object.entries(ANSWERS).filter(([, each]) => each !== 'couteau')) {
      for (const [text, side] of [
        [word.toUpperCase(), 'ArrowLeft'],
        [clue, 'ArrowRight'],
      ]) {
        const row = texts.findIndex((each) => each.endsWith(text)) >> 1;
        for (const key of [side, ...Array(3).fill('ArrowUp'), ...Array(row).fill('ArrowDown'), 'Enter'])
          await page.keyboard.press(key);
      }
    }
    await shows('.verdict', /All solved/);
  });
});
