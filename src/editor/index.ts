import type * as vscode from 'vscode';
import { registerBowling } from './bowling';
import { registerExport } from './export';
import { registerGames } from './game';
import { registerPanelRequests } from './panelRequests';
import { registerPuzzles } from './puzzle';
import { registerQuickFixes } from './quickFixes';
import { registerSamples } from './samples';
import { registerScrabble } from './scrabble';
import { createServices } from './services';
import { registerTables } from './table';
import { registerWordLists } from './wordList';

export function activate(context: vscode.ExtensionContext): void {
  const services = createServices(context);
  context.subscriptions.push(
    registerScrabble(services),
    registerGames(services),
    registerBowling(services),
    registerWordLists(services),
    registerPuzzles(services),
    registerTables(services),
    registerQuickFixes(services),
    registerPanelRequests(services),
    registerExport(services),
    registerSamples(services),
  );
}
