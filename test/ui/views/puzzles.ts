import { generate } from '../journey';
import type { Views } from '../themes';

const KITCHEN = `# title: In the Kitchen
(la) cuisine = the room where you cook
(le) four = it bakes, roasts and grills
(le) couteau = it cuts
(une) assiette = you eat off it
(le) café = a hot drink
(le) verre = you drink from it
(la) casserole = a saucepan
(la) tasse = a cup`;

export const views: Views = {
  async crossword(window) {
    await generate(window, 'kitchen.words.txt');
    await window.panel.getByLabel('Kind of puzzle').selectOption('crossword');
    await window.panel.getByRole('button', { name: 'Reveal word' }).click();
    await window.panel.locator('.entries button').nth(1).click();
    await window.page.keyboard.type('cax');
    await window.panel.getByRole('button', { name: 'Check', exact: true }).click();
  },
  async scramble(window) {
    await generate(window, 'scramble.words', `# kind: scramble\n${KITCHEN}`);
    for (const [row, text] of ['cuisine', 'fuor', 'cou'].entries())
      await window.panel.locator('.scrambles input').nth(row).fill(text);
  },
  async matching(window) {
    await generate(window, 'matching.words', `# kind: matching\n${KITCHEN}`);
    for (const text of ['VERRE', 'you drink from it', 'TASSE', 'a cup', 'FOUR'])
      await window.panel.locator('.pairs button', { hasText: text }).click();
  },
};
