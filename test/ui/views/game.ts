import type { Views } from '../themes';

export const views: Views = {
  async game(window) {
    await window.open('game.gcg');
    await window.lines.nth(17).click({ position: { x: 5, y: 8 } });
    await window.run('Wordlane: Show Scrabble Board');
    await window.panel.locator('.best table').waitFor();
  },
};
