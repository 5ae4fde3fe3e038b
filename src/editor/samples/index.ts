import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';

/** The ways in for a new user: a sample of each game, a new list, and the empty panel. */
export function registerSamples(services: Services): vscode.Disposable {
  return vscode.Disposable.from(
    command('wordlane.openSample', async (name) => (await import('./commands')).openSample(services, name)),
    command('wordlane.newWordList', async () => (await import('./commands')).newWordList(services)),
    command('wordlane.showPanel', () => services.panel.reveal()),
  );
}
