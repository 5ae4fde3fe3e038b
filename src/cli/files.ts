import { writeFileSync } from 'node:fs';
import { lstat, readFile, stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import type { ReadableFile } from '../app/saving';
import { plainReason } from './status';

export function fileAt(path: string): ReadableFile {
  return {
    name: path,
    stat: () =>
      stat(path).then(
        (found) => ({ isFolder: found.isDirectory(), size: found.size, modified: found.mtimeMs }),
        () => undefined,
      ),
    read: () =>
      readFile(path).catch((error: unknown) => {
        throw new Error(plainReason(error));
      }),
  };
}

/** Writes beside the file and renames, so that whatever ends the program leaves the old file or the new one. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  try {
    if (await isReplaceable(path)) {
      // The library's own write takes a short one, on a full disk, for done. The copy has the old file's mode, so
      // writing to it by name also fails for a read-only file, as it should.
      await writeFileAtomic(path, '', { tmpfileCreated: (copy) => writeFileSync(copy, bytes) });
    } else {
      await writeFile(path, bytes);
    }
  } catch (error) {
    throw new Error(`“${path}” could not be written: ${plainReason(error)}`, { cause: error });
  }
}

/** A rename would put a plain file in the place of a device, a pipe or a link to nothing, and would part hard links. */
async function isReplaceable(path: string): Promise<boolean> {
  const [target, link] = await Promise.all([stat, lstat].map((read) => read(path).catch(() => undefined)));
  return target ? target.isFile() && target.nlink === 1 : !link;
}
