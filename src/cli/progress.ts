import type { PuzzleControl } from '../engines/common';

/** Work that is over sooner than this shows nothing. */
const PROGRESS_DELAY_MS = 500;

/** Runs work and, if it takes long and someone is watching, shows how far it has come. */
export async function showingProgress<T>(title: string, work: (control: PuzzleControl) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const start = performance.now();
  let shown: number | undefined;
  const onProgress = (done: number): void => {
    const percent = Math.floor(done * 100);
    if (!stderr.isTTY || percent === shown || performance.now() - start < PROGRESS_DELAY_MS) return;
    shown = percent;
    stderr.write(`\r${title} ${percent}%`);
  };
  return work({ onProgress }).finally(() => shown === undefined || stderr.write('\r\x1b[K'));
}
