// Takes the pictures of the README and the walkthrough from the installed VSIX.
// With `-- all`, it instead puts every view, in each theme, narrow and wide, into out/views for a look.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from './launch/codeServer';
import { main } from './launch/main';
import { openWindow, type Window } from '../test/host/window';
import { generate } from '../test/ui/journey';
import { THEMES, useTheme, VIEWS, type Views } from '../test/ui/themes';

/** Each step of the walkthrough, with the height of its window and what that shows. */
const PICTURES: Record<string, [height: number, show: Views[string]]> = {
  scrabble: [520, hoverOverWord],
  wordSearch: [860, VIEWS.wordSearch],
  bowling: [420, scoreArray],
  pack: [860, solveCrossword],
  game: [860, VIEWS.game],
  league: [860, VIEWS.league],
};

/** The worksheets that stand beside the editor in the picture of printing. */
const SHEETS = [
  ['examples/kitchen.words.txt', '--set', 'kind=crossword', '--set', 'look=classic'],
  ['examples/farm.words.txt'],
];

async function hoverOverWord(window: Window) {
  await VIEWS.scrabble(window);
  await window.lines.filter({ hasText: 'jukebox' }).dblclick({ position: { x: 20, y: 8 } });
}

async function solveCrossword(window: Window) {
  await generate(window, 'kitchen.words.txt');
  await window.panel.getByLabel('Kind of puzzle').selectOption('crossword');
  for (const [entry, letters] of ['casserole', 'tasse', 'cou'].entries()) {
    await window.panel.locator('.entries button').nth(entry).click();
    await window.page.keyboard.type(letters);
  }
}

async function scoreArray(window: Window) {
  await window.open('rolls.js');
  await window.lines.nth(4).click({ position: { x: 20, y: 8 } });
  await window.run('Wordlane: Score Bowling Game');
  await window.panel.locator('.pad').waitFor();
}

/** Puts the first page of each sheet to the right of a picture. */
async function addPrintedPages(path) {
  const picture = (type, file) => `data:image/${type};base64,${readFileSync(file, 'base64')}`;
  const pages = SHEETS.map((args) => {
    execFileSync(process.execPath, ['dist/cli/wordlane.js', 'puzzle', ...args, '-o', 'out/sheet.svg']);
    return `<img class="page" src="${picture('svg+xml', 'out/sheet.svg')}">`;
  });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 2500, height: 900 } });
  await page.setContent(`<style>
    main { display: inline-flex; gap: 20px; padding: 20px; background: #d9dde3 }
    img { height: 800px; box-shadow: 0 2px 10px #0005 }
    .page { aspect-ratio: 210 / 297; object-fit: cover; object-position: top; background: white }
  </style><main><img src="${picture('png', path)}">${pages.join('')}</main>`);
  writeFileSync(path, await page.locator('main').screenshot());
  await browser.close();
}

async function shoot(window: Window, part, path) {
  // A theme, a new size or a hover takes a moment to be painted.
  await window.page.waitForTimeout(1000);
  await window.page.locator(part).screenshot({ path });
}

async function shootAllWays(window: Window, name) {
  await window.run('View: Join All Editor Groups');
  await window.page.locator('.tab', { hasText: 'Wordlane' }).click();
  for (const theme of Object.keys(THEMES)) {
    await window.page.setViewportSize({ width: 1250, height: 1000 });
    await useTheme(window, theme);
    for (const [size, width] of [
      ['wide', 1250],
      ['narrow', 350],
    ] as const) {
      await window.page.setViewportSize({ width, height: 1000 });
      await window.page.mouse.move(0, 0);
      await shoot(window, 'iframe.webview', `out/views/${name}-${size}-${theme.replaceAll(' ', '-')}.png`);
    }
  }
}

main(async () => {
  const isAll = process.argv.includes('all');
  const window = await openWindow({
    settings: { 'breadcrumbs.enabled': false, 'editor.occurrencesHighlight': 'off', 'editor.hover.above': false },
  });
  try {
    const shots = isAll
      ? Object.entries(VIEWS).map(([name, show]) => [name, [900, show]] as const)
      : Object.entries(PICTURES);
    for (const [name, [height, show]] of shots) {
      await window.page.setViewportSize({ width: 1250, height: 900 });
      await show(window);
      await useTheme(window, 'Dark Modern');
      await window.run('View: Toggle Primary Side Bar Visibility');
      await window.page.setViewportSize({ width: 1250, height });
      await window.page.mouse.move(0, 0);
      if (isAll) await shootAllWays(window, name);
      else {
        if (name === 'scrabble') await window.lines.filter({ hasText: 'jukebox' }).hover({ position: { x: 20, y: 8 } });
        await shoot(window, '.part.editor', `media/walkthrough/${name}.png`);
        if (name === 'pack') await addPrintedPages('media/walkthrough/pack.png');
      }
      await window.page.setViewportSize({ width: 1250, height: 900 });
      await window.reset();
      await window.run('File: Focus on Files Explorer');
    }
  } finally {
    await window.close();
  }
});
