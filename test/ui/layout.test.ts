import assert from 'node:assert/strict';
import { until } from '../host/until';
import { generate, says, useWindow } from './journey';
import { VIEWS } from './themes';

describe('what a view shows first', () => {
  const current = useWindow();

  async function assertComesFirst(selector) {
    const { top, controls } = await current()
      .panel.locator(selector)
      .first()
      .evaluate((first) => {
        const { top } = first.getBoundingClientRect();
        const boxes = Array.from(document.querySelectorAll('button, select, input'), (each) =>
          each.getBoundingClientRect(),
        );
        return { top: top + scrollY, controls: boxes.filter((box) => box.height > 0 && box.bottom <= top).length };
      });
    assert.ok(top <= 170 && controls <= 7, `${selector} starts ${top} pixels down, under ${controls} controls`);
    return top;
  }

  it('is the grid, which stays in place when it is changed, also in a narrow panel', async () => {
    const window = current();
    const { panel, page } = window;
    const size = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    await generate(window, 'six.txt', 'otter\nbadger\nheron\nstoat\nnewt\nadder');
    const more = panel.getByRole('button', { name: 'More', expanded: true });
    if (await more.isVisible()) await more.click();
    const top = await assertComesFirst('.grid');
    await panel.getByRole('button', { name: 'Shuffle' }).click();
    await panel.getByRole('button', { name: 'Undo change' }).waitFor();
    assert.equal(await assertComesFirst('.grid'), top);
    try {
      await page.setViewportSize({ ...size, width: 1000 });
      await until(async () => assert.ok((await panel.locator('body').evaluate(() => innerWidth)) < 400));
      await assertComesFirst('.grid');
      assert.ok(await panel.locator('html').evaluate((html) => html.scrollWidth <= html.clientWidth));
    } finally {
      await page.setViewportSize(size);
    }
    await page.getByRole('button', { name: 'Show Print Preview' }).click();
    await says(panel.locator('header'), /Print preview\s+six\.txt/);
  });

  it('stays in its column when a file is opened over it @slow', async () => {
    const window = current();
    await generate(window, 'zoo.words.txt');
    await window.panel.locator('h1').click();
    await generate(window, 'farm.words.txt');
    await says(window.panel.locator('h1'), /On the Farm/);
    await says(window.page.locator('.editor-group-container .tab.active'), /^farm.words.txt\nWordlane$/);
  });

  it('keeps the buttons that step through a game in one place @slow', async () => {
    const { panel } = current();
    await VIEWS.game(current());
    const tops = new Set();
    for (const [name, step] of [
      ['Latest position', /38 of|Now/],
      ['Previous turn', /3[78] of/],
      ['First turn', /Turn 1 of/],
    ] as const) {
      await panel.getByRole('button', { name }).click();
      await says(panel.locator('.stepper'), step);
      tops.add(await panel.locator('.stepper').evaluate((stepper) => stepper.getBoundingClientRect().top + scrollY));
    }
    assert.equal(tops.size, 1);
  });

  for (const [view, first] of Object.entries({
    game: '.board',
    position: '.board',
    bowling: '.scorecard',
    league: 'table',
  })) {
    it(`is ${first} in the ${view} view @slow`, async () => {
      await VIEWS[view](current());
      await assertComesFirst(first);
    });
  }
});
