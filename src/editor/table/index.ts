import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import type * as Commands from './commands';

const commands = (): Promise<typeof Commands> => import('./commands');

/** Shows how a table is read, and makes a word list or a bowling log of it. */
export function registerTables(services: Services): vscode.Disposable {
  return vscode.Disposable.from(
    command('wordlane.readTable', async (uri) => (await commands()).readTable(services, uri)),
    services.panel.onRestore('table', async (source) => (await commands()).restore(services, source)),
  );
}
