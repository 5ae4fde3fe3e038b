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
