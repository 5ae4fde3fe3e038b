// Desktop VS Code: the one that WORDLANE_VSCODE names, or else one that @vscode/test-electron downloads.
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { execFileSync } from 'node:child_process';
import { release } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { _electron } from 'playwright-core';
import { installationAt } from './installation';
import type { Profile } from './profile';
import { onPath, ROOT, VSCODE_VERSION } from './tools';

const CACHE = join(ROOT, '.vscode-test');
const QUIET = ['--skip-welcome', '--skip-release-notes', '--disable-updates', '--disable-telemetry'];

/** A terminal inside VS Code would make it run as Node, or join that editor. Under WSL it would stop to ask. */
const ENVIRONMENT = { ELECTRON_RUN_AS_NODE: undefined, VSCODE_IPC_HOOK_CLI: undefined, DONT_PROMPT_WSL_INSTALL: '1' };

async function findDesktop() {
  const named = process.env.WORDLANE_VSCODE;
  if (named) return installationAt(onPath(named) ?? named);
  return installationAt(await downloadAndUnzipVSCode({ version: VSCODE_VERSION, cachePath: CACHE }));
}

/** Runs VS Code's command line, which on Windows is a batch file and so needs a shell. */
function runCli(cli, args) {
  const shell = process.platform === 'win32';
  const quoted = (text) => (shell ? `"${text}"` : text);
  execFileSync(quoted(cli), args.map(quoted), { shell, stdio: 'inherit', env: { ...process.env, ...ENVIRONMENT } });
}

/** Opens a window for a person: of their own VS Code where that can load an extension from here. */
export async function startOnDesktop(args) {
  const isRemote = Boolean(process.env.VSCODE_IPC_HOOK_CLI) || /microsoft/i.test(release());
  const own = process.env.WORDLANE_VSCODE || isRemote || process.getuid?.() === 0 ? undefined : onPath('code');
  if (own) {
    runCli(own, args);
    return;
  }
  // Root cannot use Chromium's sandbox, and Ubuntu 24.04 denies it to a program that no package installed.
  const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
  const profile = ['--user-data-dir', join(CACHE, 'user-data'), '--extensions-dir', join(CACHE, 'extensions')];
  runCli((await findDesktop()).cli, [...profile, ...sandbox, ...QUIET, ...args]);
}

export async function installOnDesktop(profile: Profile, vsix) {
  runCli((await findDesktop()).cli, [...profile.flags, '--install-extension', vsix]);
}

export async function runOnDesktop(profile: Profile, paths, log: (line: string) => void) {
  const stdout = new Writable({
    write(chunk, _, done) {
      String(chunk)
        .trimEnd()
        .split('\n')
        .forEach((line) => log(line));
      done();
    },
  });
  await runTests({
    ...paths,
    vscodeExecutablePath: (await findDesktop()).executable,
    extensionTestsEnv: ENVIRONMENT,
    launchArgs: [profile.workspace, ...profile.flags],
    stdout,
  });
}

/** Like `runTests`, Playwright turns the sandbox off by itself. */
export async function openOnDesktop(profile: Profile, flags) {
  const app = await _electron.launch({
    executablePath: (await findDesktop()).executable,
    env: Object.fromEntries(
      Object.entries({ ...process.env, ...ENVIRONMENT }).filter(([, value]) => value !== undefined),
    ) as Record<string, string>,
    args: [profile.workspace, ...profile.flags, ...QUIET, ...flags],
  });
  return { page: await app.firstWindow(), close: () => app.close() };
}
