// Takes the pictures of the README and the walkthrough from the installed VSIX.
// With `-- all`, it instead puts every view, in each theme, narrow and wide, into out/views for a look.
import { main } from './launch/main';
import { openWindow, type Window } from '../test/host/window';
import { THEMES, useTheme, VIEWS } from '../test/ui/themes';

/** Each step of the walkthrough, and the view that it shows. */
const PICTURES = {
  wordSearch: 'wordSearch',
  pack: 'crossword',
  scrabble: 'scrabble',
  game: 'game',
  bowling: 'bowling',
  league: 'league',
};

async function shoot(window: Window, part, path) {
  await window.page.mouse.move(0, 0);
  // A theme or a new size takes a moment to be painted.
  await window.page.waitForTimeout(600);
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
      await shoot(window, 'iframe.webview', `out/views/${name}-${size}-${theme.replaceAll(' ', '-')}.png`);
    }
  }
}

main(async () => {
  const isAll = process.argv.includes('all');
  const window = await openWindow({ settings: { 'breadcrumbs.enabled': false, 'editor.occurrencesHighlight': 'off' } });
  try {
    for (const [name, view] of isAll ? Object.keys(VIEWS).map((each) => [each, each]) : Object.entries(PICTURES)) {
      await window.page.setViewportSize({ width: 1250, height: name === 'scrabble' ? 520 : 900 });
      await VIEWS[view](window);
      await useTheme(window, 'Dark Modern');
      await window.run('View: Toggle Primary Side Bar Visibility');
      if (isAll) await shootAllWays(window, name);
      else await shoot(window, '.part.editor', `media/walkthrough/${name}.png`);
      await window.page.setViewportSize({ width: 1250, height: 900 });
      await window.reset();
      await window.run('File: Focus on Files Explorer');
    }
  } finally {
    await window.close();
  }
});
