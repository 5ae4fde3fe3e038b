// `npm run bench [-- part…]`. Each part prints the figures for one section of docs/performance.md.
import { cpus } from 'node:os';
import { main } from '../host/extensionHost';
import { editor } from './editor';
import { book, packing, packingHigh, speed } from './generator';
import { lexicon } from './lexicon';
import { reading } from './reading';

const USUAL = { speed, packing, book, reading, lexicon, editor };
const PARTS: Record<string, (() => Promise<void>) | undefined> = { ...USUAL, 'packing-high': packingHigh };

main(async () => {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL)) {
    const part = PARTS[name];
    if (!part) throw new Error(`There is no part “${name}”. Choose from: ${Object.keys(PARTS).join(', ')}.`);
    console.log(`\n## ${name}`);
    await part();
  }
});
