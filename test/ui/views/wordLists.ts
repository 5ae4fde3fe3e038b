import { generate } from '../journey';
import type { Views } from '../themes';

export const views: Views = {
  async problems(window) {
    await generate(window, 'slips.words', 'cat, d0g, big fish, Cat');
    await window.panel.locator('.notices').waitFor();
  },
};
