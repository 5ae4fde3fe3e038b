import { Option, type Command } from 'commander';
import { basename, dirname, join } from 'node:path';
import { formatOf, type Exportable } from '../app/exportable';
import type { FontSource } from '../app/ownFont';
import { validateTarget } from '../app/saving';
import { formatPhrase } from '../engines/common';
import type { Paper } from '../export/layout/paper';
import { fileAt, replaceFile } from './files';
import { terminalHost } from './host';
import { showingProgress } from './progress';
import { UsageError } from './status';
import { report, type Input, type CommonFlags } from './terminal';

export interface OutputFlags extends CommonFlags {
  output?: string;
  paper: Paper;
  font?: FontSource;
  key?: boolean;
  copies?: number;
  gridOnly?: boolean;
}

/** Adds the flags of a command that can write a file. */
export function withOutput(command: Command, formats: string): Command {
  return command
    .addOption(new Option('-o, --output <file>', `write a file, in the format of its ending: ${formats}`))
    .addOption(new Option('--paper <size>', 'the size of its pages').choices(['A4', 'Letter']).default('A4'))
    .option('--font <file>', 'a .ttf, .otf or .ttc file to print with', fontAt);
}

/** Renders one format, and reports what there is to say. Nothing comes back after an error. */
export async function render(
  input: Input,
  exportable: Exportable,
  format: string,
  flags: OutputFlags,
): Promise<Uint8Array | undefined> {
  const { paper, font, key = true, copies = 1, gridOnly } = flags;
  const request = { format, paper, font, answerKey: key, copies, gridOnly };
  const { bytes, problems } = await showingProgress('Working', (control) =>
    exportable.render(request, terminalHost, control),
  );
  report(input, problems);
  return bytes;
}

/** Writes the file that `-o` names. Returns whether it was written. */
export async function writeOutput(
  input: Input,
  exportable: Exportable,
  path: string,
  flags: OutputFlags,
): Promise<boolean> {
  const invalid = await validateTarget(fileAt(path), input.path === undefined ? undefined : fileAt(input.path));
  if (invalid) throw new UsageError(formatPhrase(invalid));
  const format = formatOf(path, exportable);
  if (typeof format !== 'string') throw new UsageError(formatPhrase(format));
  const bytes = await render(input, exportable, format, flags);
  if (bytes) await replaceFile(path, bytes);
  return bytes !== undefined;
}

function fontAt(path: string): FontSource {
  return { name: basename(path), read: (name) => fileAt(join(dirname(path), name)).read() };
}
