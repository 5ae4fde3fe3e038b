import { readFileSync } from 'node:fs';
import { translator } from '../../src/engines/common';
import type { PrintResources } from '../../src/export/writers/output';

export const fontFile = (name: string) => readFileSync(`node_modules/dejavu-fonts-ttf/ttf/${name}.ttf`);

export const printResources: PrintResources = {
  paper: 'A4',
  fonts: { regular: fontFile('DejaVuSans'), bold: fontFile('DejaVuSans-Bold') },
  player: { script: '', style: '', language: 'en' },
  t: translator(),
  translations: {},
  checkpoint: () => Promise.resolve(),
};
