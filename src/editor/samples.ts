import * as vscode from 'vscode';
import type { Sample } from '../panel/protocol/welcome';
import type { Services } from './services';
import { command } from './shared/commands';
import { t } from './shared/l10n';
import { BOWLING_LANGUAGE, GAME_LANGUAGE, LIST_LANGUAGE } from './shared/languages';

/** `line` is where the cursor starts, from 0. */
const SAMPLES: Record<Sample, { file: string; language: string; command: string; line?: number }> = {
  scrabble: { file: 'scrabble.txt', language: 'plaintext', command: 'wordlane.scoreSelection' },
  wordSearch: { file: 'zoo.words.txt', language: LIST_LANGUAGE, command: 'wordlane.generateWordSearch' },
  pack: { file: 'kitchen.words.txt', language: LIST_LANGUAGE, command: 'wordlane.generateWordSearch' },
  game: { file: 'game.gcg', language: GAME_LANGUAGE, command: 'wordlane.showBoard' },
  league: { file: 'tuesday-mixed.bowling', language: BOWLING_LANGUAGE, command: 'wordlane.scoreBowling' },
  rolls: { file: 'rolls.js', language: 'javascript', command: 'wordlane.scoreBowling', line: 1 },
  bowling: { file: 'league.bowling', language: BOWLING_LANGUAGE, command: 'wordlane.scoreBowling' },
};

/** The ways in for a new user: a sample of each game, a new list, and the empty panel. */
export function registerSamples({ host, panel }: Services): vscode.Disposable {
  const open = async (language: string, content: string, line = 0): Promise<vscode.TextEditor> =>
    vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }), {
      viewColumn: panel.editorColumn,
      selection: new vscode.Range(line, 0, line, 0),
    });

  return vscode.Disposable.from(
    command('wordlane.openSample', async (name) => {
      const sample = Object.entries(SAMPLES).find(([known]) => known === name)?.[1] ?? SAMPLES.wordSearch;
      const folder = vscode.env.language.startsWith('de') ? 'examples/de' : 'examples';
      await open(
        sample.language,
        new TextDecoder().decode(await host.readAsset(`${folder}/${sample.file}`)),
        sample.line,
      );
      await vscode.commands.executeCommand(sample.command);
    }),
    command('wordlane.newWordList', async () => {
      const hint = t('Type or paste your words below, then run “Generate Word Search” from the title bar.');
      await open(LIST_LANGUAGE, `# ${hint}\n# kind: word-search\n# case: typed\n\n`, 4);
    }),
    command('wordlane.showPanel', () => panel.reveal()),
  );
}
