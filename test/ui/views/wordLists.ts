import { generate, unfold } from '../journey';
import type { Views } from '../themes';

export const views: Views = {
  async options(window) {
    await generate(window, 'options.words', 'heron = it wades\nstork = it clatters\ncrane = it dances');
    await window.panel.getByLabel('Difficulty').selectOption('easy');
    await unfold(window.panel, 'More');
    await window.panel.getByText('Changed here').waitFor();
  },
  async problems(window) {
    await generate(window, 'slips.words', 'cat, d0g, big fish, Cat');
    await window.panel.locator('.notices').waitFor();
  },
};
