import type * as vscode from 'vscode';
import { registerBowling } from './editor/bowling';
import { registerExport } from './editor/export';
import { registerPages } from './editor/pages';
import { registerGames } from './editor/game';
import { publicApi } from './editor/publicApi';
import { registerPuzzles } from './editor/puzzle';
import { registerSamples } from './editor/samples';
import { registerScrabble } from './editor/scrabble';
import { createServices } from './editor/services';
import { registerQuickFixes } from './editor/shared/quickFixes';
import { registerWordLists } from './editor/wordList';
import type * as Engines from './engines';

export function activate(context: vscode.ExtensionContext): typeof Engines {
  const services = createServices(context);
  context.subscriptions.push(
    registerScrabble(services),
    registerGames(services),
    registerBowling(services),
    registerWordLists(services),
    registerPuzzles(services),
    registerPages(services),
    registerQuickFixes(services.diagnostics),
    registerExport(services),
    registerSamples(services),
  );
  return publicApi();
}
