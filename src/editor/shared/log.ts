import * as vscode from 'vscode';

let channel: vscode.LogOutputChannel | undefined;

/** The output channel “Wordlane”. It is made when there is first something to say, so activation does not pay for it. */
export function log(): vscode.LogOutputChannel {
  return (channel ??= vscode.window.createOutputChannel('Wordlane', { log: true }));
}

export function logError(error: unknown): void {
  log().error(error instanceof Error ? (error.stack ?? error.message) : String(error));
}

export function registerLog(): vscode.Disposable {
  return new vscode.Disposable(() => channel?.dispose());
}

/** The same function, with its faults written to the log on their way to the caller. For whatever VS Code calls. */
export function logged<Args extends unknown[], Result>(
  handler: (...args: Args) => Result | Thenable<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    try {
      return await handler(...args);
    } catch (error) {
      if (!(error instanceof vscode.CancellationError)) logError(error);
      throw error;
    }
  };
}
