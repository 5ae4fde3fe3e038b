import { readFileSync } from 'node:fs';
import { FONT_FILES } from '../../scripts/fonts.mjs';
import type { Host } from '../../src/app/host';
import { translator } from '../../src/engines/common';
import type { PrintResources } from '../../src/export/writers/output';

export const fontFile = (name: string) => readFileSync(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`);

/** It has the fonts of the package, and no other file. */
export const host: Host = {
  readAsset(path) {
    const font = FONT_FILES.find(({ target }) => target === path);
    return Promise.resolve(font ? readFileSync(font.source) : new Uint8Array());
  },
  language: 'en',
  translations: {},
};

export const printResources: PrintResources = {
  paper: 'A4',
  fonts: { regular: fontFile('DejaVuSans'), bold: fontFile('DejaVuSans-Bold') },
  player: { script: '', style: '', language: 'en' },
  t: translator(),
  translations: {},
  checkpoint: () => Promise.resolve(),
};
