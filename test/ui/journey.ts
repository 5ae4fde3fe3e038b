// Steps that the journeys share.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import type { FrameLocator, Locator, Page } from 'playwright-core';
import { until } from '../host/until';
import { openWindow, type Window, type WindowOptions } from '../host/window';
import { capitals, readings } from '../support/solver';

let shared: Promise<Window> | undefined;

/**
 * The window for the journeys of a `describe`. Those without options share one, since a new one takes ten seconds. A
 * journey that fails leaves a picture in out/failures.
 */
export function useWindow(options?: () => WindowOptions | Promise<WindowOptions>) {
  let window: Window | undefined;
  before(async function () {
    this.timeout(900_000);
    if (!options && !shared) this.test!.parent!.parent!.afterAll(async () => (await shared)?.close());
    window = await (options ? openWindow(await options()) : (shared ??= openWindow()));
  });
  afterEach(async function () {
    mkdirSync('out/failures', { recursive: true });
    if (this.currentTest?.isFailed())
      await window?.page.screenshot({ path: `out/failures/${this.currentTest.title.replace(/\W+/g, '-')}.png` });
    await window?.reset();
    window?.profile.resetWorkspace();
  });
  after(() => options && window?.close());
  return () => window!;
}

export function says(locator: Locator, expected: RegExp) {
  return until(async () =>
    assert.match((await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' '), expected),
  );
}

export function gridOf(view: Page | FrameLocator): Promise<(string | null)[][]> {
  return view
    .locator('.letters')
    .evaluate((grid) =>
      Array.from(grid.children, (row) => Array.from(row.children, (cell) => cell.textContent || null)),
    );
}

/** The two ends of a word, found by reading the grid as a solver does. */
export async function endsOf(view: Page | FrameLocator, word) {
  const [path] = readings(await gridOf(view), capitals(word));
  return [path[0], path.at(-1)!].map((at) => {
    const [row, column] = at.split(',').map(Number);
    return { row, column, cell: view.locator(`#cell-${row}-${column}`) };
  });
}

export async function drag(page: Page, view: Page | FrameLocator, word) {
  const [first, last] = await endsOf(view, word);
  await first.cell.hover();
  await page.mouse.down();
  const { x, y, width, height } = (await last.cell.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

/** Opens a part of the panel, unless an earlier journey has left it open. */
export async function unfold(panel: FrameLocator, name) {
  const button = panel.getByRole('button', { name });
  if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
}

export async function generate(window: Window, name, content?) {
  await window.open(name, content);
  await window.run('Wordlane: Generate Word Search');
  await window.panel.locator('main.puzzle').waitFor();
}

/** Goes through the export's dialogs, once its list of formats is open. */
export async function startExport(window: Window, format, name, copies?) {
  await window.row(format).click();
  if (copies) await window.answer('How many', copies);
  const input = window.picker.locator('input').first();
  await until(async () => assert.match(await input.inputValue(), /examples.*\.\w+$/));
  await input.fill(window.path(name));
  await window.page.keyboard.press('Enter');
}

/** Waits for the notification too, which would otherwise turn up in the next journey. */
export async function exportAs(window: Window, format, name, copies?) {
  await startExport(window, format, name, copies);
  await says(window.page.locator('.notifications-toasts'), new RegExp(`Exported “${name}”|„${name}“ wurde exportiert`));
}
