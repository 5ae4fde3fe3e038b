// The entry for the web host, which has no `require` or `import()` for an extension's own files. It runs the same
// chunks that Node does, in the way that this host runs the entry itself.
import * as vscode from 'vscode';
import type * as Extension from './extension';

const REQUIRED = /\brequire\("(\.\/[\w-]+\.js)"\)/g;

export async function activate(context: vscode.ExtensionContext): Promise<ReturnType<typeof Extension.activate>> {
  const chunks = new Chunks(vscode.Uri.joinPath(context.extensionUri, 'dist'));
  return ((await chunks.import('./extension.js')) as typeof Extension).activate(context);
}

class Chunks {
  private readonly sources = new Map<string, string>();
  private readonly modules = new Map<string, { exports: unknown }>();

  constructor(private readonly folder: vscode.Uri) {}

  /** Reads a chunk and all that it requires, and only then runs it. */
  readonly import = async (path: string): Promise<unknown> => {
    if (!this.modules.has(path)) await this.read(path, new Set());
    return this.require(path);
  };

  private async read(path: string, seen: Set<string>): Promise<void> {
    if (seen.has(path)) return;
    seen.add(path);
    const source =
      this.sources.get(path) ?? new TextDecoder().decode(await vscode.workspace.fs.readFile(this.uriOf(path)));
    this.sources.set(path, source);
    await Promise.all(Array.from(source.matchAll(REQUIRED), ([, required]) => this.read(required, seen)));
  }

  private require(path: string): unknown {
    if (path === 'vscode') return vscode;
    let module = this.modules.get(path);
    if (!module) {
      this.modules.set(path, (module = { exports: {} }));
      const source = `${this.sources.get(path) ?? ''}\n//# sourceURL=${this.uriOf(path).toString()}`;
      const require = Object.assign((other: string) => this.require(other), { chunk: this.import });
      // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the source is a file of this extension
      (new Function('module', 'exports', 'require', source) as (...args: unknown[]) => void)(
        module,
        module.exports,
        require,
      );
    }
    return module.exports;
  }

  private uriOf(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.folder, path);
  }
}
