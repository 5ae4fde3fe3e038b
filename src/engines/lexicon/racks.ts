import { toTiles, type TileSet } from '../common';

/** Special codes in a rack or a pattern. `NO_TILE` is a letter that the set lacks, which can never be played. */
export const BLANK_CODE = -1;
const NO_TILE = -4;

/** A bag holds one of each digraph. To allow for more than two would only multiply the readings. */
const MAX_DIGRAPH_COPIES = 2;

export function codesOf(text: string, set: TileSet): number[] {
  return toTiles(text, set).map((tile) => set.byText.get(tile)?.code ?? NO_TILE);
}

/**
 * Each way to read the parts of a rack as tiles. There is only one, except in Spanish: a rack has no order, so two Ls
 * anywhere in a part may be two tiles or the one LL. A digraph in brackets, or that is a part by itself, is one tile.
 */
export function rackReadings(parts: readonly string[], set: TileSet): number[][] {
  const digraphs = set.tiles
    .filter(({ text }) => text.length > 1)
    .map(({ text, code }) => ({ code, letters: Array.from(text, (letter) => codesOf(letter, set)[0]), joinable: 0 }));
  const tiles: number[] = [];
  for (const part of parts) {
    const loose: number[] = [];
    for (const [piece] of part.matchAll(/\?|\[[^\]]*\]|[^?[\]]+/g)) {
      const codes = piece === '?' ? [BLANK_CODE] : codesOf(piece, set);
      const isFixed = piece.startsWith('[') || (piece === part && codes.length === 1);
      for (const code of codes) {
        if (isFixed) tiles.push(code);
        else loose.push(...(digraphs.find((digraph) => digraph.code === code)?.letters ?? [code]));
      }
    }
    for (const digraph of digraphs) {
      const [first, second] = digraph.letters.map((letter) => loose.filter((code) => code === letter).length);
      digraph.joinable += digraph.letters[0] === digraph.letters[1] ? first >> 1 : Math.min(first, second);
    }
    for (const code of loose) tiles.push(code);
  }

  let readings = [tiles];
  for (const { code, letters, joinable } of digraphs) {
    const join = (rack: number[]): number[] => [
      ...letters.reduce((rest, letter) => rest.toSpliced(rest.indexOf(letter), 1), rack),
      code,
    ];
    readings = readings.flatMap((rack) => {
      const joined = [rack];
      while (joined.length <= Math.min(joinable, MAX_DIGRAPH_COPIES)) joined.push(join(joined[joined.length - 1]));
      return joined;
    });
  }
  return readings;
}
