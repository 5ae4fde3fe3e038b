import type * as vscode from 'vscode';
import { tileLanguage, type TileLanguage } from '../../engines/common';
import { setting } from '../shared/settings';
import { bookOf } from '../wordList/books';
import type { WordLists } from '../wordList/wordLists';

/** The tile set for a place in a document: that of the word list's `language`, or else the setting's. */
export function tilesAt(lists: WordLists, document: vscode.TextDocument, position: vscode.Position): TileLanguage {
  if (!lists.has(document)) return defaultTiles(document);
  const offset = document.offsetAt(position);
  const list = bookOf(document).lists.findLast(({ section }) => section.start <= offset);
  return tileLanguage(list?.options.language) ?? defaultTiles(document);
}

/** The tile set at an editor's cursor, or the setting's where there is no editor. */
export function tilesIn(lists: WordLists, editor: vscode.TextEditor | undefined): TileLanguage {
  return editor ? tilesAt(lists, editor.document, editor.selection.start) : defaultTiles();
}

export function defaultTiles(document?: vscode.TextDocument): TileLanguage {
  return tileLanguage(setting('scrabble.tiles', document)) ?? 'en';
}
