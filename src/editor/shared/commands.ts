import * as vscode from 'vscode';
import { reasonOf } from '../../app/errors';
import { CancelledError } from '../../engines/common';
import { t } from './l10n';
import { log, logError, logged } from './log';

/** Why a command cannot run, and what to do next, in the user's language. */
export class Refusal extends Error {}

/** Registers a command. Its arguments come from menus and other programs, so the handler must check them. */
export function command(id: string, handler: (...args: unknown[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(
    id,
    logged((...args: unknown[]) => explainingRefusals(() => handler(...args))),
  );
}

/** A refusal becomes a message, and cancelled work just ends. Any other error goes on to the caller. */
export async function explainingRefusals<T>(action: () => T | Thenable<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else if (!(error instanceof CancelledError)) throw error;
    return undefined;
  }
}

/** Runs an action that nobody waits for, such as a listener's. It never rejects, and no failure goes unseen. */
export async function guard(action: () => unknown): Promise<void> {
  await explainingRefusals(action).catch((error: unknown) => {
    logError(error);
    const message = asNotification(t('Wordlane ran into a fault: {0}', reasonOf(error)));
    void vscode.window.showErrorMessage(message, t('Show Log')).then((choice) => choice && log().show());
  });
}

/** Shows a warning and does not wait for it to be dismissed. */
export function warn(message: string): void {
  log().warn(message);
  void vscode.window.showWarningMessage(asNotification(message));
}

/** A notification turns `[text](command:…)` into a link, and a file name or a word could spell that. */
export function asNotification(message: string): string {
  return message.replaceAll('](', ']\u2060(');
}
