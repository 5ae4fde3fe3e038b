import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import { registerInlayHints } from '../shared/inlayHints';
import { GAME_LANGUAGE, POSITION_LANGUAGE } from '../shared/languages';
import { logged } from '../shared/log';
import { onLanguage } from '../shared/onLanguage';
import { onDidChangeSettings } from '../shared/settings';
import type * as Features from './features';

const features = (): Promise<typeof Features> => import('./features');
const hasBoard = ({ languageId }: vscode.TextDocument): boolean =>
  [GAME_LANGUAGE, POSITION_LANGUAGE].includes(languageId);
const completions = logged(async (document: vscode.TextDocument, cursor?: vscode.Position) =>
  (await features()).completions(document, cursor),
);

/** The commands for a Scrabble board, and what a `.gcg` or `.cgp` file has in the editor. */
export function registerGames(services: Services): vscode.Disposable {
  const { panel, diagnostics, lexicons } = services;
  return vscode.Disposable.from(
    command('wordlane.newScrabbleGame', async () => (await features()).startGame(services)),
    command('wordlane.newScrabblePosition', async () => (await features()).startPosition(services)),
    command('wordlane.showBoard', async (uri) => (await features()).showBoard(services, uri)),
    command('wordlane.reviewGame', async (uri) => (await features()).review(services, uri)),
    command('wordlane.copyPosition', async () => (await features()).copyPosition(services)),
    panel.onRestore('game', async (source) => (await features()).restoreGame(services, source)),
    panel.onRestore('position', async (source) => (await features()).restorePosition(services, source)),
    diagnostics.add(async (document) => (hasBoard(document) ? (await features()).check(document, lexicons) : [])),
    onLanguage([GAME_LANGUAGE], () => [
      registerInlayHints(GAME_LANGUAGE, [onDidChangeSettings], async (document) =>
        (await features()).scoreHints(document),
      ),
      vscode.languages.registerDocumentFormattingEditProvider(GAME_LANGUAGE, {
        provideDocumentFormattingEdits: (document) => completions(document),
      }),
      vscode.languages.registerOnTypeFormattingEditProvider(
        GAME_LANGUAGE,
        { provideOnTypeFormattingEdits: (document, position) => completions(document, position) },
        '\n',
      ),
    ]),
  );
}
