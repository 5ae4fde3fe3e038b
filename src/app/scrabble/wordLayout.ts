import { RACK_SIZE, type Laid, type Tile } from '../../engines/scrabble';

/** How a word lies on the board. It is stored, so a change here needs a migration. */
export interface WordLayout {
  laid: Laid[];
  bingo: boolean;
  /** The index of the tile whose square and blank options are shown. */
  chosen?: number;
  /** The tiles that `laid` describes. Absent in a layout from 0.1.0, which has them in its storage key. */
  tiles?: string[];
}

const PLAIN: Laid = { square: 'plain', blank: false };

export function isPlainLayout({ laid, bingo }: WordLayout): boolean {
  return !bingo && !laid.some(isSpecial);
}

/**
 * A layout for the same word in these tiles, which may be of another set. Every set spells a word with the same number
 * of letters, so each square stays under its letter. A digraph takes the first square of its two that is not plain.
 */
export function layoutFor(tiles: readonly Tile[], stored?: WordLayout): WordLayout {
  const texts = tiles.map(({ text }) => text);
  const storedTexts = stored?.tiles ?? texts;
  const byLetter = storedTexts.flatMap((text, index) =>
    Array.from(text, (_, letter) => (letter === 0 ? stored?.laid.at(index) : undefined) ?? PLAIN),
  );
  return {
    laid: texts.map((text) => byLetter.splice(0, Array.from(text).length).find(isSpecial) ?? PLAIN),
    bingo: (stored?.bingo ?? false) && texts.length >= RACK_SIZE,
    chosen: storedTexts.length === texts.length ? stored?.chosen : undefined,
    tiles: texts,
  };
}

function isSpecial({ square, blank }: Laid): boolean {
  return blank || square !== 'plain';
}
