import type * as vscode from 'vscode';
import { Panel } from '../panel/panel';
import { Lexicons } from './scrabble/lexicons';
import { Assets } from './shared/assets';
import { Diagnostics } from './shared/diagnostics';
import { registerSettings } from './shared/settings';
import { WordLists } from './wordList/wordLists';

/** What the features share. Each feature names the ones that it needs. */
export interface Services {
  assets: Assets;
  panel: Panel;
  diagnostics: Diagnostics;
  lists: WordLists;
  lexicons: Lexicons;
}

export function createServices({ extensionUri, workspaceState, subscriptions }: vscode.ExtensionContext): Services {
  const assets = new Assets(extensionUri);
  const owned = {
    panel: new Panel(extensionUri),
    diagnostics: new Diagnostics(),
    lists: new WordLists(workspaceState),
    lexicons: new Lexicons(assets),
  };
  subscriptions.push(registerSettings(), ...Object.values(owned));
  return { assets, ...owned };
}
