import * as vscode from 'vscode';
import type { Sample } from '../../panel/protocol/welcome';
import type { Services } from '../services';
import { t } from '../shared/l10n';
import { BOWLING_LANGUAGE, GAME_LANGUAGE, LIST_LANGUAGE } from '../shared/languages';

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

export async function openSample(services: Services, name: unknown): Promise<void> {
  const sample = Object.entries(SAMPLES).find(([known]) => known === name)?.[1] ?? SAMPLES.wordSearch;
  const folder = vscode.env.language.startsWith('de') ? 'examples/de' : 'examples';
  const content = new TextDecoder().decode(await services.host.readAsset(`${folder}/${sample.file}`));
  await open(services, sample.language, content, sample.line);
  await vscode.commands.executeCommand(sample.command);
}

export async function newWordList(services: Services): Promise<void> {
  const hint = t('Type or paste your words below, then run “Generate Word Search” from the title bar.');
  await open(services, LIST_LANGUAGE, `# ${hint}\n# kind: word-search\n# case: typed\n\n`, 4);
}

async function open({ panel }: Services, language: string, content: string, line = 0): Promise<void> {
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }), {
    viewColumn: panel.editorColumn,
    selection: new vscode.Range(line, 0, line, 0),
  });
}
