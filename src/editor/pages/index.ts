import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import type * as Commands from './commands';

const commands = (): Promise<typeof Commands> => import('./commands');

/** Shows the pages of a word list as they will print. */
export function registerPages(services: Services): vscode.Disposable {
  return vscode.Disposable.from(
    command('wordlane.previewPages', async (uri) => (await commands()).previewPages(services, uri)),
    services.panel.onRestore('pages', async (source) => (await commands()).restore(services, source)),
  );
}
