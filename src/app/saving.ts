import { phrase, type Phrase } from '../engines/common';
import { reasonOf } from './errors';

/** A file, on whatever file system the host has. */
export interface FileHandle {
  name: string;
  /** Nothing where there is no such file. */
  stat(): Promise<{ isFolder: boolean; size: number; modified: number } | undefined>;
  read(): Promise<Uint8Array>;
  write(bytes: Uint8Array): Promise<void>;
  remove(): Promise<void>;
}

/** Why nothing may be written there: it is a folder, or the source itself under any of its names. */
export async function validateTarget(target: FileHandle, source: FileHandle | undefined): Promise<Phrase | undefined> {
  // A failing `stat` is ignored here: the write will fail too, and report it.
  const [there, own] = await Promise.all([target, source].map(async (file) => file?.stat().catch(() => undefined)));
  if (there?.isFolder) return phrase('“{0}” is a folder. Choose another name.', target.name);
  // Links and letter case give one file many names, and VS Code resolves none of them, so time and bytes are compared.
  const isSource =
    there && source && own?.size === there.size && own.modified === there.modified
      ? isEqual(await target.read(), await source.read())
      : false;
  return isSource ? phrase('That would overwrite “{0}” itself. Choose another name.', source?.name ?? '') : undefined;
}

/**
 * Writes to the target itself, which keeps its links and permissions and is all that a browser allows. If that fails,
 * the old bytes go back; if that fails too, they go to `backup`. Returns what went wrong, if anything.
 */
export async function saveFile(target: FileHandle, bytes: Uint8Array, backup: FileHandle): Promise<Phrase | undefined> {
  const failure = (error: unknown): Phrase => phrase('“{0}” could not be written: {1}', target.name, reasonOf(error));
  let old: Uint8Array | undefined;
  try {
    old = (await target.stat()) && (await target.read());
  } catch (error) {
    return failure(error);
  }
  try {
    await target.write(bytes);
    return undefined;
  } catch (error) {
    if (await succeeds(() => restore(target, old))) return failure(error);
    if (!old) return phrase('{0} A part of it may be left there.', failure(error));
    return (await succeeds(() => backup.write(old)))
      ? phrase('{0} The old file could not be put back, and is kept as {1}.', failure(error), backup.name)
      : phrase('{0} The old file could not be put back, and may be damaged.', failure(error));
  }
}

async function restore(target: FileHandle, old: Uint8Array | undefined): Promise<void> {
  if (old) {
    const isIntact = await target.read().then(
      (now) => isEqual(now, old),
      () => false,
    );
    if (!isIntact) await target.write(old);
  } else if (await target.stat()) {
    await target.remove();
  }
}

function succeeds(action: () => Promise<void>): Promise<boolean> {
  return action().then(
    () => true,
    () => false,
  );
}

function isEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
