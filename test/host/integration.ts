// `npm run test:integration [-- name…]`: the mocha suite, or the files named, inside a real extension host.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../../scripts/launch/main';
import { bundleForHost, runInExtensionHost } from './extensionHost';
import { ROOT } from '../../scripts/launch/tools';

main(async () => {
  rmSync(join(ROOT, 'out', 'integration'), { recursive: true, force: true });
  const names = process.argv.length > 2 ? process.argv.slice(2) : ['*'];
  const files = names.map((name) => `test/integration/${name}.test.ts`);
  await bundleForHost(['test/integration/index.ts', ...files, 'test/support/pdf.ts']);
  await runInExtensionHost('integration/index.js', console.log);
});
