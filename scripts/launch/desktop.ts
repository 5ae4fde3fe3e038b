// Desktop VS Code, as @vscode/test-electron downloads it. WORDLANE_VSCODE names another executable.
import { downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { execFileSync } from 'node:child_process';
import { Writable } from 'node:stream';
import { _electron } from 'playwright-core';
import type { Profile } from './profile';

const QUIET = ['--skip-welcome', '--skip-release-notes', '--disable-updates', '--disable-telemetry'];

export async function desktopExecutable() {
  return process.env.WORDLANE_VSCODE ?? (await downloadAndUnzipVSCode());
}

/** Runs VS Code's command line, which on Windows is a batch file and so needs a shell. */
export function runCli(cli, args) {
  const shell = process.platform === 'win32';
  const quoted = (text) => (shell ? `"${text}"` : text);
  execFileSync(quoted(cli), args.map(quoted), { shell, stdio: 'inherit' });
}

export async function desktopCli() {
  return resolveCliPathFromVSCodeExecutablePath(await desktopExecutable());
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
    vscodeExecutablePath: await desktopExecutable(),
    launchArgs: [profile.workspace, ...profile.flags],
    stdout,
  });
}

export async function openOnDesktop(profile: Profile, flags) {
  const app = await _electron.launch({
    executablePath: await desktopExecutable(),
    args: [profile.workspace, ...profile.flags, ...QUIET, ...flags],
  });
  return { page: await app.firstWindow(), close: () => app.close() };
}
