import type { Views } from '../themes';

export const views: Views = {
  async bowling(window) {
    await window.open('league.bowling');
    await window.lines.filter({ hasText: /X.9\/.X.X.8\/.9-/ }).click({ position: { x: 5, y: 8 } });
    await window.run('Wordlane: Score Bowling Game');
    await window.panel.locator('.pad').waitFor();
  },
  async league(window) {
    await window.open('tuesday-mixed.bowling');
    await window.run('Wordlane: Score Bowling Game');
    await window.panel.locator('.worked').first().hover();
  },
};
