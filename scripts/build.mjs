// Builds everything that the extension runs into dist/, and copies the fonts into media/.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { thirdPartyNotices } from './notices.mjs';
import { readTranslations } from './translations.mjs';

// The browser platform makes any use of a Node module an error, so each bundle runs in every host.
const shared = {
  bundle: true,
  minify: true,
  sourcemap: true,
  metafile: true,
  platform: 'browser',
  target: 'es2023',
  outdir: 'dist',
};

/** esbuild would copy the hundreds of names of `vscode` for each file that imports it, which slows activation. */
const vscodeOnce = {
  name: 'vscode-once',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    onLoad({ filter: /^vscode$/, namespace: 'once' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

rmSync('dist', { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...shared,
    format: 'cjs',
    plugins: [vscodeOnce],
    // As literals, all patterns with \p{…} would be checked at activation. This puts each off until it is reached.
    supported: { 'regexp-unicode-property-escapes': false },
    entryPoints: { extension: 'src/extension.ts', engines: 'src/engines/index.ts', export: 'src/export/index.ts' },
  }),
  build({
    ...shared,
    // The player is pasted into exported pages, where a link to a source map would lead nowhere.
    sourcemap: 'external',
    entryPoints: [
      { in: 'src/webview/main.ts', out: 'panel' },
      { in: 'src/webview/player.ts', out: 'player' },
      { in: 'media/styles/panel.css', out: 'panel' },
      { in: 'media/styles/player.css', out: 'player' },
    ],
  }),
]);

writeFileSync('l10n/bundle.l10n.de.json', JSON.stringify(Object.fromEntries(readTranslations('de'))));
for (const font of ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'])
  cpSync(`node_modules/dejavu-fonts-ttf/ttf/${font}`, `media/fonts/${font}`);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.api.json'], {
  stdio: 'inherit',
});
writeFileSync('dist/engines.d.ts', "export * from './types/index';\n");
writeFileSync(
  'THIRD_PARTY_NOTICES.md',
  thirdPartyNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
