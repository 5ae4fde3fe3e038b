import { build } from 'esbuild';
import { join } from 'node:path';
import { runInCodeServer } from './codeServer';
import { runOnDesktop } from './desktop';
import { Profile } from './profile';
import { chosenHost, ROOT } from './tools';

/** Bundles modules of the test folder into `out/`, keeping their paths. */
export async function bundleForHost(entryPoints) {
  await build({
    entryPoints,
    absWorkingDir: ROOT,
    outbase: 'test',
    outdir: 'out',
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha', 'unpdf'],
    sourcemap: 'inline',
  });
}

/** Runs a bundled module's `run()` in a real extension host. `prepare` may name another extension to load than Wordlane. */
export async function runInExtensionHost(
  module,
  log: (line: string) => void,
  prepare: (profile: Profile) => string = () => ROOT,
) {
  const profile = new Profile();
  try {
    const paths = { extensionDevelopmentPath: prepare(profile), extensionTestsPath: join(ROOT, 'out', module) };
    await (chosenHost() === 'desktop' ? runOnDesktop : runInCodeServer)(profile, paths, log);
  } finally {
    profile.remove();
  }
}

/** Runs a script's main function, and turns a failure into a message and an exit code. */
export function main(run: () => Promise<void>) {
  run().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
