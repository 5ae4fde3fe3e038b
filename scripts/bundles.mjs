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

export const BUNDLES = {
  main: { ...shared, format: 'cjs', external: ['#*'], entryPoints: { extension: 'src/extension.ts' } },
  editor: {
    ...shared,
    format: 'esm',
    splitting: true,
    entryPoints: ['src/editor/index.ts'],
    outdir: 'dist/editor',
    outExtension: { '.js': '.mjs' },
  },
  // The web host loads one file. What is behind an `import()` in it still runs only on first use.
  web: { ...shared, format: 'cjs', entryPoints: { web: 'src/extension.ts' } },
  library: { ...shared, format: 'cjs', entryPoints: { engines: 'src/engines/index.ts' } },
  cli: { ...shared, format: 'cjs', platform: 'node', entryPoints: { 'cli/wordlane': 'src/cli/main.ts' } },
  panel: {
    ...shared,
    format: 'esm',
    splitting: true,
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
