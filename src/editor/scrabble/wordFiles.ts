import * as vscode from 'vscode';
import { tileLanguage, type TileLanguage } from '../../engines/common';
import { setting, type WordFile } from '../shared/settings';

/** The files that make up a language's usual lexicon. */
export function wordFilesFor(language: TileLanguage): WordFile[] {
  return toWordFiles(setting('scrabble.wordFiles')).filter(
    (file) => languageOf(file) === language && (!file.name || file.replace),
  );
}

/** An entry without a name has that of its file, without the ending. */
export function listName({ name, path }: WordFile): string {
  return name ?? path.replace(/^.*[/\\]/s, '').replace(/\.[^.]*$/, '');
}

/** The setting is written by hand, so a plain path will do, and so will one entry in place of a list. */
export function toWordFiles(value: unknown): WordFile[] {
  return [value]
    .flat()
    .map((entry) => (typeof entry === 'string' ? { path: entry } : (Object(entry) as Partial<WordFile>)))
    .filter((file): file is WordFile => typeof file.path === 'string' && file.path.trim() !== '')
    .map((file) => ({ ...file, name: typeof file.name === 'string' && file.name.trim() ? file.name : undefined }));
}

export function languageOf({ language }: WordFile, usual: TileLanguage = 'en'): TileLanguage | undefined {
  return typeof language === 'string' ? tileLanguage(language) : usual;
}

/** The user's words and the workspace's together. VS Code itself would let one list hide the other. */
export function myWords(language: TileLanguage): string[] {
  const scopes = vscode.workspace.getConfiguration('wordlane.scrabble').inspect(`myWords.${language}`);
  return [scopes?.globalValue, scopes?.workspaceValue, setting('scrabble.myWords')[language]]
    .flat()
    .filter((word) => typeof word === 'string');
}
