import * as vscode from 'vscode';
import type { PuzzleControl } from '../../engines/common';

/** Work that is over sooner than this shows nothing. */
const PROGRESS_DELAY_MS = 500;

/** Runs work and, if it takes long, shows its progress. It is cancelled by `signal`, or by the Cancel button. */
export async function withProgress<T>(
  title: string,
  signal: AbortSignal | undefined,
  work: (control: PuzzleControl) => Promise<T>,
): Promise<T> {
  const button = new AbortController();
  let bar: vscode.Progress<{ increment: number }> | undefined;
  let shown = 0;
  const result = work({
    signal: signal ? AbortSignal.any([signal, button.signal]) : button.signal,
    onProgress(done) {
      if (!bar || done - shown < 0.01) return;
      bar.report({ increment: 100 * (done - shown) });
      shown = done;
    },
  });
  const timer = setTimeout(() => {
    void vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      async (progress, token) => {
        bar = progress;
        const listener = token.onCancellationRequested(() => button.abort());
        await Promise.allSettled([result]);
        listener.dispose();
      },
    );
  }, PROGRESS_DELAY_MS);
  return result.finally(() => clearTimeout(timer));
}
