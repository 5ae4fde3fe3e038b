import * as vscode from 'vscode';

/** Work that is over sooner than this shows nothing. */
const PATIENCE_MILLISECONDS = 500;

/** Runs work and, if it takes long, shows its progress with a Cancel button that aborts the controller. */
export async function withProgress<T>(
  title: string,
  controller: AbortController,
  work: (report: (done: number) => void) => Promise<T>,
): Promise<T> {
  let bar: vscode.Progress<{ increment: number }> | undefined;
  let shown = 0;
  const result = work((done) => {
    if (!bar || done - shown < 0.01) return;
    bar.report({ increment: 100 * (done - shown) });
    shown = done;
  });
  const timer = setTimeout(() => {
    void vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      async (progress, token) => {
        bar = progress;
        const listener = token.onCancellationRequested(() => controller.abort());
        await Promise.allSettled([result]);
        listener.dispose();
      },
    );
  }, PATIENCE_MILLISECONDS);
  return result.finally(() => clearTimeout(timer));
}
