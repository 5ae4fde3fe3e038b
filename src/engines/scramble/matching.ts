import { groupBy, randomFor, type Random, type SheetBase, type SheetWord } from '../common';

interface MatchedWord extends SheetWord {
  clue: string;
}

export interface MatchingSheet extends SheetBase<MatchedWord> {
  kind: 'matching';
  /** Row `i` has `words[i]` opposite the clue of `words[order[i]]`, which is never its own. */
  order: number[];
}

/** Takes the words of `base` that have a clue, of which there must be two. Both columns are shuffled. */
export function toMatchingSheet(base: SheetBase): MatchingSheet {
  const random = randomFor(base.seed);
  const words = random.shuffle(base.words.flatMap((word) => (word.clue ? { ...word, clue: word.clue } : [])));
  return { kind: 'matching', ...base, words, order: derange(words, random) };
}

/**
 * Puts the rows in a ring, those with the same clue side by side, and rotates it by the size of the largest such group.
 * So no row gets its own clue, nor an identical one, unless more than half of the rows share a clue.
 */
function derange(words: readonly MatchedWord[], random: Random): number[] {
  const alike = [...groupBy(random.shuffle([...words.keys()]), (row) => words[row].clue.toLowerCase()).values()];
  const ring = alike.flat();
  const turn = Math.min(ring.length - 1, Math.max(...alike.map(({ length }) => length)));
  const order = Array<number>(ring.length);
  ring.forEach((row, place) => (order[row] = ring[(place + turn) % ring.length]));
  return order;
}
