import { advance, type Puzzle, type SheetBase, type SheetWord, type Stroke } from '../common';

/** `from` is the square of its first letter, which bears its number. */
export interface CrosswordEntry extends SheetWord, Stroke {
  number: number;
  axis: 'across' | 'down';
}

/** Its words are the across ones by number, then the down ones. */
export interface CrosswordSheet extends SheetBase<CrosswordEntry>, Puzzle {
  kind: 'crossword';
}

/** `base` has the puzzle's words in their order. */
export function toCrosswordSheet({ cells, placements }: Puzzle, base: SheetBase): CrosswordSheet {
  const entries = placements.map(({ row, column, direction, number = 0 }, index): CrosswordEntry => ({
    ...base.words[index],
    from: { row, column },
    to: advance({ row, column }, direction, base.words[index].letters.length - 1),
    number,
    axis: direction === 'S' ? 'down' : 'across',
  }));
  const words = entries.sort((a, b) => Number(a.axis === 'down') - Number(b.axis === 'down') || a.number - b.number);
  return { kind: 'crossword', ...base, cells, placements, words };
}
