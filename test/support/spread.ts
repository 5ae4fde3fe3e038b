import { pathOf } from './solver';

/** Where the words of some square puzzles lie, as shares from 0 to 1. */
export function spreadOf(puzzles) {
  const straight: { line: number; side: number }[] = [];
  const diagonals: boolean[] = [];
  for (const { cells, placements } of puzzles) {
    for (const each of placements) {
      if (each.direction.length === 2) diagonals.push(placements.some((other) => isBeside(each, other)));
      else straight.push({ line: 'EW'.includes(each.direction) ? each.row : each.column, side: cells.length });
    }
  }
  const share = (count, all) => count.length / all.length;
  return {
    /** Of the across and down words, those on the four outermost lines, and on the middle five each way. */
    border: share(
      straight.filter(({ line, side }) => line === 0 || line === side - 1),
      straight,
    ),
    middle: share(
      straight.filter(({ line, side }) => Math.abs(2 * line + 1 - side) <= 4),
      straight,
    ),
    /** Of the diagonal words, those that touch a parallel one, at a side or a corner. */
    beside: share(diagonals.filter(Boolean), diagonals),
  };
}

function isBeside(one, other) {
  const slope = ({ direction }) => ({ SE: 1, NW: 1, NE: -1, SW: -1 })[direction];
  if (one === other || slope(one) !== slope(other)) return false;
  const [own, its] = [one, other].map((each) =>
    pathOf(each, each.word.length).map((cell) => cell.split(',').map(Number)),
  );
  return own.some(([row, column]) => its.some(([r, c]) => Math.abs(r - row) <= 1 && Math.abs(c - column) <= 1));
}
