import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { load } from './subject';

const COMMIT = 'f6b9df0';
const FOLDER = resolve('out', 'release');

/** Release 0.1.0, built from the repository's history, so that it can run beside today's code. */
export function loadRelease() {
  const bundle = resolve(FOLDER, 'release.js');
  if (!existsSync(bundle)) {
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('tar', ['-x', '-C', FOLDER], { input: execFileSync('git', ['archive', COMMIT, 'src']) });
    const contents = `export * from './src/engines/index'; export { exportBooklet } from './src/export'; export { toSheet } from './src/engines/wordSearch/sheet';`;
    buildSync({
      stdin: { contents, resolveDir: FOLDER },
      bundle: true,
      minify: true,
      format: 'cjs',
      outfile: bundle,
      tsconfigRaw: {},
    });
  }
  return load(bundle);
}
