import type { Views } from '../themes';

const UNIT = `No;English;German;Topic
1;cloud;Wolke;Weather
2;rain;Regen;Weather
3;thunder;Donner;Weather
4;hammer;Hammer;Tools
5;chisel;Meißel;Tools
6;pliers;Zange;Tools
7;ladder;Leiter;Tools
`;

export const views: Views = {
  async table(window) {
    await window.open('unit3.csv', UNIT);
    await window.run('Wordlane: Read Table');
    await window.panel.locator('main.table .result').waitFor();
  },
};
