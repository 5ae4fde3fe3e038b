import { toTiles, type TileSet } from '../common';

/** Whether a word has an accent, a ligature or an ß that its tiles do not show. */
export function hidesSpelling(word: string, set: TileSet): boolean {
  return /[^a-z]/i.test(word) && toTiles(word, set).join('').toLowerCase() !== word.normalize('NFC').toLowerCase();
}
