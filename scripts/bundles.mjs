// What is bundled, and how. Source marks what may load later with a plain `import()`, and each host gets that as chunks.
import { transform } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';

// The browser platform makes any use of a Node module an error, so a bundle runs in every host.
const shared = {
  bundle: true,
  minify: true,
  sourcemap: true,
  metafile: true,
  platform: 'browser',
  target: 'es2023',
  outdir: 'dist',
};

// As literals, all patterns with \p{…} would be checked when a bundle loads. This puts each off until it is reached.
const supported = { 'regexp-unicode-property-escapes': false };

/**
 * esbuild splits only ES modules, and VS Code's hosts take only CommonJS, so each chunk is converted. `require.chunk`
 * is what src/webExtension.ts offers in place of a `require` that reads files.
 */
function asCommonJs(header, arrange = (files) => files) {
  const chunkLoader = 'const $chunk = require.chunk ?? (async (path) => require(path));';
  async function convert({ path, text }) {
    // The name is as long as `import`, so the source map still fits.
    const { code, map } = await transform(text.replaceAll('import("./', '$chunk("./'), {
      format: 'cjs',
      banner: `${header}\n${chunkLoader}`,
      minify: true,
      sourcemap: 'external',
      supported,
    });
    writeFileSync(path, `${code}//# sourceMappingURL=${basename(path)}.map\n`);
    writeFileSync(`${path}.map`, map);
  }
  const plugin = {
    name: 'as-commonjs',
    setup: ({ onEnd }) =>
      onEnd(async ({ outputFiles }) => {
        await Promise.all(arrange(outputFiles).map(convert));
      }),
  };
  return {
    ...shared,
    minify: false,
    format: 'esm',
    splitting: true,
    sourcemap: 'inline',
    write: false,
    supported,
    plugins: [plugin],
  };
}

const VSCODE_HEADER = 'const vscode = require("vscode");';

/**
 * Two changes to each source file, for a quick activation. It takes `vscode` from the header, as esbuild would copy the
 * hundreds of names of that for each import. And it imports the entry, so that all which the entry needs is one chunk.
 */
const quickActivation = {
  name: 'quick-activation',
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^wordlane:entry$/ }, () => ({ path: resolve('src/extension.ts') }));
    onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8').replace("import * as vscode from 'vscode';", '')}import 'wordlane:entry';`,
      loader: 'ts',
    }));
  },
};

/** The entry then only passes on `activate` from that chunk, so the chunk takes its place, and one file is read. */
function chunkAsEntry(files) {
  const entry = files.find(({ path }) => basename(path) === 'extension.js');
  const [, chunk] = /from "\.\/(.+?)"/.exec(entry.text) ?? [];
  return files
    .filter((file) => file !== entry)
    .map(({ path, text }) => ({
      path: path.replace(chunk, 'extension.js'),
      text: text.replaceAll(chunk, 'extension.js'),
    }));
}

const extension = asCommonJs(`${VSCODE_HEADER} const requireLibrary = () => require("./engines.js");`, chunkAsEntry);

/** A door that lists its names brings its whole engine into a chunk. One that passes everything on does not. */
const openDoors = {
  name: 'open-doors',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]engines[\\/].+[\\/]index\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^export \{[^}]*\} from/gm, 'export * from'),
      loader: 'ts',
    })),
};

const cli = asCommonJs('#!/usr/bin/env node');

export const BUNDLES = {
  extension: {
    ...extension,
    plugins: [quickActivation, ...extension.plugins],
    entryPoints: { extension: 'src/extension.ts' },
    logOverride: { 'ignored-bare-import': 'silent' },
    chunkNames: 'editor-[name]-[hash]',
  },
  webHost: { ...shared, format: 'cjs', external: ['vscode'], entryPoints: { web: 'src/webExtension.ts' } },
  library: { ...shared, format: 'cjs', supported, entryPoints: { engines: 'src/engines/index.ts' } },
  cli: {
    ...cli,
    plugins: [openDoors, ...cli.plugins],
    platform: 'node',
    entryPoints: { wordlane: 'src/cli/main.ts' },
    outdir: 'dist/cli',
  },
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
