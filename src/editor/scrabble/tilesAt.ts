import type * as vscode from 'vscode';
import { listLanguage } from '../../app/spelling/listLanguage';
import { tileLanguage, type TileLanguage } from '../../engines/common';
import type { Services } from '../services';
import { setting } from '../shared/settings';
import { bookOf } from '../wordList/books';

type Languages = Pick<Services, 'lists' | 'lexicons'>;

/** The tile set that was chosen in the panel, and the setting at that time. */
let choice: { tiles: TileLanguage; setting: TileLanguage } | undefined;

/** Sets the tile set for later commands, until it is cleared or the setting changes. */
export function chooseTiles(tiles: TileLanguage | undefined): void {
  choice = tiles && { tiles, setting: defaultTiles() };
}

export function chosenTiles(): TileLanguage | undefined {
  if (choice?.setting !== defaultTiles()) choice = undefined;
  return choice?.tiles;
}

/** The tile set for a place in a document: that of the word list's language, or else the setting's. */
export async function tilesAt(
  { lists, lexicons }: Languages,
  document: vscode.TextDocument,
  position: vscode.Position,
): Promise<TileLanguage> {
  const usual = defaultTiles(document);
  if (!(await lists.includes(document))) return usual;
  const [book, offset] = [bookOf(document), document.offsetAt(position)];
  const list =
    book.lists.findLast(({ section }) => section.start <= offset) ??
    book.lists.find(({ source }) => source.start <= offset) ??
    book.lists.at(0);
  return list ? (await listLanguage(book.text, list, usual, lexicons)).tiles : usual;
}

/** The tile set at an editor's cursor, or the setting's where there is no editor. */
export async function tilesIn(services: Languages, editor: vscode.TextEditor | undefined): Promise<TileLanguage> {
  return editor ? tilesAt(services, editor.document, editor.selection.start) : defaultTiles();
}

/** The tile set that an editor's selection is scored with, wherever the score is shown. */
export async function selectionTiles(
  services: Languages,
  editor: vscode.TextEditor | undefined,
): Promise<TileLanguage> {
  return chosenTiles() ?? tilesIn(services, editor);
}

export function defaultTiles(document?: vscode.TextDocument): TileLanguage {
  return tileLanguage(setting('scrabble.tiles', document)) ?? 'en';
}
