import { DIRECTIONS, STEPS, type Direction, type Position, type Puzzle } from '../common';
import { spell, type ListOptions } from '../wordList';

export interface SolvedWord {
  /** As it was given. */
  word: string;
  /** In reading order of the first letter. A word that reads the same backwards is found once in each place. */
  found: (Position & { direction: Direction })[];
}

/** A tree of the words, a character at each step. */
interface Branch {
  next: Map<string, Branch>;
  ending: { solved: SolvedWord; isPalindrome: boolean }[];
}

/** Finds words in any grid. Cells are compared as the list would spell them, so one may hold “ß” or “Qu”. */
export function solvePuzzle(cells: Puzzle['cells'], words: readonly string[], options: ListOptions = {}): SolvedWord[] {
  const lettersOf = (text: string): string[] => spell(text, { ...options, case: 'upper' });
  const root: Branch = { next: new Map(), ending: [] };
  const solution = words.map((word) => {
    const solved: SolvedWord = { word, found: [] };
    const letters = lettersOf(word);
    let branch = root;
    for (const character of letters.join('')) {
      const next = branch.next.get(character) ?? { next: new Map(), ending: [] };
      branch.next.set(character, next);
      branch = next;
    }
    branch.ending.push({ solved, isPalindrome: letters.join() === letters.toReversed().join() });
    return solved;
  });

  const spelled = new Map([...new Set(cells.flat())].map((cell) => [cell, lettersOf(cell ?? '').join('')]));
  const grid = cells.map((line) => line.map((cell) => spelled.get(cell) ?? ''));
  for (const [row, line] of grid.entries()) {
    for (const column of line.keys()) {
      for (const [turn, direction] of DIRECTIONS.entries()) {
        const [down, across] = STEPS[direction];
        let branch: Branch | undefined = root;
        for (
          let y = row, x = column, length = 1;
          branch && y >= 0 && grid.at(y)?.[x];
          y += down, x += across, length++
        ) {
          for (const character of grid[y][x]) branch = branch?.next.get(character);
          for (const { solved, isPalindrome } of branch?.ending ?? []) {
            // One cell has no direction, and the last four directions reverse the first four.
            const isSeenAlready = length === 1 ? turn > 0 : isPalindrome && turn > 3;
            if (!isSeenAlready) solved.found.push({ row, column, direction });
          }
        }
      }
    }
  }
  return solution;
}
