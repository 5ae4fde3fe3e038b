import * as vscode from 'vscode';
import type { LogOptions } from '../../engines/bowling';
import type { TileLanguage } from '../../engines/common';
import type { Paper } from '../../export/layout/paper';

export interface WordFile {
  path: string;
  /** What a record's `#lexicon` calls the list. With a name, it is used elsewhere only if it has `replace`. */
  name?: string;
  language?: string;
  /** Takes the place of the bundled lexicon instead of adding to it. */
  replace?: boolean;
}

/** Every setting under `wordlane.`. Their defaults are in package.json alone. */
interface Settings {
  showRudeWords: boolean;
  'hover.enabled': boolean;
  'statusBar.enabled': boolean;
  'scrabble.tiles': string;
  'scrabble.inlayHints': boolean;
  'scrabble.checkSpelling': boolean;
  'scrabble.wordFiles': WordFile[];
  'scrabble.myWords': Partial<Record<TileLanguage, string[]>>;
  'lists.detect': boolean;
  'lists.globs': string[];
  /** One for each option of a list that has `hasSetting`. */
  [option: `wordSearch.${string}`]: string | boolean;
  'bowling.strict': boolean;
  'bowling.scoring': NonNullable<LogOptions['scoring']>;
  'bowling.noTap': number;
  'bowling.handicapBase': number;
  'bowling.handicapPercentage': number;
  'export.paper': Paper;
  'export.font': string;
  'export.answerKey': boolean;
}

let revision = 0;
const changed = new vscode.EventEmitter<vscode.ConfigurationChangeEvent>();

/** Fires after a setting of Wordlane's has changed, when caches already know it. */
export const onDidChangeSettings = changed.event;

export function registerSettings(): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (!event.affectsConfiguration('wordlane')) return;
    revision++;
    changed.fire(event);
  });
}

export function settingsRevision(): number {
  return revision;
}

export function setting<K extends keyof Settings>(key: K, document?: vscode.TextDocument): Settings[K] {
  return vscode.workspace.getConfiguration('wordlane', document).get(key) as Settings[K];
}

/** Whether the user or the workspace has given a setting a value. */
export function isSet(key: keyof Settings): boolean {
  const { workspaceValue, globalValue } = vscode.workspace.getConfiguration('wordlane').inspect(key) ?? {};
  return (workspaceValue ?? globalValue) !== undefined;
}

/** Changes a setting where it is in force: in the workspace if that has it, and otherwise for the user. */
export async function changeSetting<K extends keyof Settings>(
  key: K,
  change: (value: Settings[K] | undefined) => Settings[K],
): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('wordlane');
  const { workspaceValue, globalValue } = configuration.inspect<Settings[K]>(key) ?? {};
  await configuration.update(key, change(workspaceValue ?? globalValue), workspaceValue === undefined);
}
