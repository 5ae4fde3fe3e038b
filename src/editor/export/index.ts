import * as vscode from 'vscode';
import type { Services } from '../services';

export function registerExport(services: Services): vscode.Disposable {
  return vscode.commands.registerCommand('wordlane.export', async (argument: unknown) =>
    (await import('./command')).exportCommand(services, argument),
  );
}
