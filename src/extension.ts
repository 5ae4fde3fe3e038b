import type * as vscode from 'vscode';
import { registerBowlingCommands } from './editor/bowling/commands';
import { registerBowlingHover } from './editor/bowling/hover';
import { registerLogFeatures } from './editor/bowling/languageFeatures';
import { registerExport } from './editor/export/command';
import { publicApi } from './editor/publicApi';
import { registerWordSearchCommands } from './editor/puzzle/commands';
import { registerSamples } from './editor/samples';
import { registerScrabbleCommands } from './editor/scrabble/commands';
import { registerFindWords } from './editor/scrabble/findWords';
import { registerScrabbleHover } from './editor/scrabble/hover';
import { registerListScores } from './editor/scrabble/listScores';
import { registerSpelling } from './editor/scrabble/spelling';
import { registerStatusBar } from './editor/scrabble/statusBar';
import { createServices } from './editor/services';
import { registerQuickFixes } from './editor/shared/quickFixes';
import { registerListFeatures } from './editor/wordList/languageFeatures';
import type * as Engines from './engines';

export function activate(context: vscode.ExtensionContext): typeof Engines {
  const services = createServices(context);
  context.subscriptions.push(
    registerScrabbleCommands(services),
    registerScrabbleHover(services),
    registerStatusBar(services),
    registerFindWords(services),
    registerListScores(services),
    registerWordSearchCommands(services),
    registerListFeatures(services),
    registerSpelling(services),
    registerBowlingCommands(services),
    registerBowlingHover(),
    registerLogFeatures(services),
    registerQuickFixes(services.diagnostics),
    registerExport(services),
    registerSamples(services),
  );
  return publicApi(services);
}
