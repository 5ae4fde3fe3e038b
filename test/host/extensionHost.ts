import { build } from 'esbuild';
import { join } from 'node:path';
import { runInCodeServer } from '../../scripts/launch/codeServer';
import { runOnDesktop } from '../../scripts/launch/desktop';
import { Profile, TEST_SETTINGS } from '../../scripts/launch/profile';
import { chosenHost, ROOT } from '../../scripts/launch/tools';

/** Bundles modules of the test folder into `out/`, keeping their paths. */
export async function bundleForHost(entryPoints) {
  await build({
    entryPoints,
    absWorkingDir: ROOT,
    outbase: 'test',
    outdir: 'out',
    bundle: true,
    platform: 'node',
    // For jsonc-parser, as in scripts/bundles.mjs.
    mainFields: ['module', 'main'],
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
  const profile = new Profile(TEST_SETTINGS);
  try {
    const paths = { extensionDevelopmentPath: prepare(profile), extensionTestsPath: join(ROOT, 'out', module) };
    await (chosenHost() === 'desktop' ? runOnDesktop : runInCodeServer)(profile, paths, log);
  } finally {
    profile.remove();
  }
}
