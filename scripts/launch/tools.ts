// Finds the programs that a real editor needs, and installs those that it can.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';

/** Both launchers run this VS Code. code-server numbers its releases after it. */
export const VSCODE_VERSION = '1.114.0';
const CODE_SERVER_VERSION = VSCODE_VERSION.replace(/^1/, '4');
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const BROWSER_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export const ROOT = resolve(__dirname, '../..');

/** `desktop` or `code-server`. WORDLANE_HOST overrides the choice. */
export function chosenHost() {
  const hasDesktop = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const host = process.env.WORDLANE_HOST || (hasDesktop ? 'desktop' : 'code-server');
  if (host !== 'desktop' && host !== 'code-server')
    throw new Error(`WORDLANE_HOST is "${host}". Set it to desktop or code-server.`);
  return host;
}

export function onPath(name) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(existsSync);
}

export function findCodeServer() {
  const prefix = join(
    process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    'wordlane',
    `code-server-${CODE_SERVER_VERSION}`,
  );
  const program = onPath('code-server') ?? join(prefix, 'bin', 'code-server');
  if (existsSync(program)) return program;
  const args = [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    `code-server=${CODE_SERVER_VERSION}`,
  ];
  const installer = ['micromamba', 'mamba', 'conda'].map(onPath).find(Boolean);
  if (!installer)
    throw new Error(
      `code-server is missing. Put it on PATH, or install micromamba and run:\n  micromamba ${args.join(' ')}`,
    );
  console.log(`Installing code-server ${CODE_SERVER_VERSION} into ${prefix}`);
  execFileSync(installer, args, { stdio: 'inherit' });
  return program;
}

export function findChromium() {
  const found =
    process.env.WORDLANE_CHROMIUM ||
    (BROWSERS.map(onPath).find(Boolean) ?? [...BROWSER_PATHS, chromium.executablePath()].find(existsSync));
  if (found) return found;
  // Ubuntu's package only leads to a snap, which does not run in a container.
  const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebian && process.getuid?.() === 0) {
    const install = 'apt-get update && apt-get install -y chromium fonts-dejavu-core';
    console.log(`Chromium is missing, so it is being installed: ${install}`);
    execFileSync('sh', ['-c', install], {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return onPath('chromium')!;
  }
  console.log('Chromium is missing, so Playwright is downloading its own. To use another, set WORDLANE_CHROMIUM.');
  const playwright = join(ROOT, 'node_modules', 'playwright-core', 'cli.js');
  execFileSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  return chromium.executablePath();
}
