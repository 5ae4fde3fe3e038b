// The options of each bundle. The source marks what may load later with `import()`.

// The browser platform makes any use of a Node module an error, so a bundle runs in every host.
const shared = {
  bundle: true,
  minify: true,
  sourcemap: true,
  metafile: true,
  platform: 'browser',
  target: 'es2023',
  outdir: 'dist',
  external: ['vscode'],
  // As literals, all patterns with \p{…} would be checked when a bundle loads. This puts each off until it is reached.
  supported: { 'regexp-unicode-property-escapes': false },
};

/** For esbuild. */
export const BUNDLES = {
  // The web host loads one file. What is behind an `import()` in it still runs only on first use.
  web: { ...shared, format: 'cjs', entryPoints: { web: 'src/extension.ts' } },
  library: { ...shared, format: 'cjs', entryPoints: { engines: 'src/engines/index.ts' } },
  panel: {
    ...shared,
    format: 'esm',
    splitting: true,
    loader: { '.svg': 'dataurl' },
    chunkNames: 'panel-[name]-[hash]',
    entryPoints: [
      { in: 'src/webview/main.tsx', out: 'panel' },
      { in: 'media/styles/panel.css', out: 'panel' },
    ],
  },
  player: {
    ...shared,
    // It is pasted into exported pages, where a link to a source map would lead nowhere.
    sourcemap: false,
    entryPoints: [
      { in: 'src/webview/player.tsx', out: 'player' },
      { in: 'media/styles/player.css', out: 'player' },
    ],
  },
};

const chunks = { format: 'cjs', dynamicImportInCjs: false, minify: true, sourcemap: true };

/** For `import * as vscode`, each chunk would copy the API's hundreds of names, which takes a millisecond. */
const withoutCopyOfVscode = {
  name: 'without-copy-of-vscode',
  renderChunk: (code) => ({ code: code.replace(/^vscode = [\w.]*__toESM\(vscode\);$/m, ''), map: null }),
};

/**
 * For Rolldown: what Node loads in chunks. esbuild splits only ES modules, which VS Code is much slower to
 * activate than CommonJS.
 */
export const CHUNKED_BUNDLES = {
  extension: {
    input: { extension: 'src/extension.ts' },
    platform: 'browser',
    // The library is a bundle of its own, beside the entry.
    external: ['vscode', './engines'],
    makeAbsoluteExternalsRelative: false,
    plugins: [withoutCopyOfVscode],
    output: { ...chunks, dir: 'dist', chunkFileNames: 'editor/[name]-[hash].js' },
  },
  cli: {
    input: { wordlane: 'src/cli/main.ts' },
    platform: 'node',
    // The CommonJS build of jsonc-parser loads its parts in a way that no bundler follows.
    resolve: { mainFields: ['module', 'main'] },
    // `app` puts off the lexicon engine for the editor's sake, and some commands import it directly.
    checks: { ineffectiveDynamicImport: false },
    output: { ...chunks, dir: 'dist/cli' },
  },
};
