import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import type * as Commands from './commands';

const commands = (): Promise<typeof Commands> => import('./commands');

/** Shows the puzzles of a word list, and its pages as they will print. */
export function registerPuzzles(services: Services): vscode.Disposable {
  const { panel } = services;
  return vscode.Disposable.from(
    command('wordlane.generateWordSearch', async (uri) => (await commands()).generate(services, uri)),
    command('wordlane.copyGrid', async () => (await commands()).copyShownGrid(services)),
    panel.onRestore('puzzle', async (source) => (await commands()).restore(services, source)),
    command('wordlane.previewPages', async (uri) => (await commands()).previewPages(services, uri)),
    panel.onRestore('pages', async (source) => (await commands()).restorePages(services, source)),
  );
}
