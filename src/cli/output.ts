import { Option, type Command } from 'commander';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { formatOf, type Exportable } from '../app/exportable';
import type { FontSource } from '../app/ownFont';
import { saveFile, validateTarget, type FileHandle } from '../app/saving';
import { formatPhrase } from '../engines/common';
import type { Paper } from '../export/layout/paper';
import { terminalHost } from './host';
import { plainReason } from './input';
import { showingProgress } from './progress';
import { INTERRUPTED, UsageError } from './status';
import { JSON_FLAG, report, type Input, type JsonFlag } from './terminal';

export interface OutputFlags extends JsonFlag {
  output?: string;
  paper: Paper;
  font?: FontSource;
  key?: boolean;
  copies?: number;
}

/** Adds the flags of a command that can write a file. */
export function withOutput(command: Command, formats: string): Command {
  return command
    .addOption(new Option('-o, --output <file>', `write a file, in the format of its ending: ${formats}`))
    .addOption(new Option('--paper <size>', 'the size of its pages').choices(['A4', 'Letter']).default('A4'))
    .option('--font <file>', 'a .ttf, .otf or .ttc file to print with', fontAt)
    .option(...JSON_FLAG);
}

/** Renders one format, and reports what there is to say. Nothing comes back after an error. */
export async function render(
  input: Input,
  exportable: Exportable,
  format: string,
  flags: OutputFlags,
): Promise<Uint8Array | undefined> {
  const { paper, font, key = true, copies = 1 } = flags;
  const request = { format, paper, font, answerKey: key, copies };
  const { bytes, problems } = await showingProgress('Working', (control) =>
    exportable.render(request, terminalHost, control),
  );
  report(input, problems);
  return bytes;
}

/** Writes the file that `-o` names. An old one is not touched until the new one is whole. Returns whether it was written. */
export async function writeOutput(
  input: Input,
  exportable: Exportable,
  path: string,
  flags: OutputFlags,
): Promise<boolean> {
  const target = fileAt(path);
  const invalid = await validateTarget(target, input.path === undefined ? undefined : fileAt(input.path));
  if (invalid) throw new UsageError(formatPhrase(invalid));
  const format = formatOf(path, exportable);
  if (typeof format !== 'string') throw new UsageError(formatPhrase(format));
  const bytes = await render(input, exportable, format, flags);
  if (!bytes) return false;

  // Until here Ctrl+C ends the program at once. Now it has to wait for the file.
  const defer = (): void => void (process.exitCode = INTERRUPTED);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, defer);
  const failure = await saveFile(target, bytes, fileAt(join(tmpdir(), `wordlane-${process.pid}-${basename(path)}`)));
  for (const signal of ['SIGINT', 'SIGTERM']) process.off(signal, defer);
  if (failure) throw new Error(formatPhrase(failure));
  return true;
}

function fontAt(path: string): FontSource {
  return { name: basename(path), read: (name) => fileAt(join(dirname(path), name)).read() };
}

function fileAt(path: string): FileHandle {
  const plainly = (error: unknown): never => {
    throw new Error(plainReason(error));
  };
  return {
    name: path,
    stat: () =>
      stat(path).then(
        (found) => ({ isFolder: found.isDirectory(), size: found.size, modified: found.mtimeMs }),
        (error: unknown) => ((error as NodeJS.ErrnoException).code === 'ENOENT' ? undefined : plainly(error)),
      ),
    read: () => readFile(path).catch(plainly),
    write: (bytes) => writeFile(path, bytes).catch(plainly),
    remove: () => rm(path),
  };
}
