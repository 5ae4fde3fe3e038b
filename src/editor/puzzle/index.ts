import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import { LIST_SELECTOR } from '../shared/languages';
import type * as Commands from './commands';

const commands = (): Promise<typeof Commands> => import('./commands');

/** Makes, shows and exports the puzzles of a word list. */
export function registerPuzzles(services: Services): vscode.Disposable {
  const { panel, exporters } = services;
  return vscode.Disposable.from(
    command('wordlane.generateWordSearch', async (uri) => (await commands()).generate(services, uri)),
    command('wordlane.copyGrid', async () => (await commands()).copyShownGrid(services)),
    panel.onRestore('puzzle', async (source) => (await commands()).restore(services, source)),
    exporters.add({
      applies: ({ languageId }) => LIST_SELECTOR.includes(languageId),
      open: async (document) => (await commands()).exportableList(document),
    }),
  );
}
