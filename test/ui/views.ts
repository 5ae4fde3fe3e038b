// Every view of the panel, and every kind of theme, for the checks and the pictures that go through them all.
import type { Window } from '../host/window';
import { drag, generate } from './journey';

export const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Dark High Contrast': 'vscode-high-contrast:not(.vscode-high-contrast-light)',
  'Light High Contrast': 'vscode-high-contrast-light',
};

export async function useTheme(window: Window, name) {
  await window.setTheme(name);
  await window.panel.locator(`body.${THEMES[name]}`).waitFor();
}

export const VIEWS: Record<string, (window: Window) => Promise<unknown>> = {
  async welcome(window) {
    await window.run('Wordlane: Show Panel');
    await window.panel.locator('main.welcome').waitFor();
  },
  async wordSearch(window) {
    await generate(window, 'zoo.words.txt');
    for (const word of ['zebra', 'giraffe', 'penguin', 'elephant', 'monkey', 'otter', 'koala'])
      await drag(window.page, window.panel, word);
  },
  async book(window) {
    await generate(window, 'seasons.words.txt');
    await window.panel.getByRole('button', { name: 'Show Solution' }).click();
  },
  async problems(window) {
    await generate(window, 'slips.words', 'cat, d0g, big fish, Cat');
    await window.panel.locator('.notices').waitFor();
  },
  async scrabble(window) {
    await window.open('scrabble.txt');
    await window.run('Wordlane: Score Selection');
    for (const [tile, choice] of [
      [0, 'Double word'],
      [4, 'Blank'],
      [3, 'Triple letter'],
    ] as const) {
      await window.panel.locator('.tile').nth(tile).click();
      await window.panel.getByRole('button', { name: choice, exact: true }).click();
    }
  },
  async duel(window) {
    await window.run('Wordlane: Duel');
    await window.answer('Player 1:', 'jukebox');
    await window.answer('Player 2:', 'the lazy дog');
    await window.panel.locator('table').waitFor();
  },
  async bowling(window) {
    await window.open('league.bowling');
    await window.lines.filter({ hasText: /X.9\/.X.X.8\/.9-/ }).click({ position: { x: 5, y: 8 } });
    await window.run('Wordlane: Score Bowling Game');
    await window.panel.locator('.pad').waitFor();
  },
};
