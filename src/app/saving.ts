import { phrase, type Phrase } from '../engines/common';
import { reasonOf } from './errors';

/** A file, on whatever file system the host has. */
export interface ReadableFile {
  name: string;
  /** Nothing where there is no such file. */
  stat(): Promise<{ isFolder: boolean; size: number; modified: number } | undefined>;
  read(): Promise<Uint8Array>;
}

export interface FileHandle extends ReadableFile {
  write(bytes: Uint8Array): Promise<void>;
  remove(): Promise<void>;
}

/** Why nothing may be written there: it is a folder, or the source itself under any of its names. */
export async function validateTarget(
  target: ReadableFile,
  source: ReadableFile | undefined,
): Promise<Phrase | undefined> {
  // A failing `stat` is ignored here: the write will fail too, and report it.
  const [there, own] = await Promise.all([target, source].map(async (file) => file?.stat().catch(() => undefined)));
  if (there?.isFolder) return phrase('“{0}” is a folder. Choose another name.', target.name);
  // Links and letter case give one file many names, and VS Code resolves none of them, so time and bytes are compared.
  const isSource =
    there && source && own?.size === there.size && own.modified === there.modified
      ? isEqual(await bytesOf(target, there), await bytesOf(source, own))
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
    const there = await target.stat();
    old = there && (await bytesOf(target, there));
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
  const there = await target.stat();
  if (old) {
    const now = there && (await bytesOf(target, there).catch(() => undefined));
    if (!now || !isEqual(now, old)) await target.write(old);
  } else if (there) {
    await target.remove();
  }
}

/** A device has no size, and reading one may never end. */
async function bytesOf(file: ReadableFile, { size }: { size: number }): Promise<Uint8Array> {
  return size > 0 ? file.read() : new Uint8Array();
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
