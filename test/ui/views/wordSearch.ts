import { drag, generate } from '../journey';
import type { Views } from '../themes';

export const views: Views = {
  async wordSearch(window) {
    await generate(window, 'zoo.words.txt');
    for (const word of ['zebra', 'giraffe', 'penguin', 'elephant', 'monkey', 'otter', 'koala'])
      await drag(window.page, window.panel, word);
  },
  async book(window) {
    await generate(window, 'seasons.words.txt');
    await window.panel.getByRole('button', { name: 'Show Solution' }).click();
  },
};
