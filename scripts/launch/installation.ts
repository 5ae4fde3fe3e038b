import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * The program of an installed VS Code and its command line, from either one, a link to it, or a macOS app.
 * Tests need the program itself, since the command line starts it and returns at once.
 */
export function installationAt(path: string, platform = process.platform) {
  const real = existsSync(path) ? realpathSync(path) : undefined;
  const found = real && (platform === 'darwin' ? inApp(real) : inFolder(real, platform === 'win32'));
  if (!found || !found.executable || !found.cli)
    throw new Error(`${path} is not a VS Code that can be started directly. Unset WORDLANE_VSCODE to download one.`);
  return { executable: found.executable, cli: found.cli };
}

function inApp(path: string) {
  const contents = join(/^.*?\.app(?=[\\/]|$)/.exec(path)?.[0] ?? path, 'Contents');
  return {
    executable: fileIn(join(contents, 'MacOS'), /^(Code|Electron|VSCodium)/),
    cli: fileIn(join(contents, 'Resources', 'app', 'bin'), /^(code|codium)$/),
  };
}

function inFolder(path: string, isWindows: boolean) {
  const root = basename(dirname(path)) === 'bin' ? dirname(dirname(path)) : dirname(path);
  const command = '^(code|codium)(-insiders)?';
  return {
    executable: fileIn(root, isWindows ? /^(Code|VSCodium).*\.exe$/ : new RegExp(`${command}$`)),
    cli: fileIn(join(root, 'bin'), new RegExp(isWindows ? `${command}\\.cmd$` : `${command}$`)),
  };
}

function fileIn(folder: string, name: RegExp) {
  const found = existsSync(folder) ? readdirSync(folder).find((file) => name.test(file)) : undefined;
  return found && join(folder, found);
}
