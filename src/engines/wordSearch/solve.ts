import { DIRECTIONS, STEPS, type Direction, type Position, type Puzzle } from '../common';
import { spell, type ListOptions } from '../wordList';

export interface SolvedWord {
  /** As it was given. */
  word: string;
  /** In reading order of the first letter. A word that reads the same backwards is found once in each place. */
  found: (Position & { direction: Direction })[];
}

/** A trie of the words, with one character on each edge. */
interface TrieNode {
  next: Map<string, TrieNode>;
  ending: { solved: SolvedWord; isPalindrome: boolean }[];
}

/** Finds words in any grid. Cells are compared as the list would spell them, so one may hold “ß” or “Qu”. */
export function solvePuzzle(cells: Puzzle['cells'], words: readonly string[], options: ListOptions): SolvedWord[] {
  const lettersOf = (text: string): string[] => spell(text, { ...options, case: 'upper' });
  const root: TrieNode = { next: new Map(), ending: [] };
  const solution = words.map((word) => {
    const solved: SolvedWord = { word, found: [] };
    const letters = lettersOf(word);
    let node = root;
    for (const character of letters.join('')) {
      const next = node.next.get(character) ?? { next: new Map(), ending: [] };
      node.next.set(character, next);
      node = next;
    }
    node.ending.push({ solved, isPalindrome: letters.join() === letters.toReversed().join() });
    return solved;
  });

  const spelled = new Map([...new Set(cells.flat())].map((cell) => [cell, lettersOf(cell ?? '').join('')]));
  const grid = cells.map((line) => line.map((cell) => spelled.get(cell) ?? ''));
  for (const [row, line] of grid.entries()) {
    for (const column of line.keys()) {
      for (const [directionIndex, direction] of DIRECTIONS.entries()) {
        const [down, across] = STEPS[direction];
        let node: TrieNode | undefined = root;
        for (let y = row, x = column, length = 1; node && y >= 0 && grid.at(y)?.[x]; y += down, x += across, length++) {
          for (const character of grid[y][x]) node = node?.next.get(character);
          for (const { solved, isPalindrome } of node?.ending ?? []) {
            // One cell has no direction, and the last four directions reverse the first four.
            const isSeenAlready = length === 1 ? directionIndex > 0 : isPalindrome && directionIndex > 3;
            if (!isSeenAlready) solved.found.push({ row, column, direction });
          }
        }
      }
    }
  }
  return solution;
}
