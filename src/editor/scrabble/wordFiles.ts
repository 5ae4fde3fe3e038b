import * as vscode from 'vscode';
import { tileLanguage, type TileLanguage } from '../../engines/common';
import { setting, type WordFile } from '../shared/settings';

/** The setting is written by hand, so a plain path will do, and so will one entry in place of a list. */
export function wordFilesFor(language: TileLanguage): WordFile[] {
  return [setting('scrabble.wordFiles') as unknown]
    .flat()
    .map((entry) => (typeof entry === 'string' ? { path: entry } : (Object(entry) as Partial<WordFile>)))
    .filter((file): file is WordFile => typeof file.path === 'string' && file.path.trim() !== '')
    .filter((file) => tileLanguage(typeof file.language === 'string' ? file.language : 'en') === language);
}

/** The user's words and the workspace's together. VS Code itself would let one list hide the other. */
export function myWords(language: TileLanguage): string[] {
  const scopes = vscode.workspace.getConfiguration('wordlane.scrabble').inspect(`myWords.${language}`);
  return [scopes?.globalValue, scopes?.workspaceValue, setting('scrabble.myWords')[language]]
    .flat()
    .filter((word) => typeof word === 'string');
}
