import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { reasonOf } from '../app/errors';
import type { Input } from './terminal';

/** Reads a file, or standard input for `-`: by its byte-order mark, else as UTF-8 if it is that, else as Windows-1252. */
export async function readInput(path: string): Promise<Input> {
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error: unknown) => {
    throw new Error(`${path}: ${plainReason(error)}`);
  });
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  return path === '-' ? { name: '<stdin>', text } : { name: path, path, text };
}

/** Node's “ENOENT: no such file or directory, open 'x'” without the parts that are for programmers. */
export function plainReason(error: unknown): string {
  return reasonOf(error).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
}
