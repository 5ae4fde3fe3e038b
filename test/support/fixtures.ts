import fc from 'fast-check';
import packing from '../fixtures/packing-lists.json';

export const ALL_DIRECTIONS = ['E', 'S', 'SE', 'NE', 'W', 'N', 'NW', 'SW'] as const;

/** Twenty lists of random English words. */
export const packingLists = packing.lists.map((list) => list.split(' '));
export const manyWords = [...new Set(packingLists.flat())];

/** Words from the front of a list, for as long as that brings their letters closer to the wanted number. */
export function wordsWithLetters(list: string[], letters: number) {
  const words: string[] = [];
  let sum = 0;
  for (const word of list) {
    if (Math.abs(sum + word.length - letters) >= Math.abs(sum - letters)) break;
    words.push(word);
    sum += word.length;
  }
  return words;
}

/** Properties are checked on the same inputs in every run. */
export const SEED = 2026;

export function holds<T>(property: fc.IProperty<T>, numRuns = 300) {
  fc.assert(property, { seed: SEED, numRuns });
}

export const codes = (problems: readonly { code: string }[]) => problems.map(({ code }) => code);
