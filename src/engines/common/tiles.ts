import { stripAccents, normalizeText } from './text';
import type { TileSet } from './tileSets';

export interface ScoredWord {
  word: string;
  points: number;
}

const LETTERS = /(?:\p{L}\p{M}*){1,1000}/gu;
const LETTER = /\p{L}\p{M}*/gu;
const LIGATURES: Readonly<Record<string, string | undefined>> = { Œ: 'OE', Æ: 'AE', ẞ: 'SS' };

/** The tiles that lay a text. A letter that has no tile is kept, in capitals; whatever is not a letter is left out. */
export function toTiles(text: string, set: TileSet): string[] {
  const tiles: string[] = [];
  const folded = new Map<string, string[]>();
  for (const run of normalizeText(text).match(LETTERS) ?? []) {
    const letters = /^[a-z]+$/i.test(run) ? run.toUpperCase() : fold(run, set, folded);
    for (let i = 0; i < letters.length; i++) {
      const isDigraph = i + 1 < letters.length && set.byText.has(letters[i] + letters[i + 1]);
      tiles.push(isDigraph ? letters[i] + letters[++i] : letters[i]);
    }
  }
  return tiles;
}

/** The codes of a word's tiles, or nothing unless it is a single word and every letter has a tile. */
export function toCodes(word: string, set: TileSet): number[] | undefined {
  if (/[^\p{L}\p{M}]/u.test(normalizeText(word))) return undefined;
  const codes = toTiles(word, set).map((tile) => set.byText.get(tile)?.code ?? -1);
  return codes.length > 0 && !codes.includes(-1) ? codes : undefined;
}

/** The words of a text. An apostrophe between letters does not end one. */
export function splitWords(text: string): string[] {
  return normalizeText(text).match(/\p{L}[\p{L}\p{M}]*(?:['’][\p{L}\p{M}]+){0,9}/gu) ?? [];
}

function fold(run: string, set: TileSet, known: Map<string, string[]>): string[] {
  const letters: string[] = [];
  for (const letter of run.normalize('NFKC').toUpperCase().normalize('NFC').match(LETTER) ?? []) {
    const tiles = known.get(letter) ?? foldLetter(letter, set);
    known.set(letter, tiles);
    letters.push(...tiles);
  }
  return letters;
}

function foldLetter(letter: string, set: TileSet): string[] {
  if (set.byText.has(letter)) return [letter];
  const plain = stripAccents(letter);
  return LIGATURES[plain]?.split('') ?? [/^[A-Z]$/.test(plain) ? plain : letter];
}
