// `npm run bench [-- part…]`. Each file of parts/ prints the figures for one section of docs/performance.md.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { main } from '../../scripts/launch/main';
import { load } from './subject';

const parts = readdirSync(join(__dirname, 'parts')).map((file) => file.replace(/\.ts$/, ''));

main(async () => {
  const named = process.argv.slice(2);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const name of named.length > 0 ? named : parts) {
    if (!parts.includes(name)) throw new Error(`There is no part “${name}”. Choose from: ${parts.join(', ')}.`);
    const { run, isSlow } = load(`./parts/${name}`);
    if (isSlow && named.length === 0) continue;
    console.log(`\n## ${name}`);
    await run();
  }
});
