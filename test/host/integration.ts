// `npm run test:integration`: the mocha suite inside a real extension host.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleForHost, main, runInExtensionHost } from './extensionHost';
import { ROOT } from './tools';

main(async () => {
  rmSync(join(ROOT, 'out', 'integration'), { recursive: true, force: true });
  await bundleForHost(['test/integration/index.ts', 'test/integration/*.test.ts', 'test/support/pdf.ts']);
  await runInExtensionHost('integration/index.js', console.log);
});
