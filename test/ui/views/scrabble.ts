import type { Views } from '../themes';

export const views: Views = {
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
};
