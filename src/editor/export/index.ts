import * as vscode from 'vscode';
import type { Services } from '../services';
import { logged } from '../shared/log';

export function registerExport(services: Services): vscode.Disposable {
  return vscode.commands.registerCommand(
    'wordlane.export',
    logged(async (argument: unknown) => (await import('./command')).exportCommand(services, argument)),
  );
}
