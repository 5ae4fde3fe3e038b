import type { Views } from '../themes';

export const views: Views = {
  async welcome(window) {
    await window.run('Wordlane: Show Panel');
    await window.panel.locator('main.welcome').waitFor();
  },
};
