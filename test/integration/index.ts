// What the extension host calls. Every bundled `*.test.js` beside this file is run.
import Mocha from 'mocha';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { resetEditor } from './editor';

export async function run() {
  // The host forwards only what goes through its own console.
  Mocha.reporters.Base.consoleLog = (...args) => console.log(...args);
  const mocha = new Mocha({
    timeout: 60_000,
    slow: 5000,
    failZero: true,
    rootHooks: { afterEach: resetEditor },
  });
  for (const file of readdirSync(__dirname).filter((name) => name.endsWith('.test.js')))
    mocha.addFile(join(__dirname, file));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} tests failed.`);
}
