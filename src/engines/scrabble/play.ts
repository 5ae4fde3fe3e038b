import { GAMES } from './games';
import type { Tile } from './score';

export const SQUARES = {
  plain: { letter: 1, word: 1 },
  doubleLetter: { letter: 2, word: 1 },
  tripleLetter: { letter: 3, word: 1 },
  doubleWord: { letter: 1, word: 2 },
  tripleWord: { letter: 1, word: 3 },
} as const;
export type Square = keyof typeof SQUARES;

export const RACK_SIZE = 7;

/** How one tile lies on the board. */
export interface Laid {
  square: Square;
  blank: boolean;
}

/** A word's score on the board, and the sum that leads to it, such as `(3×2 + 1 + 1) × 3 + 50`. */
export function scorePlay(
  tiles: readonly Tile[],
  laid: readonly (Laid | undefined)[],
  bingo: boolean,
): { total: number; arithmetic: string } {
  const terms: string[] = [];
  const factors: number[] = [];
  let sum = 0;
  tiles.forEach((tile, index) => {
    const { letter, word } = SQUARES[laid[index]?.square ?? 'plain'];
    const points = laid[index]?.blank ? 0 : tile.points;
    sum += points * letter;
    terms.push(letter > 1 ? `${points}×${letter}` : String(points));
    if (word > 1) factors.push(word);
  });
  const letters = terms.join(' + ') || '0';
  const product = [factors.length > 0 && terms.length > 1 ? `(${letters})` : letters, ...factors].join(' × ');
  const total = factors.reduce((a, b) => a * b, sum);
  const { bonus } = GAMES.scrabble;
  return bingo ? { total: total + bonus, arithmetic: `${product} + ${bonus}` } : { total, arithmetic: product };
}
