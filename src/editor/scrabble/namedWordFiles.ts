// The word files that a record or a position picks by name.
import * as vscode from 'vscode';
import { isSameListName } from '../../app/listName';
import type { TileLanguage } from '../../engines/common';
import { t } from '../shared/l10n';
import { setting, type WordFile } from '../shared/settings';
import { languageOf, listName, toWordFiles } from './wordFiles';

const KEY = 'wordlane.scrabble.wordFiles';

/**
 * The files that answer to a name, those that were given it first. The user's count even where the workspace has the
 * setting too, since that is where `chooseWordFile` puts them.
 */
export function wordFilesNamed(name: string, language: TileLanguage): WordFile[] {
  const inForce = toWordFiles(setting('scrabble.wordFiles'));
  return [
    ...[...inForce, ...toWordFiles(userEntries())].filter((file) => hasName(file, name, language)),
    ...inForce.filter((file) => !file.name && languageOf(file) === language && isSameListName(listName(file), name)),
  ];
}

/** Asks for the file of a list, and enters it in the user's settings. Returns whether one was chosen. */
export async function chooseWordFile(name: string, language: TileLanguage): Promise<boolean> {
  const title = t('Choose the file of the word list {0}', name);
  const uri = (await vscode.window.showOpenDialog({ title }))?.at(0);
  if (!uri) return false;
  const isOld = (file: WordFile): boolean => hasName(file, name, language);
  const entries = userEntries();
  const path = uri.scheme === 'file' ? uri.fsPath : uri.toString();
  const chosen = { ...toWordFiles(entries).find(isOld), path, name, language };
  const others = entries.filter((entry) => !toWordFiles(entry).some(isOld));
  await vscode.workspace.getConfiguration().update(KEY, [...others, chosen], vscode.ConfigurationTarget.Global);
  return true;
}

function userEntries(): unknown[] {
  return [vscode.workspace.getConfiguration().inspect(KEY)?.globalValue ?? []].flat();
}

/** A named list without a language is read with the tiles of whoever asks for it. */
function hasName(file: WordFile, name: string, language: TileLanguage): boolean {
  return file.name !== undefined && isSameListName(file.name, name) && languageOf(file, language) === language;
}
