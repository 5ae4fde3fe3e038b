// VS Code's workbench and extension host, served to a browser: a real editor for a machine with no display.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { format } from 'node:util';
import { chromium } from 'playwright-core';
import type { Profile } from './profile';
import { findChromium, findCodeServer } from './tools';

const WORKBENCH_CHATTER = /builtin extensions|Creating a socket|connection token|grace time|Service Worker/;

function invocation(profile: Profile, env = {}) {
  const program = findCodeServer();
  // code-server brings the Node that it needs. Without the other two variables it would join a running editor.
  const PATH = dirname(program) + delimiter + (process.env.PATH ?? '');
  const all = {
    ...process.env,
    PATH,
    EXTENSIONS_GALLERY: '{}',
    VSCODE_IPC_HOOK_CLI: undefined,
    PORT: undefined,
    ...env,
  };
  return { program, env: all, flags: [...profile.flags, '--config', join(profile.root, 'config.yaml')] };
}

export function installInCodeServer(profile: Profile, vsix) {
  const { program, env, flags } = invocation(profile);
  execFileSync(program, [...flags, '--install-extension', vsix], { env });
}

/** Starts a server on a free loopback port. One without a password is for short test runs only. */
export async function startCodeServer(
  profile: Profile,
  { password = '', extraFlags = ['--disable-workspace-trust'] } = {},
) {
  const { program, env, flags } = invocation(profile, { PASSWORD: password, HASHED_PASSWORD: undefined });
  const args = [
    '--bind-addr',
    '127.0.0.1:0',
    '--auth',
    password ? 'password' : 'none',
    '--disable-telemetry',
    '--disable-update-check',
  ];
  const child = spawn(program, [...flags, ...args, ...extraFlags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const kill = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid!, 'SIGKILL');
  process.once('exit', kill);

  let output = '';
  const host = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      const address = /HTTP server listening on http:\/\/([\d.:]+)/.exec((output += chunk));
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`code-server stopped:\n${output}`)), reject);
  });
  return {
    address: `http://${host}/`,
    /** The address of a window on a folder. `paths` are the workbench's own options, such as `openFile`. */
    url(folder, paths: Record<string, string> = {}) {
      const payload = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${host}${path}`]);
      return `http://${host}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}

export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--no-first-run'],
  });
}

/** Runs a module's `run()` inside the extension host, and rejects if that does. */
export async function runInCodeServer(profile: Profile, paths, log: (line: string) => void) {
  const browser = await launchChromium();
  const server = await startCodeServer(profile);
  let timer;
  try {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.exposeFunction(
      'codeAutomationLog',
      (_, args) => WORKBENCH_CHATTER.test(String(args[0])) || log(format(...args)),
    );
    const code = await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('The extension host did not finish within ten minutes.')), 600_000);
      page
        .exposeFunction('codeAutomationExit', resolve)
        .then(() => page.goto(server.url(profile.workspace, paths)))
        .catch(reject);
    });
    if (code !== 0) throw new Error('The run in the extension host failed.');
  } finally {
    clearTimeout(timer);
    await browser.close();
    await server.stop();
  }
}
