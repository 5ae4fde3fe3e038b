import type { Views } from '../themes';

export const views: Views = {
  async pages(window) {
    await window.open('paperback.words.txt');
    await window.run('Wordlane: Show Print Preview');
    await window.panel.getByLabel('Go to').selectOption({ label: '7. Country Creatures' });
    await window.panel.getByRole('img', { name: /It boxes in March/ }).waitFor();
  },
};
