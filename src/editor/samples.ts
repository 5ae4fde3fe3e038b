import * as vscode from 'vscode';
import type { Sample } from '../panel/protocol/welcome';
import type { Services } from './services';
import { command } from './shared/commands';
import { t } from './shared/l10n';
import { BOWLING_LANGUAGE, GAME_LANGUAGE, LIST_LANGUAGE } from './shared/languages';

const SAMPLES: Record<Sample, { file: string; language: string; command: string }> = {
  scrabble: { file: 'scrabble.txt', language: 'plaintext', command: 'wordlane.scoreSelection' },
  wordSearch: { file: 'zoo.words.txt', language: LIST_LANGUAGE, command: 'wordlane.generateWordSearch' },
  pack: { file: 'kitchen.words.txt', language: LIST_LANGUAGE, command: 'wordlane.generateWordSearch' },
  game: { file: 'game.gcg', language: GAME_LANGUAGE, command: 'wordlane.showBoard' },
  league: { file: 'tuesday-mixed.bowling', language: BOWLING_LANGUAGE, command: 'wordlane.scoreBowling' },
  bowling: { file: 'league.bowling', language: BOWLING_LANGUAGE, command: 'wordlane.scoreBowling' },
};

/** The ways in for a new user: a sample of each game, a new list, and the empty panel. */
export function registerSamples({ host, panel }: Services): vscode.Disposable {
  const open = async (language: string, content: string, selection?: vscode.Range): Promise<vscode.TextEditor> =>
    vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }), {
      viewColumn: panel.editorColumn,
      selection,
    });

  return vscode.Disposable.from(
    command('wordlane.openSample', async (name) => {
      const sample = Object.entries(SAMPLES).find(([known]) => known === name)?.[1] ?? SAMPLES.wordSearch;
      const folder = vscode.env.language.startsWith('de') ? 'examples/de' : 'examples';
      await open(sample.language, new TextDecoder().decode(await host.readAsset(`${folder}/${sample.file}`)));
      await vscode.commands.executeCommand(sample.command);
    }),
    command('wordlane.newWordList', async () => {
      const hint = t('Type or paste your words below, then run “Generate Word Search” from the title bar.');
      await open(LIST_LANGUAGE, `# ${hint}\n# kind: word-search\n# case: typed\n\n`, new vscode.Range(4, 0, 4, 0));
    }),
    command('wordlane.showPanel', () => panel.reveal()),
  );
}
