import { groupBy } from '../../engines/common';
import type { PuzzleList } from '../../engines/puzzles';

/** How many of its words a puzzle is known by. */
const KNOWN_WORDS = 12;

/** What a puzzle is recognised by after its file was edited. */
export interface PuzzleIdentity {
  heading?: string;
  words: string[];
}

export function identify({ section, words }: PuzzleList): PuzzleIdentity {
  return {
    heading: section.heading?.text,
    words: words
      .map(({ text }) => text)
      .sort()
      .slice(0, KNOWN_WORDS),
  };
}

/** For each puzzle that a file had, its index now, or nothing if it is gone. No two go to the same place. */
export function followPuzzles(
  before: readonly PuzzleIdentity[],
  now: readonly PuzzleIdentity[],
): (number | undefined)[] {
  const keyOf = ({ heading, words }: PuzzleIdentity): string => JSON.stringify([heading, words]);
  const untouched = groupBy(now.keys(), (index) => keyOf(now[index]));
  const places = before.map((puzzle) => untouched.get(keyOf(puzzle))?.shift());

  const free = new Set([...untouched.values()].flat());
  const pairs = before.flatMap((puzzle, from) =>
    Array.from(places[from] === undefined ? free : [], (to) => {
      const keptItsPlace = from === to && before.length === now.length;
      return { from, to, likeness: similarity(puzzle, now[to]) + (keptItsPlace ? 0.01 : 0) };
    }),
  );
  for (const { from, to, likeness } of pairs.sort((a, b) => b.likeness - a.likeness))
    if (likeness > 0 && places[from] === undefined && free.delete(to)) places[from] = to;
  return places;
}

/** Sharing half of the words or more counts for more than the same heading. */
function similarity(a: PuzzleIdentity, b: PuzzleIdentity): number {
  const shared = a.words.filter((word) => b.words.includes(word)).length / Math.max(1, a.words.length, b.words.length);
  return (shared >= 0.5 ? 2 * shared : 0) + (a.heading === b.heading ? 0.9 : 0);
}
