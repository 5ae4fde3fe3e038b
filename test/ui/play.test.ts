// The panel and an exported page share their play views, so these need only a browser.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/launch/codeServer';
import { until } from '../host/until';
import { useFolder } from '../support/cli';
import { manyWords } from '../support/fixtures';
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

  function exportPage(list, ...flags) {
    const { status, stderr } = folder.run('puzzle', folder.write('list.words', list), '-o', 'page.html', ...flags);
    assert.equal(status, 0, stderr);
  }
  async function open(list, ...flags) {
    exportPage(list, ...flags);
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

  it('has the look’s typeface, and on a phone a grid that takes the whole width and can be zoomed @slow', async () => {
    await open('# look: school\n# size: 19\nzebra, tiger');
    await page.setViewportSize({ width: 390, height: 700 });
    assert.equal(await page.evaluate(async () => (await document.fonts.load('1em Andika')).length), 1);
    const widthOf = async (selector) => (await page.locator(selector).boundingBox())!.width;
    assert.ok((await widthOf('.grid')) > 388);
    await button('Larger letters').tap();
    assert.ok((await widthOf('#cell-0-0')) >= 36);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    for (const { cell } of await endsOf(page, 'zebra')) await cell.tap();
    await shows('.count', /1 of 2/);
  });

  it('fills a crossword by keyboard, with Check, Reveal and a reload', async () => {
    await open(`# kind: crossword\n${KITCHEN}`);
    await button('Print').focus();
    await page.keyboard.press('Tab');
    const first = await currentAnswer();
    await page.keyboard.type('xx');
    await page.keyboard.press('Backspace');
    assert.equal(await currentWord(), 'X');
    for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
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

  it('turns at a crossing on a second tap, composes an accent, and offers no Reveal without a key @slow', async () => {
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

  it('takes a scramble’s answer with or without what stands in brackets @slow', async () => {
    await open('# kind: scramble\n(s’)ennuyer = to be bored\n(la) tasse = cup');
    for (const [clue, answer] of [
      ['to be bored', "s'ennuyer"],
      ['cup', 'tasse'],
    ])
      await page.locator('.scrambles li', { hasText: clue }).locator('input').pressSequentially(answer);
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
    await button('Print').focus();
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

  it('strikes out only the clues that are known to be right, and says that a full grid is wrong @slow', async () => {
    await open('# kind: crossword\n# show: both\nzebra = striped\nbison = shaggy');
    const struck = () =>
      page.locator('.entries bdi, .words .label').evaluateAll((all) =>
        all
          .filter((each) =>
            [each, each.parentElement!].some((it) => getComputedStyle(it).textDecorationLine !== 'none'),
          )
          .map(({ textContent }) => textContent)
          .sort(),
      );
    const lineColour = () =>
      page
        .locator('.box')
        .first()
        .evaluate((box) => getComputedStyle(box).borderColor);
    const write = async (clue, text) => {
      await button(clue).click();
      await page.keyboard.type(text);
    };
    await write(/shaggy/, 'bisom');
    await write(/striped/, 'zebra');
    await shows('.verdict', /The grid is full, but not all is right/);
    assert.deepEqual(await struck(), []);
    const unsolved = await lineColour();

    await page.locator('.verdict').getByRole('button', { name: 'Check' }).click();
    await shows('.flash', /Wrong letters: 1/);
    assert.deepEqual(await struck(), ['ZEBRA', 'striped']);
    const [flash, verdict] = await Promise.all(['.flash', '.verdict'].map((each) => page.locator(each).boundingBox()));
    assert.ok(flash!.y + flash!.height <= verdict!.y);

    await write(/shaggy/, 'bison');
    await shows('.play-messages', /^All solved, in \d+:\d\d!$/);
    assert.deepEqual(await struck(), ['BISON', 'ZEBRA', 'shaggy', 'striped']);
    assert.notEqual(await lineColour(), unsolved);
  });

  const LONG = manyWords.filter(({ length }) => length > 4).slice(0, 40);
  const CLUED = LONG.map((word, index) => `${word} = clue ${index}.`).join('\n');
  const wordOf = async (clue) => LONG[Number(/clue (\d+)/.exec(await clue.innerText())![1])];
  /** By kind: a list whose puzzle is longer than the window, and the steps that solve it. */
  const LONG_PUZZLES: Record<string, [string, () => Promise<unknown>]> = {
    'word-search': [
      `# size: 12x60\n# message: well done\n${CLUED}`,
      async () => {
        for (const word of LONG) for (const { cell } of await endsOf(page, word)) await cell.click();
      },
    ],
    crossword: [
      CLUED,
      async () => {
        for (const clue of await page.locator('.entries button').all()) {
          await clue.click();
          await page.keyboard.insertText(await wordOf(clue));
        }
      },
    ],
    scramble: [
      CLUED,
      async () => {
        for (const row of await page.locator('.scrambles li').all()) await row.locator('input').fill(await wordOf(row));
      },
    ],
    matching: [
      CLUED,
      async () => {
        for (const clue of await page.locator('.meaning').all()) {
          await page
            .locator('.term')
            .getByText((await wordOf(clue)).toUpperCase(), { exact: true })
            .click();
          await clue.click();
        }
      },
    ],
  };
  const isVerdictInView = () =>
    page.locator('.verdict').evaluate((verdict) => {
      const { top, left, bottom, right } = verdict.getBoundingClientRect();
      const { offsetTop, offsetLeft, width, height } = visualViewport!;
      const isOnTop = verdict.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return (
        isOnTop && top >= offsetTop && left >= offsetLeft && bottom <= offsetTop + height && right <= offsetLeft + width
      );
    });
  const boardTop = () => page.locator('.play-area').evaluate((board) => board.getBoundingClientRect().top + scrollY);

  for (const [kind, [list, solve]] of Object.entries(LONG_PUZZLES)) {
    it(`shows the end of a long ${kind} in view, on a phone and on a desktop @slow`, async () => {
      await open(`# kind: ${kind}\n${list}`);
      await page.setViewportSize({ width: 390, height: 700 });
      const top = await boardTop();
      await solve();
      await shows('[aria-live] .verdict', kind === 'word-search' ? /All found.*\s+.*well done/i : /All solved/);
      await until(async () => assert.ok(await isVerdictInView()));
      assert.equal(await boardTop(), top);

      for (const size of [
        { width: 390, height: 700 },
        { width: 1280, height: 720 },
      ]) {
        await page.setViewportSize(size);
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        assert.ok((await page.locator('.play-area').boundingBox())!.y < 0);
        await until(async () => assert.ok(await isVerdictInView()));
      }
      // A pinch leaves only part of the window in view, as a phone's keyboard does.
      const browserSession = await page.context().newCDPSession(page);
      await browserSession.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
      await until(async () => assert.equal(await page.evaluate(() => visualViewport!.height), 360));
      await until(async () => assert.ok(await isVerdictInView()));
      await browserSession.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });

      await page.emulateMedia({ media: 'print' });
      assert.equal(await page.locator('.verdict').isVisible(), false);
      await page.emulateMedia({ media: 'screen' });
      await (kind === 'crossword' ? page.keyboard.press('Escape') : button('Close').click());
      await page.locator('.verdict').waitFor({ state: 'detached' });
    });
  }

  it('says that a scramble is filled in but wrong @slow', async () => {
    await open('# kind: scramble\nfig, plum');
    for (const input of await page.locator('.scrambles input').all()) await input.fill('plum');
    await shows('.verdict', /Every word is filled in, but not all are right/);
  });

  it('opens a pack at the sheet that was open, and another pack at its first @slow', async () => {
    await open('## Birds\nwren, robin\n## Fish\ncarp, perch');
    await button('Next puzzle').click();
    await page.reload();
    await shows('h1', /^Fish$/);
    for (const stored of ['2', '-1', '0.5', '"length"', '{']) {
      await page.evaluate((value) => {
        localStorage.setItem(
          Object.keys(localStorage).find((key) => key.startsWith('wordlane page '))!,
          value,
        );
      }, stored);
      await page.reload();
      await shows('h1', /^Birds$/);
    }
    await button('Next puzzle').click();
    exportPage('## Trees\noak, elm\n## Herbs\nmint, sage');
    await page.reload();
    await shows('h1', /^Trees$/);
  });

  it('shows no solution without a key, although the keyed copy was left showing it @slow', async () => {
    const pack = Object.keys(LONG_PUZZLES).map((kind) => `## ${kind}\n# kind: ${kind}\n${KITCHEN}`);
    const solutionMarks = () => page.locator('.capsule.solution, .shown, .paired');
    await open(pack.join('\n'));
    for (const index of pack.keys()) {
      await page.getByRole('combobox').selectOption({ index });
      await button('Show Solution').click();
      await page.reload();
      await solutionMarks().first().waitFor({ state: 'attached' });
    }
    exportPage(pack.join('\n'), '--no-key');
    await page.reload();
    const tools: string[][] = [];
    for (const [index, kind] of Object.keys(LONG_PUZZLES).entries()) {
      await page.getByRole('combobox').selectOption({ index });
      await page.locator(`.play.${kind}`).waitFor();
      assert.equal(await solutionMarks().count(), 0, kind);
      tools.push(await page.locator('.play-bar button').allInnerTexts());
    }
    assert.deepEqual(tools, [
      ['Larger letters', 'Hint', 'Start over'],
      ['Check', 'Start over'],
      ['Start over'],
      ['Start over'],
    ]);
  });
});
