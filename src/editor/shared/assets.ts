import * as vscode from 'vscode';
import type * as Engines from '../../engines';
import type * as Export from '../../export';

interface Bundles {
  engines: typeof Engines;
  export: typeof Export;
}

/** The extension's own files, none of which is read before it is needed. */
export class Assets {
  private readonly bundles = new Map<keyof Bundles, Promise<object>>();

  constructor(private readonly root: vscode.Uri) {}

  async bytes(path: string): Promise<Uint8Array> {
    return vscode.workspace.fs.readFile(vscode.Uri.joinPath(this.root, path));
  }

  async text(path: string): Promise<string> {
    return new TextDecoder().decode(await this.bytes(path));
  }

  /** The generator brings the rude-word lists along, so it stays out of activation. */
  readonly generatePuzzle: typeof Engines.generatePuzzle = async (...args) =>
    (await this.bundle('engines')).generatePuzzle(...args);

  async bundle<Name extends keyof Bundles>(name: Name): Promise<Bundles[Name]> {
    const loading = this.bundles.get(name) ?? this.load(name);
    this.bundles.set(name, loading);
    try {
      return (await loading) as Bundles[Name];
    } catch (error) {
      // On the web, reading may fail for a passing reason.
      this.bundles.delete(name);
      throw error;
    }
  }

  /** The web host has no `require` or `import()`, so a bundle is run the way that host runs the extension itself. */
  private async load(name: keyof Bundles): Promise<object> {
    const path = `dist/${name}.js`;
    const source = `${await this.text(path)}\n//# sourceURL=${vscode.Uri.joinPath(this.root, path).toString()}`;
    const module = { exports: {} };
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the source is a file of this extension
    (new Function('module', 'exports', source) as (...args: object[]) => void)(module, module.exports);
    return module.exports;
  }
}
