import { cpSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json';
import { bundleForHost, runInExtensionHost } from '../../host/extensionHost';
import { write, type Profile } from '../../../scripts/launch/profile';
import { ROOT } from '../../../scripts/launch/tools';
import { median, ms, row, table } from '../measure';

/** Installs two empty extensions, and a Wordlane that waits to be activated. Returns the first, to run the probe in. */
function installSleepers({ extensions }: Profile) {
  for (const name of ['first', 'empty']) {
    write(
      join(extensions, name, 'package.json'),
      JSON.stringify({
        name,
        publisher: 'bench',
        version: '1.0.0',
        engines: manifest.engines,
        main: 'main.js',
        activationEvents: [],
      }),
    );
    write(join(extensions, name, 'main.js'), "require('vscode'); exports.activate = () => {};");
  }
  for (const path of ['dist', 'media', 'l10n', 'package.nls.json'])
    cpSync(join(ROOT, path), join(extensions, 'wordlane', path), { recursive: true });
  write(join(extensions, 'wordlane', 'package.json'), JSON.stringify({ ...manifest, activationEvents: [] }));
  return join(extensions, 'first');
}

export async function run() {
  await bundleForHost(['test/bench/inHost/*.ts']);
  const runs: number[][] = [];
  for (let run = 0; run < 15; run++) {
    await runInExtensionHost(
      'bench/inHost/activation.js',
      (line) => line.startsWith('times ') && runs.push(line.split(' ').slice(1).map(Number)),
      installSleepers,
    );
  }
  const [empty, ours] = [0, 1].map((index) => median(runs.map((times) => times[index])));
  table('In a real extension host', 'Wordlane', 'Beside');
  row('Loading and activation', ms(ours), `${ms(empty)} for an empty extension`);
  await runInExtensionHost('bench/inHost/load.js', (line) => line.startsWith('|') && console.log(line));
}
