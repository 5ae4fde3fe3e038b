import * as vscode from 'vscode';

/** Why a command cannot run, and what to do next, in the user's language. */
export class Refusal extends Error {}

/** Registers a command. Its arguments come from menus and other programs, so the handler must check them. */
export function command(id: string, handler: (...args: unknown[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(id, (...args: unknown[]) => explainingRefusals(() => handler(...args)));
}

export async function explainingRefusals<T>(action: () => T | Thenable<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.message);
    return undefined;
  }
}

/** Shows a warning and does not wait for it to be dismissed. */
export function warn(message: string): void {
  void vscode.window.showWarningMessage(asNotification(message));
}

/** A notification turns `[text](command:…)` into a link, and a file name or a word could spell that. */
export function asNotification(message: string): string {
  return message.replaceAll('](', ']\u2060(');
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
