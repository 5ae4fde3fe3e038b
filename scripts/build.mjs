// Builds everything that runs into dist/, and copies the fonts into media/. With --watch, it goes on bundling.
import { build, context } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as rolldown from 'rolldown';
import { BUNDLES, CHUNKED_BUNDLES } from './bundles.mjs';
import { FONT_FILES } from './fonts.mjs';
import { bundledFiles, chunkedFiles, thirdPartyNotices } from './notices.mjs';
import { extensionPage } from './page.mjs';
import { readTranslations } from './translations.mjs';

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all(Object.values(BUNDLES).map((options) => build(options)));
const chunked = await rolldown.build(Object.values(CHUNKED_BUNDLES));

chmodSync('dist/cli/wordlane.js', 0o755);
writeFileSync('l10n/bundle.l10n.de.json', JSON.stringify(Object.fromEntries(readTranslations('de'))));
for (const { source, target } of FONT_FILES) cpSync(source, target);
const bundled = [...results.flatMap(bundledFiles), ...chunked.flatMap(chunkedFiles)];
writeFileSync('THIRD_PARTY_NOTICES.md', thirdPartyNotices(bundled));
const read = (path) => readFileSync(path, 'utf8');
writeFileSync('dist/page.md', extensionPage(JSON.parse(read('package.json')), read));

// Node cannot see the names of a minified CommonJS file, so a named `import` gets a module that lists them.
const names = Object.keys((await import('../dist/engines.js')).default).join(', ');
writeFileSync(
  'dist/engines.mjs',
  `import all from './engines.js';\nexport const { ${names} } = all;\nexport default all;\n`,
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.api.json'], {
  stdio: 'inherit',
});
writeFileSync('dist/engines.d.ts', "export * from './types/index';\n");

if (process.argv.includes('--watch')) {
  for (const options of Object.values(BUNDLES)) await (await context({ ...options, logLevel: 'info' })).watch();
  rolldown
    .watch(Object.values(CHUNKED_BUNDLES))
    .on('event', (event) => event.code === 'ERROR' && console.error(event.error));
}
